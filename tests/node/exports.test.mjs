// What forms and LMSs export, and who in them is one student. The files are imitations.
import assert from "node:assert/strict";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import writeExcelFile from "write-excel-file/node";
import { csv, inside, mark, sample } from "./marking.mjs";
import { seeded } from "./support.mjs";

const summary = ({ students }) =>
  students.map(({ name, id, marks }) => [name, id, ...marks.map(inside.outcomeOf)].join("|"));

async function expectQuiet(content, expected) {
  const marked = await mark(content);
  assert.deepEqual(summary(marked), expected);
  assert.deepEqual(marked.warnings, marked.notes);
  return marked;
}

test("the four samples are graded as saved, zipped or not", async () => {
  for (const [name, expected] of Object.entries({
    "google-forms.csv": ["|0001|correct"],
    "microsoft-forms.csv": ["|0001|correct", "|0002|incorrect"],
    "moodle.csv": ["Student One|1@example.org|correct", "Student Two|2@example.org|blank"],
    "canvas.csv": ["Student 1|11|correct"],
  })) {
    await expectQuiet(sample(name), expected);
    await expectQuiet(zipSync({ [`응답/${name}`]: sample(name), "__MACOSX/._x": strToU8("\0") }), expected);
  }
});

test("each platform in its other language, with its score columns and summary rows", async () => {
  const google = ["[neg-10a] Rank them", "What is the result? (cfg-1)"].flatMap((question) =>
    ["", " [Score]", " [Feedback]"].map((ending) => question + ending),
  );
  await expectQuiet(
    csv([
      ["Timestamp", "Username", "Total score", "Your name", ...google],
      [
        "2027/03/02 9:00:00 AM GMT+9",
        "a@example.org",
        "0.00 / 2",
        "Student A",
        "B, C, A",
        "-- / 1",
        "",
        "1.9",
        "0",
        "",
      ],
    ]),
    ["Student A|a@example.org|correct|incorrect"],
  );
  const microsoft = ["ID", "Start time", "Completion time", "Email", "Name", "Total points", "Quiz feedback", "Name2"];
  await expectQuiet(
    writeExcelFile([
      [...microsoft, "cfg-1 The result?", "Points - cfg-1 The result?", "Feedback - cfg-1 The result?"],
      [1, "3/2/27 9:00:00", "3/2/27 9:05:00", "anonymous", null, 0, null, "Student A", -1.1, 0, null],
      [2, "3/2/27 9:00:00", "3/2/27 9:06:00", "anonymous", null, 0, null, "Student B", null, 0, null],
    ]).toBuffer(),
    ["Student A||correct", "Student B||blank"],
  );
  // Moodle shuffles its questions from one student to the next.
  const [pixel, shop] = ["[cfg-1] 최종 값은?", "[neg-10a] 순서는?"];
  await expectQuiet(
    csv([
      ["성", "이름", "ID 번호", "상태", "성적/2.00", "질문 1", "응답 1", "정답 1", "질문 2", "응답 2", "정답 2"],
      ["가", "학생", "0001", "완료됨", "1.00", pixel, "'-1.1", "-1.1", shop, "-", "B, C, A"],
      ["나", "학생", "0002", "완료됨", "1.00", shop, "B, C, A", "B, C, A", pixel, "1.9", "-1.1"],
      ["전체 평균", "", "", "", "1.00", "", "", "", "", "", ""],
    ]),
    ["가학생|0001|correct|blank", "나학생|0002|incorrect|correct"],
  );
  await expectQuiet(
    csv([
      ["Student", "ID", "SIS User ID", "Section", "cfg-1 (101)"],
      ["    Points Possible", "", "", "", "1.00"],
      ["A, Student", "7", "0001", "1", "-1.1"],
    ]),
    ["A, Student|0001|correct"],
  );
});

test("a heading that names two parts, or responses without questions, are not guessed at", async () => {
  assert.match((await mark("name,cfg-2,Compare cfg-1 with neg-10a\na,1,2")).warnings.join(), /names several parts/);
  assert.deepEqual((await mark("name,About neg-10a: rank,cfg-10\na,1,2")).parts, ["neg-10a"]);
  await assert.rejects(mark("Last name,First name,Response 1\nOne,Student,-1.1"), /question text included/);
  await assert.rejects(mark("Last name,Question 1,Response 1\nOne,What is it?,-1.1"), /no question names a part/);
});

