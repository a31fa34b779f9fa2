import assert from "node:assert/strict";
import { linkSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { strToU8, unzipSync, zipSync } from "fflate";
import { readXlsx } from "hucre/xlsx";
import iconv from "iconv-lite";
import Papa from "papaparse";
import writeExcelFile from "write-excel-file/node";
import { catalog, checker, csv, mark, sample } from "./marking.mjs";
import { cli, folderWith, root } from "./support.mjs";

const ROWS = [
  ["학번", "반", "cfg-1", "neg-10a", "neg-12a-clear"],
  ["007", "똠", "-1.1입니다", "B, C, A", "46.7%"],
  ["012", "가", "1.9", "A, B, C", "몰라요"],
];
const EXPECTED = ["007 똠 correct correct correct", "012 가 incorrect incorrect invalid"];

test("a sheet reads the same however it was saved", async () => {
  const forms = {
    plain: csv(ROWS),
    bom: `\ufeff${csv(ROWS)}`,
    cp949: iconv.encode(csv(ROWS), "cp949"),
    utf16: iconv.encode(csv(ROWS, "\t"), "utf-16"),
    utf16be: iconv.encode(csv(ROWS, "\t"), "utf-16be", { addBOM: true }),
    semicolons: `sep=;\n${csv(ROWS, ";")}`,
    titled: csv([["1학기, 과제 1"], [], ROWS[0], ["", "", "", "", ""], ROWS[1], [], ROWS[0], ROWS[2], []], ";"),
    totalled: csv([...ROWS, ["합계", "", "0.8", "", ""]]),
    oldMac: csv(ROWS).replaceAll("\r\n", "\r"),
    headings: csv([[" 학번 ".normalize("NFD"), "반", "CFG–1", "Neg_10A ", "ｎｅｇ-12a-clear"], ...ROWS.slice(1)]),
    padded: csv(ROWS.map((row) => ["", ...row, "", ""])),
    lateKorean: iconv.encode(`${"title ".repeat(60_000)}\n${csv(ROWS)}`, "cp949"),
    xlsx: writeExcelFile([
      ["과제"],
      [],
      ROWS[0],
      [...ROWS[1].slice(0, 4), { value: 0.467, format: "0.0%" }],
      ROWS[2].with(2, 1.9),
    ]).toBuffer(),
  };
  for (const [name, content] of Object.entries(forms))
    assert.deepEqual((await mark(content).catch(String)).lines, EXPECTED, name);
});

test("fractions that Excel turned into dates are reported, not marked", async () => {
  const dates = ["3월 2일", "03월 02일", "2-Mar", "Mar-02", "2027-03-02", "3/2/2027", "01.05.2027", "1. May"];
  const sheets = [
    csv([["name", "neg-11a-mean2"], ...dates.map((date) => [date, date])]),
    writeExcelFile([
      ["name", "neg-11a-mean2"],
      ["a", { value: new Date(Date.UTC(2027, 2, 2)), format: "d-mmm" }],
    ]).toBuffer(),
  ];
  for (const sheet of sheets) {
    for (const { marks } of (await mark(sheet)).students) assert.match(marks[0].message, /is a date/);
  }
});

test("variants, near misses and repeated names", async () => {
  const { lines, warnings } = await mark("Student,Variant,cfg-1,neg10b,cfg-3\na,0,-1.1,,\na,1,-1.1,,\nb,x,-1.1,,");
  assert.deepEqual(
    lines.map((line) => line.split(" ").at(-1)),
    ["correct", "incorrect", "invalid"],
  );
  assert.match(warnings.join("\n"), /neg10b.*neg-10b.*\n.*cfg-3.*\n.*kept apart: a$/);
});

const verdicts = async (content) => (await mark(content)).students.map(({ marks }) => marks[0].verdict);

/** A workbook of one tab, with this XML for its cells and after them. */
async function workbookOf(rows, after = "", state = "visible") {
  const files = unzipSync(await writeExcelFile([["x"]]).toBuffer());
  const cell = (value, i, row) => {
    const place = `r="${"ABCD"[i]}${row + 1}"`;
    return value.startsWith?.("<")
      ? value.replace("<c", `<c ${place}`)
      : `<c ${place} t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  const data = rows.map(
    (cells, row) => `<row r="${row + 1}">${cells.map((value, i) => cell(value, i, row)).join("")}</row>`,
  );
  files["xl/worksheets/sheet1.xml"] = strToU8(`<worksheet><sheetData>${data.join("")}</sheetData>${after}</worksheet>`);
  files["xl/workbook.xml"] = strToU8(
    Buffer.from(files["xl/workbook.xml"]).toString().replace("<sheet ", `<sheet state="${state}" `),
  );
  return zipSync(files);
}

test("a variant is read however it was written", async () => {
  // −3.2 is the key of variant 3, and of no variant that a misreading would give.
  const sheets = [
    sample("merged-variant.xlsx"),
    sample("variant-heading.csv"),
    "name,Variant no.,cfg-1\na,3.0,-3.2\nb,#3,-3.2\nc,3번,-3.2",
    "name,VariantNumber,cfg-1\na,3,-3.2",
    "name,변 형,cfg-1\na,3,-3.2\nname,변 형,cfg-1\nb,3,-3.2",
    workbookOf(
      [
        ["name", "class", "variant", "cfg-1"],
        ["a", "3", "", "-3.2"],
      ],
      '<mergeCells><mergeCell ref="B2:C2"/></mergeCells>',
    ),
    "name,varient,cfg-1\na,3,-3.2",
    "name,variant,Answers\n,,cfg-1\na,3,-3.2",
    ",변형,\n이름,번호,cfg-1\na,3,-3.2",
    "학생 정보,,cfg-1\n이름,변형,\na,3,-3.2",
    "Variant homework,,,\nclass,name,variant,cfg-1\n1,a,3,-3.2",
    workbookOf(
      [
        ["name", "variant", "Answers"],
        ["", "", "cfg-1"],
        ["a", "<c><f>1+2</f><v>3</v></c>", "-3.2"],
      ],
      '<mergeCells><mergeCell ref="A1:A2"/><mergeCell ref="B1:B2"/></mergeCells>',
    ),
  ];
  for (const [i, sheet] of sheets.entries()) assert.deepEqual([...new Set(await verdicts(sheet))], ["correct"], `${i}`);
  const key = checker.examiner.variant(catalog()[0], 1234).key(catalog()[0].parts[0], "en");
  assert.deepEqual(await verdicts(`name,variant,cfg-1\na,"1,234",${key}`), ["correct"]);
});

test("a variant that cannot be read never becomes another", async () => {
  const head = ["name", "variant", "cfg-1"];
  for (const sheet of [
    sample("variant-thousand.csv"),
    ...["#N/A", "1.000", "3.5", "2E+07", "-1"].map((cell) => csv([head, ["a", cell, "-1.1"]])),
    ...["<c><f>B9</f></c>", '<c t="str"><f>B9</f></c>'].map((cell) => workbookOf([head, ["a", cell, "-1.1"]])),
  ]) {
    assert.match((await mark(sheet)).students[0].marks[0].message, /in the column “variant”/);
  }
  for (const [sheet, cause] of [
    ["name,cfg-1,\na,-1.1,\nname,cfg-1,variant\nb,-1.1,3", /row 3 is a second header/],
    ["name,variant,cfg-1\na,3,-3.2\nvariant,name,cfg-1\n3,b,-3.2", /row 3 is a second header/],
    ["name,Version,cfg-1\na,3,-3.2", /“Version”/],
    ["Variant 3\nname,cfg-1\na,-3.2", /says “Variant 3”/],
    ["name,variant,변형,cfg-1\na,3,4,-3.2", /both “variant” and “변형”/],
    ["name,variant,x,cfg-1\na,3,,-3.2\nname,x,variant,cfg-1\nb,,3,-3.2", /row 3 is a second header/],
  ]) {
    await assert.rejects(mark(sheet), cause);
  }
  assert.match((await mark("name,variant,cfg-1\na,3,-3.2\nb,,-3.2")).warnings.join(), /variant 0: 3/);
});

test("error cells are listed, a hidden tab is named, and a hedge is no date", async () => {
  const { stdout } = cli(["grade", join(root, "tests/data/sheets/error-cells.xlsx"), "--lang", "en"]);
  assert.match(stdout, /To read[\s\S]*학생 1\tcfg-1\t-3.2\t“#N\/A”.*\n.*학생 2\tcfg-1\t#NAME\?\t.*spreadsheet error/);
  await assert.rejects(mark(workbookOf(ROWS, "", "hidden")), /is hidden/);
  const tabs = unzipSync(await writeExcelFile(["shown", "old"].map((sheet) => ({ sheet, data: ROWS }))).toBuffer());
  const hiding = Buffer.from(tabs["xl/workbook.xml"]).toString().replace('name="old"', 'name="old" state="hidden"');
  const { lines, warnings } = await mark(zipSync({ ...tabs, "xl/workbook.xml": strToU8(hiding) }));
  assert.deepEqual(lines, EXPECTED);
  assert.match(warnings.join(), /“old” is hidden/);
  assert.deepEqual(await verdicts(sample("maybe.csv")), ["correct"]);
});

test("a legacy encoding is named, and can be overruled", async () => {
  const western = await mark(sample("western.csv"));
  assert.deepEqual(western.lines, ["Águeda 1 correct", "Águeda 2 correct"]);
  assert.match(western.warnings[0], /read as Windows-1252/);
  for (const [name, encoding] of [
    ["김", "cp949"],
    ["학생 1", "cp949"],
    ["김 됬다 햏님", "cp949"],
    ["Conceição", "cp1252"],
    ["Zoë", "cp1252"],
    ["Jürgen Weiß", "cp1252"],
    ["Ñ", "cp1252"],
  ])
    assert.deepEqual((await mark(iconv.encode(`name,cfg-1\n${name},-1.1`, encoding))).lines, [`${name} correct`]);
  assert.deepEqual((await mark(iconv.encode("cfg-1,name\n-1.1,José", "cp1252"))).lines, ["José correct"]);
  const japanese = iconv.encode("name,cfg-1\n学生,-1.1", "shift_jis");
  assert.deepEqual((await mark(japanese, { encoding: "shift_jis" })).lines, ["学生 correct"]);
  assert.deepEqual((await mark(csv(ROWS), { encoding: "shift_jis" })).lines, EXPECTED);
  const cwd = folderWith({ "class.csv": japanese });
  assert.match(cli(["grade", "class.csv", "--encoding", "morse"], { cwd }).stderr, /encoding: must be one of/);
});

test("--out replaces only a marks file, and only as a whole", async () => {
  const workbook = await writeExcelFile(ROWS).toBuffer();
  const cwd = folderWith({ "class1.csv": csv(ROWS), "class2.csv": csv(ROWS), "class.xlsx": workbook });
  const grade = (...args) => cli(["grade", "--out", ...args, "class2.csv"], { cwd }).status;
  const content = (name) => readFileSync(join(cwd, name), "utf8");
  assert.deepEqual([grade("class1.csv"), grade("class.xlsx"), grade("marks.xls"), grade("marks")], [3, 3, 3, 3]);
  assert.deepEqual([content("class1.csv"), readdirSync(cwd).length], [csv(ROWS), 3]);
  for (const out of ["marks.csv", "marks.XLSX"])
    assert.deepEqual([grade(out), grade(out, "--lang", "en"), grade(out)], [0, 0, 0]);
  assert.deepEqual([grade("class1.csv", "--force"), grade("class2.csv", "--force")], [0, 3]);

  const marks = content("marks.csv");
  writeFileSync(join(cwd, "noted.csv"), marks.replace("\r\n", ",my notes\r\n"));
  mkdirSync(join(cwd, ".marks.csv.guidance-lab-draft"));
  assert.deepEqual([grade("noted.csv"), grade("marks.csv", "--lang", "en"), content("marks.csv")], [3, 3, marks]);
});

test("what cannot be read for certain is refused with its cause", async () => {
  const workbook = unzipSync(await writeExcelFile(ROWS).toBuffer());
  const sheetPath = Object.keys(workbook).find((path) => /worksheets\/sheet1.xml$/.test(path));
  const withFarCell = (cell) => {
    const sheet = Buffer.from(workbook[sheetPath])
      .toString()
      .replace("</sheetData>", `<row r="1048576">${cell}</row></sheetData>`);
    return zipSync({ ...workbook, [sheetPath]: strToU8(sheet) });
  };
  assert.deepEqual((await mark(withFarCell('<c r="XFD1048576" s="0"/>'))).lines, EXPECTED);
  const cases = [
    ["", /no header/],
    ["student,cfg1\na,1", /did you mean “cfg-1”/],
    ["student,neg-10a\na,B, C, A", /row 2 has more cells/],
    ['student,cfg-1\na,"1\nb,2', /row 2: a quotation mark/],
    ["student,cfg-1,CFG-1\na,1,2", /two columns/],
    ["PK\x03\x04 cut short", /cannot be read/],
    [Buffer.from("d0cf11e0a1b11ae1", "hex"), /\.xls/],
    [`student,cfg-1\n${"a,1\n".repeat(50_001)}`, /at most 50000 rows/],
    [Buffer.alloc(21 * 2 ** 20), /20 MB/],
    [zipSync({ "big.xml": new Uint8Array(101 * 2 ** 20) }, { level: 1 }), /100 MB/],
    [withFarCell('<c r="XFD1048576"><v>1</v></c>'), /at most 50000 rows/],
    [`student,cfg-1\na,1${"\n".repeat(60_000)}b,2`, /at most 50000 rows/],
    ['{"format":"guidance-lab-progress","version":2}', /newer release/],
    ['{"format":"guidance-lab-progress","version":1,"attempts":[{', /cut short/],
  ];
  for (const [content, cause] of cases) await assert.rejects(mark(content), cause);
  assert.equal((await mark(`student,cfg-1\n${"a,1\n".repeat(50_000)}`)).students.length, 50_000);
});

test("a version 1 progress file is marked afresh", () => {
  const { stdout } = cli(["grade", join(root, "tests/data/progress-v1.json"), "--json"]);
  assert.deepEqual(JSON.parse(stdout), [
    {
      student: "학생 1",
      name: "학생 1",
      id: "",
      parts: { "cfg-1": "correct", "neg-11c": "incorrect" },
      blank: ["neg-11a-mean2", "neg-11a-mean3", "neg-11a-std", "neg-11b"],
      score: 1,
      outOf: 6,
    },
  ]);
});

test("the output opens in Excel, runs nothing, and spares the input", async () => {
  const sheet = csv([...ROWS, ["=1+1", "@SUM(A1)", "-11/10", "+cmd\n=x", "1/2"]]);
  const cwd = folderWith({ "class.csv": sheet });
  const report = cli(["grade", "class.csv", "--out", "marks.csv", "--lang", "en"], { cwd }).stdout;
  assert.match(report, /012\tneg-12a-clear\t몰라요/);
  assert.match(report, /cfg-1\t.*\n.*first try 2, wrong 1\n.*1 student\t“1.9” .*wrong way round/);
  const written = readFileSync(join(cwd, "marks.csv"), "utf8");
  const rows = Papa.parse(written, { skipEmptyLines: true }).data;
  assert.ok(written.startsWith("\ufeffstudent,반,score,out of,cfg-1,"));
  assert.deepEqual(rows[1].slice(0, 3), ["007", "똠", "3"]);
  assert.deepEqual(
    rows.flat().filter((cell) => /^[=+\-@]|^1\/2/.test(cell)),
    [],
  );

  cli(["grade", "class.csv", "--out", "marks.xlsx"], { cwd });
  const { sheets: tabs } = await readXlsx(readFileSync(join(cwd, "marks.xlsx")));
  assert.deepEqual([tabs.length, tabs[0].rows[1][0], tabs[0].rows[3][0]], [3, "007", "=1+1"]);

  linkSync(join(cwd, "class.csv"), join(cwd, "link.csv"));
  for (const out of ["./class.csv", "link.csv"])
    assert.equal(cli(["grade", "class.csv", "--out", out], { cwd }).status, 3);
  assert.equal(readFileSync(join(cwd, "class.csv"), "utf8"), sheet);
});
