// A marked class as three tables, each with its header row.
import { percent } from "../text/numbers";
import type { Mark } from "./marker";
import { type MarkedClass, type MarkedStudent, outcomeOf, variantAt } from "./marks";
import { nameOf } from "./students";
import type { Text } from "./submission";
import { isScored, type Slip, STANDINGS, tallies } from "./tally";

export type Row = (string | number)[];

export function partHeadings(part: string, { columns }: Text): string[] {
  return [part, `${part} ${columns.verdict}`, `${part} ${columns.reason}`];
}

/** Why an answer is wrong or needs reading. */
export function reasonFor(student: MarkedStudent, place: number, text: Text): string {
  const mark = student.marks[place];
  // The checker would tell a student to try again.
  if (mark?.error?.reason === "wrong") return text.notKey;
  if (mark?.verdict !== "written") return !mark || mark.verdict === "correct" ? "" : mark.message;
  const [first = mark] = student.tries?.get(place) ?? [];
  return first.answer === mark.answer ? text.forYou : text.firstWrote(first.answer);
}

export function hasVariants({ students }: MarkedClass): boolean {
  return students.some(({ variant }) => variant);
}

function variantCell({ variant }: MarkedStudent, parts: string[]): string | number {
  return Array.isArray(variant)
    ? variant.flatMap((each, place) => `${parts[place]}: ${each}`).join(", ")
    : (variant ?? "");
}

/** Row by row, since a large class is too much to hold twice. A column that would say nothing is left out. */
export function* marksTable(marked: MarkedClass): Generator<Row> {
  const { students, parts, outOf, text } = marked;
  const { columns } = text;
  const headings = new Set<string>();
  for (const { others } of students) for (const [heading] of others) headings.add(heading);
  const own = (["name", "id"] as const).filter((key) =>
    students.some((each) => each[key] && each[key] !== each.student),
  );
  const anyMerged = students.some(({ handedIn }) => handedIn > 1);
  const anyVariant = hasVariants(marked);
  const ours = [columns.student, ...own.map((key) => columns[key])];
  const more = [...(anyMerged ? [columns.handedIn] : []), ...(anyVariant ? [columns.variant] : [])];
  // A platform's own score must not be taken for ours.
  const taken = new Set([...ours, ...more, columns.score, columns.outOf]);
  const carried = [...headings].map((heading) =>
    taken.has(heading.toLowerCase()) ? text.fromSheet(heading) : heading,
  );
  yield [...ours, ...carried, ...more, columns.score, columns.outOf, ...parts.flatMap((id) => partHeadings(id, text))];
  for (const student of students) {
    const cells = new Map(student.others);
    const row: Row = [student.student, ...own.map((key) => student[key])];
    for (const heading of headings) row.push(cells.get(heading) ?? "");
    if (anyMerged) row.push(student.handedIn);
    if (anyVariant) row.push(variantCell(student, parts));
    row.push(student.score, outOf);
    for (const [place, mark] of student.marks.entries())
      row.push(
        mark?.answer ?? "",
        text.verdicts[outcomeOf(mark)],
        mark?.ruling ? text.ruled : reasonFor(student, place, text),
      );
    yield row;
  }
}

export interface Doubt {
  student: MarkedStudent;
  place: number;
  mark: Mark;
}

/** The answers that a person should read. */
export function doubtsOf({ students }: MarkedClass): Doubt[] {
  const doubts: Doubt[] = [];
  for (const student of students) {
    for (const [place, mark] of student.marks.entries()) if (mark?.doubt) doubts.push({ student, place, mark });
  }
  return doubts;
}

export function* reviewTable(marked: MarkedClass): Generator<Row> {
  const { parts, text } = marked;
  const { columns } = text;
  yield [columns.student, columns.part, columns.answer, columns.reason, columns.variant, columns.ruling];
  for (const { student, place, mark } of doubtsOf(marked)) {
    const ruling = mark.ruling ? text.verdicts[mark.ruling] : "";
    yield [
      nameOf(student),
      parts[place] ?? "",
      mark.answer,
      reasonFor(student, place, text),
      variantAt(student, place),
      ruling,
    ];
  }
}

export function slipWords({ name, example }: Slip, text: Text): string {
  const variant = example.variant ? ` (${text.variant(example.variant)})` : "";
  return `“${example.answer}”${variant} ${name}`.trim();
}

export function* summaryTable(marked: MarkedClass): Generator<Row> {
  const { students, checker, language, text } = marked;
  const { columns, standings } = text;
  const counted = STANDINGS.map((standing) => standings[standing]);
  yield [columns.part, columns.title, columns.question, ...counted, columns.rate, columns.slips];
  for (const tally of tallies(marked)) {
    const { exercise, part, counts, slips } = tally;
    const variant = checker.examiner.variant(exercise, 0);
    yield [
      part.id,
      ...[exercise.title, part.question].map((prose) => variant.text(prose, language)),
      ...STANDINGS.map((standing) => counts[standing]),
      isScored(marked, tally) ? percent((counts.first + counts.later) / Math.max(1, students.length), 0) : "",
      slips.map((slip) => `${text.students(slip.students.length)}: ${slipWords(slip, text)}`).join(" | "),
    ];
  }
}