test("the latest answer to each part counts, in whatever order the rows and files come", async () => {
  const head = ["타임스탬프", "학번", "이름", "cfg-1", "neg-10a"];
  const rows = [
    ["2027. 3. 2 오전 11:00:00", "0001", "학생 가", "1.9", "B, C, A"],
    ["2027. 3. 2 오후 1:00:00", "0001", "학생가", "-1.1", ""],
    ["2027. 3. 2 오후 12:10:00", "0001", "학생 가", "5", ""],
    ["2027. 3. 2 오후 9:00:00", "0002", "학생 나", "-1.1", ""],
    ["2027. 3. 10 오전 9:00:00", "0002", "학생 나", "1.9", "B, C, A"],
  ];
  const random = seeded(16);
  for (let round = 0; round < 20; round++) {
    const shuffled = rows.map((row) => [random(), row]).sort(([a], [b]) => a - b);
    const cut = 1 + (round % 4);
    const tables = [shuffled.slice(0, cut), shuffled.slice(cut)].map((some) => [head, ...some.map(([, row]) => row)]);
    const tabs = () => writeExcelFile(tables.map((data, i) => ({ sheet: `${i}`, data }))).toBuffer();
    const marked = await mark(round % 2 ? tables.map((table) => csv(table)) : tabs());
    const outcomes = summary(marked).map((line) => line.replace(/^.*?\|/, ""));
    assert.deepEqual(outcomes.sort(), ["0001|correct|correct", "0002|incorrect|correct"]);
    assert.match(marked.notes.join(), /^Rows and files with the same id are one student.*\(000[12]\), .*\(000[12]\)$/);
  }
  const canvas =
    "name,id,submitted,attempt,101: cfg-1\nA,11,2027-03-02 09:30:00 UTC,2,-1.1\nA,11,2027-03-02 09:00:00 UTC,1,1.9";
  assert.deepEqual(summary(await mark(canvas)), ["A|11|correct"]);
});

test("a name alone, or a form's own numbering, never merges two people", async () => {
  for (const files of [
    ["이름,cfg-1\n학생,-1.1\n학생,1.9".replaceAll("학생", "학생 가")],
    ["이름,cfg-1\n학생 가,-1.1", "이름,cfg-1\n학생 가,1.9"],
    ["학번,이름,cfg-1\n1,학생 가,-1.1\n2,학생 가,1.9"],
    ["학번,이름,cfg-1\n23학번,학생 가,-1.1\n23학번,학생 나,1.9"],
    ["학번,이름,cfg-1\n1-12,학생 가,-1.1\n11-2,학생 가,1.9"],
    ["학번,이름,email,cfg-1\n1,학생 가,a@example.org,-1.1\n1,학생 나,b@example.org,1.9"],
    ["학번,이름,cfg-1\n2.02701E+11,학생 가,-1.1\n2.02701E+11,학생 나,1.9"],
    ["-1.1", "1.9"].map((answer) => `ID,Start time,Email,Name,cfg-1\n1,3/2/27 9:00,anonymous,Student A,${answer}`),
  ]) {
    const { students } = await mark(files);
    assert.deepEqual(
      students.map(({ score }) => score),
      [1, 0],
      files.join(),
    );
  }
  const audit = await mark("학번,이름,cfg-1\n청강,학생 가,-1.1\n청강,학생 나,1.9");
  assert.match(audit.notes.join(), /kept apart: 학생 가 \(청강\), 학생 나/);
  const mistyped = await mark("학번,이름,cfg-1\n1,학생 가,-1.1\n1,학생 나,1.9");
  assert.match(mistyped.notes.join(), /mistyped id: 학생 가, 학생 나/);
  assert.equal(mistyped.students[0].name, "학생 가 / 학생 나");
});

test("an id is the same however it is written, and a row of figures or keys is nobody's", async () => {
  const ids = ["202712345", "2027-12345", "202712345.0", "202,712,345", "２０２７１２３４５"];
  const figures = ["정답", "정답률", "정답자 수", "합 계", "표준편차", "총 2명", "Answer key", "% correct"];
  const rows = [...ids, ...figures].map((id) => [id, id === "합 계" ? "2명" : "", "-1.1"]);
  await expectQuiet(csv([["학번", "이름", "cfg-1"], ...rows]), ["|202712345|correct"]);
  await expectQuiet("Response 1,Question 1,Name\n-1.1,[Cfg 1] What is it?,Mean Student", ["Mean Student||correct"]);
});
