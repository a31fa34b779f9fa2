import { statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { checkedLanguage } from "../engine/checker";
import { type MarkedClass, markFiles } from "../grading/marks";
import { type Rows, reviewTable, summaryTable } from "../grading/report";
import type { Command } from "./arguments";
import { loadChecker } from "./checker";
import { marksWriter } from "./marks-file";
import { meter, printable } from "./meter";
import { wordsOf } from "./words";

function section(title: string, rows: Rows): string {
  return `\n${title}\n${rows.map((row) => `  ${row.map((cell) => printable(String(cell))).join("\t")}`).join("\n")}`;
}

function report(marked: MarkedClass, saved: boolean): string {
  const { students, parts, scored, text } = marked;
  const verdicts = students.map(({ student, score, marks }) => [
    student,
    `${score}/${scored.length}`,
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

export const run: Command = async (paths, options) => {
  const { out, force = false, encoding, json, lang } = options;
  const language = checkedLanguage(lang);
  const save = out === undefined ? undefined : await marksWriter(out, paths, force, wordsOf(options));
  const files = paths.map((name) => ({ name, size: statSync(name).size, bytes: () => readFile(name) }));
  // No key is sampled beforehand: one that is out of reach concerns only the students who have it.
  const { checker, course } = await loadChecker(options, () => false);
  let reached = 0;
  checker.examiner.simulator.sampler.onProgress = () => meter.show(reached);
  const onProgress = (file: string, done: number) => {
    reached = done;
    meter.stage(file, done);
  };
  const marked = await markFiles(files, checker, language, { encoding, course, onProgress });
  if (out !== undefined) meter.stage(out);
  await save?.(marked);
  meter.end();
  for (const warning of marked.warnings) console.error(printable(warning));
  const plain = ({ student, marks, score }: MarkedClass["students"][number]) => {
    const parts = Object.fromEntries(Array.from(marks, ([part, { verdict }]) => [part, verdict]));
    return { student, parts, score };
  };
  console.log(json ? JSON.stringify(marked.students.map(plain)) : report(marked, out !== undefined));
  return 0;
};
