// A marked class as three tables, each with its header row.
import { percent } from "../text/numbers";
import type { Mark, MarkedClass } from "./marks";
import type { Text } from "./submission";

export type Rows = (string | number)[][];

const COMMONEST = 3;

export function partHeadings(part: string, { columns }: Text): string[] {
  return [part, `${part} ${columns.verdict}`, `${part} ${columns.reason}`];
}

function reasonFor({ verdict, message, first }: Mark, text: Text): string {
  if (verdict === "written") return first ? text.firstWrote(first) : text.forYou;
  return verdict === "correct" ? "" : message;
}

export function marksTable({ students, parts, text }: MarkedClass): Rows {
  const { columns } = text;
  const others = [...new Set(students.flatMap((student) => [...student.others.keys()]))];
  const header = parts.flatMap((part) => partHeadings(part, text));
  const rows = students.map(({ student, others: cells, marks, score }) => {
    const row = [student, ...others.map((heading) => cells.get(heading) ?? ""), score];
    for (const part of parts) {
      const mark = marks.get(part);
      row.push(mark?.answer ?? "", mark ? text.verdicts[mark.verdict] : "", mark ? reasonFor(mark, text) : "");
    }
    return row;
  });
  return [[columns.student, ...others, columns.score, ...header], ...rows];
}

/** The answers that a person should read. Blank ones need no reading. */
export function reviewTable({ students, text }: MarkedClass): Rows {
  const { columns } = text;
  const rows: Rows = [[columns.student, columns.part, columns.answer, columns.reason]];
  for (const { student, marks } of students) {
    for (const [part, mark] of marks) {
      const isUnmarked = mark.verdict === "invalid" || mark.verdict === "written";
      if (isUnmarked && mark.answer !== "") rows.push([student, part, mark.answer, reasonFor(mark, text)]);
    }
  }
  return rows;
}

/** Known slips are grouped by what they are, and other wrong answers by what was typed. */
function commonestSlips(marks: Mark[]): string {
  const groups = new Map<string | number, { label: string; count: number }>();
  for (const { verdict, slip, answer, message } of marks) {
    if (verdict !== "incorrect") continue;
    const group = groups.get(slip ?? answer) ?? {
      label: `“${answer}”${slip === undefined ? "" : ` ${message}`}`,
      count: 0,
    };
    groups.set(slip ?? answer, group);
    group.count++;
  }
  const commonest = [...groups.values()].sort((a, b) => b.count - a.count).slice(0, COMMONEST);
  return commonest.map(({ label, count }) => `${count}× ${label}`).join(" | ");
}

export function summaryTable({ students, parts, scored, text }: MarkedClass): Rows {
  const rows = parts.map((part) => {
    const answered = students.map(({ marks }) => marks.get(part)).filter((mark): mark is Mark => Boolean(mark?.answer));
    if (!scored.includes(part)) return [part, answered.length, "", "", ""];
    const correct = answered.filter(({ verdict }) => verdict === "correct").length;
    return [
      part,
      answered.length,
      correct,
      answered.length ? percent(correct / answered.length, 0) : "",
      commonestSlips(answered),
    ];
  });
  return [text.summaryColumns, ...rows];
}
