import type { Lookup } from "../language";

/** The grading page. What it shares with the command is in grading.ts. */
export const report = {
  working: "Marking…",
  files: "Files",
  submissions: (count: number) => (count === 1 ? "1 submission" : `${count} submissions`),
  remove: "Remove",
  removeAll: "Remove all",
  sameName: "An earlier file has the same name. If this one corrects it, remove the earlier one.",
  repeated: (name: string) => `“${name}” is already here, so it was not added again.`,
  leftOut: (count: number) =>
    count === 1
      ? "One file could not be read, and its students are missing from the marks."
      : `${count} files could not be read, and their students are missing from the marks.`,
  encoding: "Encoding",
  detect: "Detect",
  saveXlsx: "Download xlsx",
  saveCsv: "Download CSV",
  waiting: (count: number) =>
    count === 0 ? "Every answer has been read" : `${count} answer${count === 1 ? "" : "s"} for you to read`,
  ranked: "The hardest part comes first. Everything is counted by student; open a slip to see who made it.",
  right: (share: string) => `${share} right`,
  howToRule:
    "Until you rule on them, these earn no point. Rulings go into the scores and the download; press one again to take it back.",
  givens: "What is given",
  rule: { correct: "Mark right", incorrect: "Mark wrong" },
  key: "Key",
  model: "Model answer",
  search: "Find a name or id",
  previous: "Previous",
  next: "Next",
  range: (first: number, last: number, count: number) => `${first}–${last} of ${count}`,
};

export declare const reportIn: Lookup<typeof report>;
