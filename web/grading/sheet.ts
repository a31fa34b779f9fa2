// From rows of text to what each student answered.
import { someOf } from "../text/some-of";
import { damageOf, unescaped, variantOf } from "./cells";
import { type Header, isHeader } from "./header";
import { namesStudent, namesVariant, type PartIds, plain } from "./headings";
import { comparable, Identities } from "./identity";
import { timesOf } from "./moments";
import { type Answer, type Intake, SHEET_LIMITS, type Text } from "./submission";
import type { Table } from "./tables";
import { variantColumn } from "./variant-column";

/** What stands where a student would, in a row of figures or keys, or in the fence around a pasted table. */
const NO_STUDENT = new RegExp(
  String.raw`^(${[
    "(grand|sub)?totals?|sum|mean|median|(overall|group|class)?average|standarddeviation|stdev|pointspossible",
    "answerkey|(correct|right)answers?|(%|percent)correct|```",
    "(전체|그룹|모둠|반)?평균|[합총소]?계|중앙값|표준편차|최[고저]점?|배점|만점|(획득)?가능한?(점수|포인트)",
    "[정오]답(률|자수?)?|모범답안|(총|이상)?(인원)?\\d+명",
  ].join("|")})[\d():]*$`,
);

const namesNobody = (cell: string) => NO_STUDENT.test(comparable(cell));
const isFilled = (cell: string | undefined) => cell !== undefined && cell.trim() !== "";

/** Headings made distinct, since passed-through columns are kept by heading. */
function distinct(headings: string[]): string[] {
  const seen = new Map<string, number>();
  return headings.map((heading) => {
    const count = (seen.get(heading) ?? 0) + 1;
    seen.set(heading, count);
    return count > 1 ? `${heading} (${count})` : heading;
  });
}

/** The students' rows, by their numbers. */
function bodyOf({ rows }: Table, header: Header, ids: PartIds, text: Text): Map<number, string[]> {
  const { headings, parts, responses, free } = header;
  const length = rows.findLastIndex((row) => row.some(isFilled)) + 1 - header.end;
  if (
    length > SHEET_LIMITS.rows ||
    length * headings.length > SHEET_LIMITS.cells ||
    headings.length > SHEET_LIMITS.columns
  ) {
    throw new Error(text.tooMany(SHEET_LIMITS));
  }
  const naming = free.filter((column) => namesStudent(headings[column] as string));
  const meanings = (row: string[]) =>
    [...naming, ...parts.keys()].map((column) => plain(row[column] ?? "")).join() + row.findIndex(namesVariant);
  const ownMeanings = rows.slice(header.row, header.end).map(meanings);
  // A cheap first look, since it is taken at every cell.
  const words = new Set(["student", "name", "이름", "학번", "성명", "학생", ...naming.map((i) => headings[i])]);
  const mayHead = (cell: string) => cell.length < 30 && (words.has(cell) || words.has(cell.trim().toLowerCase()));
  // A question's text names its part, as a heading would.
  const asks = (row: string[]) => responses.some(([, question]) => ids.within(row[question] ?? "").length > 0);
  const body = new Map<number, string[]>();
  for (let index = header.end; index < rows.length; index++) {
    const row = rows[index] as string[];
    if (!row.some(isFilled)) continue;
    if (!asks(row) && row.some(mayHead)) {
      if (ownMeanings.includes(meanings(row))) continue;
      if (isHeader(row, ids)) throw new Error(text.otherHeader(index + 1));
    }
    // Past an unquoted separator every answer stands in the wrong column.
    const spill = row.slice(headings.length).find(isFilled);
    if (spill) throw new Error(text.spill(index + 1, spill.slice(0, 40)));
    const labels = naming.map((column) => row[column] ?? "").filter(isFilled);
    const isFigures = (labels.length > 0 ? labels : [row.find(isFilled) ?? ""]).every(namesNobody);
    if (!isFigures) body.set(index + 1, row);
  }
  return body;
}

/** Of two columns for one part, an empty one is left from an earlier form of the question. */
function partColumns({ parts, headings }: Header, rows: string[][], text: Text): [column: number, part: string][] {
  const columns = new Map<string, number>();
  const isUsed = (column: number) => rows.some((row) => isFilled(row[column]));
  for (const [column, part] of parts) {
    const other = columns.get(part);
    if (other !== undefined && isUsed(other) && isUsed(column))
      throw new Error(text.twice(part, headings[other] as string, headings[column] as string));
    if (other === undefined || !isUsed(other)) columns.set(part, column);
  }
  return Array.from(columns, ([part, column]) => [column, part]);
}

export function readSheet(table: Table, header: Header, ids: PartIds, text: Text): Intake {
  const { headings, responses } = header;
  const body = bodyOf(table, header, ids, text);
  const [numbers, rows] = [[...body.keys()], [...body.values()]];
  const variants = variantColumn(table, header, text);
  const identities = new Identities(header, rows);
  const times = timesOf(rows, identities);
  const names = distinct(headings.map((heading) => heading.trim()));
  const free = header.free.filter((column) => column !== variants);
  const headed = partColumns(header, rows, text);

  const questions = new Set(responses.flatMap(([, question]) => [...new Set(rows.map((row) => row[question] ?? ""))]));
  const asked = (question: string) => (ids.within(question).length === 1 ? ids.within(question) : []);
  const parts = [...new Set([...headed.map(([, part]) => part), ...[...questions].flatMap(asked)])];
  const strays = [...questions].filter((question) => asked(question).length === 0).slice(0, 100);
  const warnings = ids.nearMisses([...free.map((column) => names[column] as string), ...strays], text);
  if (parts.length === 0 && responses.length > 0 && rows.length > 0)
    throw new Error([text.noIdInQuestions, ...warnings].join("\n"));

  const answersIn = (row: string[]): Answer[] => {
    const variantCell = row[variants] ?? "";
    const variant = variantOf(variantCell);
    const answer = (column: number, part: string): Answer => {
      // A dash is what Moodle, and many a teacher, writes for no answer.
      const cell = unescaped(row[column] ?? "").replace(/^\p{Pd}$/u, "");
      const obstacle =
        variant === undefined ? text.badVariant(names[variants] as string, variantCell) : damageOf(cell, text);
      return { part, text: cell, variant: variant ?? 0, obstacle };
    };
    return [
      ...headed.map(([column, part]) => answer(column, part)),
      ...responses.flatMap(([column, question]) => asked(row[question] ?? "").map((part) => answer(column, part))),
    ];
  };
  const damaged = new Set<string>();
  const submissions = rows.map((row, i) => {
    const used = new Set<number>();
    const person = identities.read(row, used, damaged);
    const others = free
      .filter((column) => !used.has(column) && (isFilled(headings[column]) || row[column]))
      .map((column): [string, string] => [names[column] as string, row[column] ?? ""]);
    return { person, others, answers: () => answersIn(row), time: times[i], variant: row[variants] };
  });

  const nameless = numbers.filter((_, i) => !submissions[i]?.person.student);
  if (nameless.length > 0) warnings.push(text.noName(someOf(nameless)));
  for (const id of [...damaged].slice(0, 1)) warnings.push(text.damagedId(id));
  // Merged cells are blank in a CSV.
  const withoutVariant = numbers.filter((_, i) => !isFilled(rows[i]?.[variants]));
  if (parts.length > 0 && withoutVariant.length > 0 && submissions.some(({ variant = "" }) => variantOf(variant)))
    warnings.push(text.blankVariant(someOf(withoutVariant)));
  if (submissions.length === 0) warnings.push(text.noStudents);
  return { submissions, parts, warnings };
}
