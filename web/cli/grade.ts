import { statSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { checkedLanguage } from "../engine/checker";
import { type MarkedClass, markFiles } from "../grading/marks";
import { marksCsv, marksWorkbook } from "../grading/output";
import { type Rows, reviewTable, summaryTable } from "../grading/report";
import type { Command } from "./arguments";
import { loadChecker } from "./checker";

/** By identity and not by name, which a link or another spelling of the path would get past. */
function refuseToOverwrite(out: string, inputs: string[]): void {
  const target = statSync(out, { throwIfNoEntry: false, bigint: true });
  for (const input of inputs) {
    const { dev, ino } = statSync(input, { bigint: true });
    if (target?.dev === dev && target.ino === ino)
      throw new Error(`--out ${out} is the input ${input}; choose another name`);
  }
}

/** Students' text must not steer the terminal. */
function printable(line: string): string {
  return line.replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ");
}

function section(title: string, rows: Rows): string {
  return `\n${title}\n${rows.map((row) => `  ${row.map((cell) => printable(String(cell))).join("\t")}`).join("\n")}`;
}

function report(marked: MarkedClass, saved: boolean): string {
  const { students, parts, text } = marked;
  const verdicts = students.map(({ student, score, marks }) => [
    student,
    `${score}/${parts.length}`,
    ...[...marks]
      .filter(([, { verdict }]) => verdict !== "correct")
      .map(([part, { verdict }]) => `${part}: ${text.verdicts[verdict]}`),
  ]);
  const review = reviewTable(marked);
  return [
    text.count(students.length, parts.length),
    !saved && section(text.tabs.marks, verdicts),
    review.length > 1 && section(text.tabs.review, review),
    section(text.tabs.summary, summaryTable(marked)),
  ]
    .filter(Boolean)
    .join("\n");
}

export const run: Command = async (paths, { out, json, exercises, lang }) => {
  if (out !== undefined) refuseToOverwrite(out, paths);
  const files = paths.map((name) => ({ name, size: statSync(name).size, bytes: () => readFile(name) }));
  const marked = await markFiles(files, await loadChecker(exercises), checkedLanguage(lang));
  for (const warning of marked.warnings) console.error(printable(warning));
  if (out !== undefined) {
    const content = /\.xlsx$/i.test(out) ? await marksWorkbook(marked) : marksCsv(marked);
    await writeFile(out, content.stream());
  }
  const plain = ({ student, marks, score }: MarkedClass["students"][number]) => {
    const parts = Object.fromEntries(Array.from(marks, ([part, { verdict }]) => [part, verdict]));
    return { student, parts, score };
  };
  console.log(json ? JSON.stringify(marked.students.map(plain)) : report(marked, out !== undefined));
  return 0;
};
