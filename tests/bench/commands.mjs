import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import Papa from "papaparse";
import writeExcelFile from "write-excel-file/node";
import { ms, race, report } from "./measure.mjs";

const FOLDER = "build/bench";
mkdirSync(FOLDER, { recursive: true });

const node =
  (...args) =>
  () => {
    const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8", maxBuffer: 2 ** 28 });
    assert.equal(status, 0, stderr);
    return stderr;
  };
const command = (...args) => node("dist/cli.js", ...args);

for (const [part, answer] of [
  ["cfg-1", "-1.1"],
  ["neg-12c-mean", "6.7"],
  ["neg-find", "2.7"],
]) {
  const [bare, check] = race([node("-e", "0"), command("check", part, answer)]);
  report(`\`check ${part}\`, start to exit`, `${ms(check)}; \`node -e 0\` ${ms(bare)}`, check / bare, ["≤", 2, "×"]);
}

const scenes = [1000, 1_000_000].map((count) => {
  writeFileSync(`${FOLDER}/${count}.json`, JSON.stringify({ negative: "fog", scale: 3, sampler: "course", count }));
  return command("sample", `${FOLDER}/${count}.json`);
});
report("`sample`, 1,000 and 1,000,000 points", race(scenes, 3).map(ms).join("; "));

const answers = readFileSync("tests/data/spellings.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const parts = [...new Set(answers.map(({ part }) => part))];
const pools = parts.map((id) => answers.filter(({ part }) => part === id));
const classOf = (length, variantOf) => [
  ["student", "variant", ...parts],
  ...Array.from({ length }, (_, i) => [
    `학생 ${i}`,
    variantOf(i),
    ...pools.map((pool, k) => pool[(i * 31 + k * i) % pool.length].answer),
  ]),
];
writeFileSync(`${FOLDER}/small.csv`, Papa.unparse(classOf(30, () => 0)));
writeFileSync(`${FOLDER}/large.csv`, Papa.unparse(classOf(10_000, (i) => i % 5)));
writeFileSync(`${FOLDER}/variants.csv`, Papa.unparse(classOf(10_000, (i) => i)));
await writeExcelFile(classOf(10_000, (i) => i % 5)).toFile(`${FOLDER}/large.xlsx`);
writeFileSync(`${FOLDER}/peak.cjs`, 'process.on("exit", () => console.error(process.resourceUsage().maxRSS));');

const SHEETS = [
  ["30 students", "small.csv", "csv"],
  ["10,000 students × 16 parts", "large.csv", "csv"],
  ["the same, each with their own variant", "variants.csv", "csv"],
  ["the same from xlsx", "large.xlsx", "csv"],
  ["the same to xlsx", "large.csv", "xlsx"],
];
for (const [name, file, format] of SHEETS) {
  const grade = node(
    "-r",
    `./${FOLDER}/peak.cjs`,
    "dist/cli.js",
    "grade",
    `${FOLDER}/${file}`,
    "--out",
    `${FOLDER}/marks.${format}`,
  );
  const megabytes = Number(grade().trim().split("\n").at(-1)) / 1024;
  const [time] = race([grade], 1);
  report(
    `\`grade\`, ${name}`,
    `${Math.round(megabytes)} MB${megabytes > 300 ? ", over the 300 MB target" : ""}`,
    time / 1000,
    ["≤", 3, " s"],
  );
}
