import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DomUtils, parseDocument } from "htmlparser2";
import iconv from "iconv-lite";
import Papa from "papaparse";
import writeExcelFile from "write-excel-file/node";
import { cli, filesUnder, folderWith } from "./support.mjs";

const ROSTER = [["학번", "이름", "분반"], ...Array.from({ length: 40 }, (_, i) => [`0${100 + i}`, `학생 ${i}`, "가"])];
const ofClass = (name, within) => DomUtils.findAll(({ attribs }) => attribs.class === name, within);
const textOf = DomUtils.textContent;

async function printed(roster, ...options) {
  const cwd = folderWith({ roster: Buffer.from(await roster) });
  const run = (...more) => cli(["worksheets", "roster", "--out", "paper", "--json", ...options, ...more], { cwd });
  const { status, stdout, stderr } = run();
  assert.equal(status, 0, stderr);
  return { cwd, run, stderr, files: filesUnder(join(cwd, "paper")), ...JSON.parse(stdout) };
}

/** The answer sheet, filled in with what the printed key says. */
function copiedFromKey(files) {
  const page = parseDocument(files["key.html"]).children;
  const keysIn = (blocks) =>
    DomUtils.getElementsByTagName("li", blocks).map(({ children: [id, key] }) => [textOf(id), textOf(key).trim()]);
  const { data } = Papa.parse(files["answers.csv"], { header: true, skipEmptyLines: true });
  const own = ofClass("key", page).map((block) => keysIn([block]));
  const common = keysIn(ofClass("key common", page));
  return Papa.unparse(data.map((row, i) => ({ ...row, ...Object.fromEntries([...common, ...own[i]]) })));
}

for (const lang of ["ko", "en"]) {
  test(`everyone has their own ${lang} sheet, and the key earns full marks`, async () => {
    const { cwd, files, students, exercises, stderr } = await printed(Papa.unparse(ROSTER), "--lang", lang);
    const sheets = ofClass("sheet", parseDocument(files["questions.html"]).children);
    assert.equal(new Set(students.map(({ variant }) => variant)).size, 40);
    assert.equal(new Set(sheets.map((sheet) => textOf(ofClass("part", [sheet])))).size, 40);
    assert.match(textOf(sheets[7]), new RegExp(`^학생 7 0107 · 분반 가 · \\S+ ${students[7].variant}`));
    assert.ok(exercises.includes("neg-11") && !exercises.includes("neg-12") && stderr.includes("neg-12"));

    writeFileSync(join(cwd, "filled.csv"), copiedFromKey(files));
    const graded = cli(["grade", "filled.csv", "--json"], { cwd });
    assert.deepEqual(
      JSON.parse(graded.stdout).map(({ id, name, score, outOf }) => [id, name, score, outOf]),
      students.map(({ id, name }) => [id, name, ...Array(2).fill(ofClass("part", [sheets[0]]).length)]),
    );
    assert.equal(graded.stderr, "");
  });
}

test("a roster reads the same however it was saved, and a late name moves nobody's variant", async () => {
  const few = ROSTER.slice(0, 6);
  const { students } = await printed(Papa.unparse(few), "--only", "neg-11");
  for (const roster of [
    iconv.encode(Papa.unparse([["1학기 출석부"], [], ...few, []], { delimiter: ";" }), "cp949"),
    writeExcelFile([["명단"], ...few.map((row) => row.toReversed())]).toBuffer(),
    Papa.unparse([["과목", "생성 모델", "성명", "선생"], ...few, ["합계", "5명"]]),
    Papa.unparse(few.slice(1).map((row) => row.slice(0, 2))),
    Papa.unparse([0, 1, 2, 3].map((row) => [...few[row], "", ...(few[row && row + 3] ?? [])])),
    Papa.unparse([...few, few[1], ["0999", "늦은 학생", "가"]]),
  ])
    assert.deepEqual((await printed(roster, "--only", "neg-11")).students.slice(0, 5), students);
  const list = await printed("학생 가\n학생 나", "--only", "cfg-1");
  assert.deepEqual(
    list.students.map(({ name }) => name),
    ["학생 가", "학생 나"],
  );
  assert.equal((await printed("name,variant\na,3", "--only", "cfg-1")).students[0].variant, 3);
});

test("exercises are chosen, one that needs a widget is printed if asked for, and names stay text", async () => {
  const names = ["<img src=x>", "=1+1", "@a & b"];
  const { cwd, files, exercises } = await printed(`name\n${names.join("\n")}`, "--only", "NEG-12, cfg-1");
  assert.deepEqual(exercises, ["neg-12", "cfg-1"]);
  assert.doesNotMatch(files["questions.html"] + files["key.html"], /<img/);
  assert.doesNotMatch(files["answers.csv"], /^"?[=@]/m);
  assert.deepEqual(
    JSON.parse(cli(["grade", "paper/answers.csv", "--json"], { cwd }).stdout).map(({ name }) => name),
    names,
  );
});

test("typed answers are never overwritten, and a doubtful roster is refused with its cause", async () => {
  const { cwd, run, files } = await printed("학번\n1", "--only", "cfg-1");
  assert.equal(run().status, 0);
  const typed = `${files["answers.csv"].trimEnd()}-1.1\r\n`;
  writeFileSync(join(cwd, "paper/answers.csv"), typed);
  assert.deepEqual([run().status, readFileSync(join(cwd, "paper/answers.csv"), "utf8")], [3, typed]);
  assert.equal(run("--force").status, 0);
  for (const [roster, cause] of [
    ["학번,이름\n1,가\n1,나", /more than one student: 가, 나/],
    ["a,b\n1,2", /no header row/],
    ["name,variant\na,1.5", /not a plain whole number/],
    ["name\n", /no students/],
  ]) {
    writeFileSync(join(cwd, "roster"), roster);
    assert.match(run("--lang", "en").stderr, cause);
  }
});
