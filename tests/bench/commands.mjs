import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";
import writeExcelFile from "write-excel-file/node";
import { bundle } from "../../scripts/bundle.mjs";
import { castle, courseSigmas, euler } from "./baseline.mjs";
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
const starts = Float64Array.from({ length: 2 * 8192 }, (_, i) => 50 * Math.sin(i));
const baseline = () =>
  euler({ toy: castle, prompt: "castle", negative: "fog", scale: 3 }, courseSigmas, starts.slice());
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

// A question and a response for each part, as Moodle saves them, with a second attempt for every third student.
const [, ...rows] = classOf(10_000, () => 0);
const asked = parts.map((id) => `[${id}] ${"The text of the question. ".repeat(2)}`);
const moodle = [
  [
    "Last name",
    "First name",
    "Email address",
    "Completed",
    ...parts.flatMap((_, k) => [`Question ${k + 1}`, `Response ${k + 1}`]),
  ],
  ...[...rows, ...rows.filter((_, i) => i % 3 === 0)].map(([name, , ...given], i) => [
    ...name.split(" "),
    `${name.slice(3)}@example.org`,
    `${1 + Math.floor(i / 1000)} March 2027 9:00 AM`,
    ...given.flatMap((answer, k) => [asked[k], answer]),
  ]),
];
writeFileSync(`${FOLDER}/moodle.zip`, zipSync({ "responses.csv": strToU8(Papa.unparse(moodle)) }));
writeFileSync(
  `${FOLDER}/roster.csv`,
  Papa.unparse([["학번", "이름"], ...rows.map(([name], i) => [20270000 + i, name])]),
);

// Mostly right, as a real class is, so that the answers differ with the variants.
const contents = 'export * from "./engine/checker"; export * from "./engine/catalog";';
await bundle("file", { stdin: { contents, resolveDir: "web" }, outfile: `${FOLDER}/checker.mjs` });
const { catalog, loadExaminer } = await import(`../../${FOLDER}/checker.mjs`);
const examiner = await loadExaminer();
function sheetOf(length, count) {
  const all = catalog().flatMap((exercise) => exercise.parts.flatMap((part) => (part.least ? [] : { exercise, part })));
  const some = all.filter(({ part }) => count === all.length || parts.includes(part.id)).slice(0, count);
  const answer = (i, { exercise, part }, k) =>
    (7 * i + 13 * k) % 10 < 6 ? examiner.variant(exercise, i).key(part, "ko") : ((i * k) % 17) / 4;
  const row = (_, i) => [20270000 + i, i, ...some.map((each, k) => answer(i, each, k))];
  return Papa.unparse([["학번", "variant", ...some.map(({ part }) => part.id)], ...Array.from({ length }, row)]);
}
writeFileSync(`${FOLDER}/eight.csv`, sheetOf(10_000, 8));
writeFileSync(`${FOLDER}/huge.csv`, sheetOf(30_000, 31));

const grade = (file, format = "csv") => ["grade", `${FOLDER}/${file}`, "--out", `${FOLDER}/marks.${format}`];
for (const [name, args, seconds = 3, most = 300] of [
  ["30 students", grade("small.csv")],
  ["10,000 students × 16 parts", grade("large.csv")],
  ["the same, each with their own variant", grade("variants.csv")],
  ["the same from xlsx", grade("large.xlsx")],
  ["the same to xlsx", grade("large.csv", "xlsx")],
  ["the same as Moodle's responses, zipped", grade("moodle.zip")],
  ["10,000 students × 8 parts, a variant each", grade("eight.csv")],
  ["30,000 students × 31 parts, a variant each", grade("huge.csv"), 17, 400],
  ["10,000 students × 14 exercises", ["worksheets", `${FOLDER}/roster.csv`, "--out", `${FOLDER}/paper`]],
]) {
  const run = node("-r", `./${FOLDER}/peak.cjs`, "dist/cli.js", ...args, "--force");
  const megabytes = Number(run().trim().split("\n").at(-1)) / 1024;
  const [time, unit] = race([run, baseline], 1);
  const memory = `${Math.round(megabytes)} MB${megabytes > most ? `, over the ${most} MB target` : ""}`;
  report(`\`${args[0]}\`, ${name}`, `${memory}; ${Math.round(time / unit)} runs of the baseline`, time / 1000, [
    "≤",
    seconds,
    " s",
  ]);
}
