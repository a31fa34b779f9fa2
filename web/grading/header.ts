// Finds a sheet's header row and what each column holds.
import { distance } from "fastest-levenshtein";
import type { Text } from "./submission";

const STUDENT = ["student", "name", "이름", "학번", "성명", "학생", "student-name", "student-id", "학생-이름"];
/** In a header of two rows, these only complete the word above them. */
const FILLER = /^(|#|no\.?|number|번호)$/;

export interface Header {
  /** The row of the part ids, and the first row below the whole header. */
  row: number;
  end: number;
  headings: string[];
  student: number;
  parts: Map<number, string>;
}

/** Case, width, spacing, and the choice of dash or underscore make no difference to a heading. */
export function plain(heading: string): string {
  const visible = heading
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim()
    .toLowerCase();
  return visible.replace(/[\s_\p{Pd}−]+/gu, "-");
}

export function namesVariant(heading: string): boolean {
  const own = plain(heading);
  return (
    /변-?형|[배베]리언트|(?<!in|co)variant/.test(own) ||
    own.split(/[^a-z]+/).some((word) => word.length < 9 && distance(word, "variant") <= 1)
  );
}

function namesColumn(heading: string): boolean {
  return STUDENT.includes(plain(heading)) || (namesVariant(heading) && !/\d/.test(heading));
}

/** Whether the row under the part ids is a header's second line, and no student's. */
function continues(below: string[], parts: Map<number, string>): boolean {
  const cells = below.filter((cell, column) => !parts.has(column) && cell.trim() !== "");
  return cells.some((cell) => namesColumn(cell) || FILLER.test(plain(cell))) && !cells.some((cell) => /\d/.test(cell));
}

/** The first row with part ids that, alone or with the rows around it, also names the student. */
export function findHeader(rows: string[][], ids: ReadonlySet<string>): Header | undefined {
  for (const [row, cells] of rows.entries()) {
    const parts = new Map([...cells.map(plain).entries()].filter(([, heading]) => ids.has(heading)));
    if (parts.size === 0) continue;
    const next = rows[row + 1] ?? [];
    const named = next[cells.findIndex((cell) => STUDENT.includes(plain(cell)))] ?? "";
    const below = continues(next, parts) && (named.trim() === "" || namesColumn(named)) ? next : undefined;
    const above = rows.slice(Math.max(0, row - 2), row).reverse();
    const width = Math.max(
      cells.length,
      ...[...above, below ?? []].map((other) => other.findLastIndex(namesColumn) + 1),
    );
    const headings = Array.from({ length: width }, (_, column) => {
      const own = cells[column] ?? "";
      if (parts.has(column) || namesColumn(own)) return own;
      const others = [below ?? [], ...(FILLER.test(plain(own)) ? above : [])];
      return others.map((other) => other[column] ?? "").find(namesColumn) ?? own;
    });
    const names = headings.map(plain);
    const student = names.includes("student")
      ? names.indexOf("student")
      : names.findIndex((name) => STUDENT.includes(name));
    if (student >= 0) return { row, end: row + (below ? 2 : 1), headings, student, parts };
  }
  return undefined;
}

/** Whether a row names the student and a part, as only a header does. */
export function isHeader(row: string[], ids: ReadonlySet<string>): boolean {
  return (
    row.some((cell) => cell.length < 20 && STUDENT.includes(cell.trim().toLowerCase())) &&
    row.some((cell) => ids.has(plain(cell)))
  );
}

/** Warnings for the headings that look meant for a part. */
export function nearMisses(headings: string[], parts: ReadonlySet<string>, text: Text): string[] {
  const names = [...parts];
  return headings.flatMap((heading) => {
    const own = plain(heading).slice(0, 200);
    if (parts.has(own) || own.length < 3) return [];
    const related = (name: string) => own.includes(name) || (name.startsWith(`${own}`) && own.length > 4);
    const cost = (name: string) => distance(own, name) * (related(name) ? 0.001 : 1);
    const nearest = names.reduce((best, name) => (cost(name) < cost(best) ? name : best));
    return cost(nearest) <= 2 ? [text.nearly(heading, nearest)] : [];
  });
}
