// Finds a sheet's header row and what each column holds.
import { namesStudent, namesVariant, type PartIds, plain, remarksAmong, roleOf } from "./headings";

/** In a header of two rows, these only complete the word above them. */
const FILLER = /^(|#|no\.?|number|번호)$/;
const QUESTION = /^(question|질문|문제|문항(?=-?\d))-?\d*$/;
const RESPONSE = /^(response|answer|응답|답[안변]?)-?\d*$/;
const KEY = /^(right-answer|정답)-?\d*$/;

export interface Header {
  /** The row of the part ids, and the first row below the whole header. */
  row: number;
  end: number;
  headings: string[];
  /** The columns that are headed by a part. */
  parts: Map<number, string>;
  /** Those whose part is named, row by row, in a question: the one with their number, or else the one to their left. */
  responses: [response: number, question: number][];
  /** Those that are neither of these, nor a platform's notes on them. */
  free: number[];
}

function namesColumn(heading: string): boolean {
  return namesStudent(heading) || (namesVariant(heading) && !/\d/.test(heading));
}

/** Whether the row under the part ids is a header's second line, and no student's. */
function continues(below: string[], parts: Map<number, string>): boolean {
  const cells = below.filter((cell, column) => !parts.has(column) && cell.trim() !== "");
  return cells.some((cell) => namesColumn(cell) || FILLER.test(plain(cell))) && !cells.some((cell) => /\d/.test(cell));
}

function numberIn(heading: string): string {
  return heading.replace(/\D/g, "");
}

function answerColumns(cells: string[], ids: PartIds): Pick<Header, "parts" | "responses"> {
  const remarks = remarksAmong(cells, ids);
  const exact = new Set(cells.map((cell) => ids.exactly(cell)));
  const parts = new Map<number, string>();
  for (const [column, cell] of cells.entries()) {
    const [id, another] = ids.within(cell);
    if (!id || another || remarks.has(column)) continue;
    const rest = plain(cell).replace(id, "");
    // Beside "cfg-1", a longer heading is something else about that part.
    if (ids.exactly(cell) || !(exact.has(id) || (rest.length < 12 && namesVariant(rest)))) parts.set(column, id);
  }
  const own = cells.map(plain);
  const questions = new Map(own.flatMap((cell, column) => (QUESTION.test(cell) ? [[numberIn(cell), column]] : [])));
  const responses = own.flatMap((cell, column): Header["responses"] => {
    if (parts.has(column) || !RESPONSE.test(cell)) return [];
    const question = /\d/.test(cell) ? (questions.get(numberIn(cell)) ?? column - 1) : column - 1;
    return QUESTION.test(own[question] ?? "") ? [[column, question]] : [];
  });
  return { parts, responses };
}

/** Whether a row names the student and a part, as only a header does. */
export function isHeader(row: string[], ids: PartIds): boolean {
  if (!row.some(namesStudent)) return false;
  const { parts, responses } = answerColumns(row, ids);
  return parts.size + responses.length > 0;
}

/** As in an export that was made without the questions' text, where nothing tells which part a response is for. */
export function hasBareResponses(rows: string[][]): boolean {
  return rows.some((row) => row.some((cell) => RESPONSE.test(plain(cell)) && /\d/.test(cell)));
}

/** The first row with parts that, alone or with the rows around it, also names the student. */
export function findHeader(rows: string[][], ids: PartIds): Header | undefined {
  for (const [row, cells] of rows.entries()) {
    const { parts, responses } = answerColumns(cells, ids);
    const next = rows[row + 1] ?? [];
    const own = cells.findIndex(namesStudent);
    // A title may mention a part.
    if (parts.size + responses.length === 0 || (own < 0 && isHeader(next, ids))) continue;
    const named = next[own] ?? "";
    const below = continues(next, parts) && (named.trim() === "" || namesColumn(named)) ? next : undefined;
    const above = rows.slice(Math.max(0, row - 2), row).reverse();
    const width = Math.max(
      cells.length,
      ...[...above, below ?? []].map((other) => other.findLastIndex(namesColumn) + 1),
    );
    const headings = Array.from({ length: width }, (_, column) => {
      const cell = cells[column] ?? "";
      if (parts.has(column) || namesColumn(cell)) return cell;
      const others = [below ?? [], ...(FILLER.test(plain(cell)) ? above : [])];
      return others.map((other) => other[column] ?? "").find(namesColumn) ?? cell;
    });
    const taken = new Set([...parts.keys(), ...remarksAmong(headings, ids)]);
    for (const column of responses.flat()) taken.add(column);
    for (const [column, heading] of responses.length > 0 ? headings.entries() : [])
      if (KEY.test(plain(heading))) taken.add(column);
    const free = [...headings.keys()].filter((column) => !taken.has(column));
    if (free.some((column) => namesStudent(headings[column] as string)))
      return { row, end: row + (below ? 2 : 1), headings, parts, responses, free };
  }
  return undefined;
}

/** A roster's header is the row with most headings that make sense, since a title may say "학생" or "성명" too. */
export function findRosterHeader(rows: string[][]): Header | undefined {
  const senses = rows.map((cells) => {
    const isWide = cells.filter((cell) => cell.trim()).length > 1;
    return cells.some(namesStudent) ? 2 * cells.filter(roleOf).length + Number(isWide) : 0;
  });
  const row = senses.indexOf(Math.max(1, ...senses));
  const headings = rows[row];
  if (!headings) return undefined;
  const free = [...headings.keys()];
  return { row, end: row + 1, headings, parts: new Map(), responses: [], free };
}
