export const grading = {
  tooLarge: (megabytes: number) => `the file is larger than the limit of ${megabytes} MB`,
  tooMany: ({ rows, columns, cells }: Record<"rows" | "columns" | "cells", number>) =>
    `a sheet can have at most ${rows} rows, ${columns} columns and ${cells} cells`,
  unreadable: (cause: string) => `the file cannot be read as CSV, TSV or xlsx (${cause})`,
  oldExcel: "this is an old .xls file or has a password; save it as .xlsx or CSV",
  noHeader: (parts: string) =>
    `no header row found: it needs a column “student” (or name, 이름, 학번) and columns headed by part ids, which are ${parts}`,
  openQuote: (row: number) => `row ${row}: a quotation mark is opened and never closed`,
  spill: (row: number, cell: string) =>
    `row ${row} has more cells than the header (“${cell}”); put quotation marks around answers that contain the separator`,
  twice: (heading: string) => `two columns are headed “${heading}”; remove or rename one`,
  nearly: (heading: string, part: string) => `the column “${heading}” was not marked; did you mean “${part}”?`,
  noName: (row: number) => `row ${row} has no student name`,
  skippedRow: (row: number, name: string) => `row ${row} (“${name}”) is not a student and was skipped`,
  repeatedName: (student: string) => `“${student}” appears more than once; every row was marked`,
  noStudents: "there are no students below the header",
  skippedTab: (tab: string) => `the tab “${tab}” has no header row and was skipped`,
  unknownPart: (part: string) => `answers to the unknown part “${part}” were not marked`,
  otherCourse: (title: string) => `this file comes from another course, “${title}”, whose questions may differ`,
  forYou: "An explanation, for you to read.",
  firstWrote: (answer: string) => `Rewritten after seeing the model answer. The first was: ${answer}`,
  date: (cell: string) => `“${cell}” is a date: Excel probably made it from a fraction. Ask what was typed.`,
  errorCell: (cell: string) => `The cell holds a spreadsheet error, “${cell}”. Ask what was typed.`,
  uncalculated: "The cell holds a formula with no stored value. Open the file in Excel and save it again.",
  badVariant: (heading: string, cell: string) =>
    `“${cell}” in the column “${heading}” is not a plain whole number, so the answer was not marked.`,
  blankVariant: (rows: string, count: number) =>
    `rows with a blank variant were marked as variant 0: ${rows}${count > 10 ? ` and ${count - 10} more` : ""}`,
  twoVariants: (first: string, second: string) =>
    `both “${first}” and “${second}” look like the column of variants; keep one, and rename the other`,
  maybeVariant: (heading: string) =>
    `if the column “${heading}” holds each student's variant for every part, head it “variant”; if not, give it another heading`,
  statedVariant: (words: string) =>
    `the sheet says “${words}” but has no column of variants; add a column “variant” with each student's number`,
  otherHeader: (row: number) =>
    `row ${row} is a second header with other columns; give each table a tab or file of its own`,
  hiddenTab: (tab: string) => `the tab “${tab}” is hidden and was not marked; unhide it to have it marked`,
  readAs: (encoding: string) => `read as ${encoding}; if names look garbled, choose another encoding`,
  encoding: "Encoding of sheets that are not Unicode",
  detect: "Detect",
  verdicts: { correct: "correct", incorrect: "incorrect", invalid: "invalid", written: "written" },
  columns: { student: "student", score: "score", verdict: "verdict", reason: "reason", part: "part", answer: "answer" },
  summaryColumns: ["part", "answered", "correct", "success rate", "commonest slips"],
  tabs: { marks: "Marks", review: "To read", summary: "By part" },
  count: (students: number, parts: number) => `${students} students, ${parts} parts`,
  more: (rows: number) => `… and ${rows} more in the saved file`,
  saveCsv: "Save as CSV",
  saveXlsx: "Save for Excel (.xlsx)",
  working: "Marking…",
};
