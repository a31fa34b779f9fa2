import type { Lookup } from "../language";

export const grading = {
  tooLarge: (megabytes: number) => `the file is larger than the limit of ${megabytes} MB`,
  tooMany: ({ rows, columns, cells }: Record<"rows" | "columns" | "cells", number>) =>
    `a sheet can have at most ${rows} rows, ${columns} columns and ${cells} cells`,
  unreadable: (cause: string) => `the file cannot be read as CSV, TSV or xlsx (${cause})`,
  oldExcel: "this is an old .xls file or has a password; save it as .xlsx or CSV",
  emptyZip: "the zip has no files in it",
  noHeader: (parts: string) =>
    `no header row found: it needs a column of names or ids (such as name, student id, 이름 or 학번) and columns whose headings hold part ids, such as ${parts}`,
  noQuestions:
    "the responses come without their questions, so nothing tells which part each is for; export again with the question text included",
  noIdInQuestions: "no question names a part; put the part's id in each question's text, as in “[cfg-1] …”",
  noRosterHeader: "no header row found: head the columns “name” and “student id”, or 이름 and 학번",
  sharedId: (id: string, names: string) => `the id ${id} is given to more than one student: ${names}`,
  rosterVariant: (student: string, cell: string) => `the variant of ${student}, “${cell}”, is not a plain whole number`,
  notSaved: (out: string) => `${out} was not written, because it would lack those students.`,
  restIn: (out: string) => `… and more, in ${out}`,
  openQuote: (row: number) => `row ${row}: a quotation mark is opened and never closed`,
  spill: (row: number, cell: string) =>
    `row ${row} has more cells than the header (“${cell}”); put quotation marks around answers that contain the separator`,
  twice: (part: string, first: string, second: string) =>
    `two columns name the part ${part}, “${first}” and “${second}”; take the id out of the one that is not its answer`,
  nearly: (heading: string, part: string) => `the column “${heading}” was not marked; did you mean “${part}”?`,
  severalParts: (heading: string, parts: string) =>
    `“${heading}” was not marked, because it names several parts: ${parts}`,
  noName: (rows: string) => `rows with neither a name nor an id: ${rows}`,
  damagedId: (cell: string) =>
    `ids such as “${cell}” were spoilt by a spreadsheet and were not used; save that column as text`,
  merged: (students: string) =>
    `Rows and files with the same id are one student, whose latest answer to each part counts: ${students}`,
  severalNames: (id: string, names: string) =>
    `The id ${id} comes with different names, which were taken for one student. Check for a mistyped id: ${names}`,
  sharers: (students: string) =>
    `These gave the same id but seem to be different people, and were kept apart: ${students}`,
  namesakes: (names: string) => `These names appear more than once with no id in common, and were kept apart: ${names}`,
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
  blankVariant: (rows: string) => `rows with a blank variant were marked as variant 0: ${rows}`,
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
  verdicts: { correct: "correct", incorrect: "incorrect", invalid: "invalid", written: "written", blank: "blank" },
  standings: {
    first: "right at the first try",
    later: "right in the end",
    incorrect: "wrong",
    invalid: "unreadable",
    written: "to read",
    blank: "blank",
  },
  slipKinds: {
    falseStep: "A step of the working does not hold.",
    unsimplified: "Equal, but not simplified.",
    tie: "A tie where there is none.",
    tooLow: "The scale is too low.",
    tooHigh: "The scale is higher than needed.",
  },
  notKey: "It is not the key.",
  ruled: "The teacher's ruling.",
  columns: {
    student: "student",
    name: "name",
    id: "student id",
    handedIn: "submissions",
    variant: "variant",
    score: "score",
    outOf: "out of",
    verdict: "verdict",
    reason: "reason",
    part: "part",
    title: "exercise",
    question: "question",
    answer: "answer",
    ruling: "ruling",
    rate: "share right",
    slips: "commonest slips",
  },
  fromSheet: (heading: string) => `${heading} (in the sheet)`,
  variant: (number: number) => `variant ${number}`,
  students: (count: number) => (count === 1 ? "1 student" : `${count} students`),
  tabs: { marks: "Marks", review: "To read", summary: "By part" },
  count: (students: number, parts: number) =>
    `${students} student${students === 1 ? "" : "s"}, ${parts} part${parts === 1 ? "" : "s"}`,
};

export declare const gradingIn: Lookup<typeof grading>;
