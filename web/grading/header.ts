// Finds a sheet's header row and what each column holds.
import { distance } from "fastest-levenshtein";
import type { Text } from "./submission";

const STUDENT = ["student", "name", "이름", "학번", "성명", "학생", "student-name", "student-id", "학생-이름"];
const VARIANT = ["variant", "변형"];

export interface Header {
  row: number;
  student: number;
  variant: number;
  parts: Map<number, string>;
}

/** Case, width, spacing, and the choice of dash or underscore make no difference to a heading. */
function plain(heading: string): string {
  const visible = heading
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim()
    .toLowerCase();
  return visible.replace(/[\s_\p{Pd}−]+/gu, "-");
}

export function isSameRow(row: string[], header: string[], { student, parts }: Header): boolean {
  return [student, ...parts.keys()].every((column) => row[column] === header[column]);
}

/** The first row that names the student and a part. */
export function findHeader(rows: string[][], parts: ReadonlySet<string>): Header | undefined {
  for (const [row, cells] of rows.entries()) {
    const headings = cells.map(plain);
    const preferred = headings.indexOf("student");
    const student = preferred >= 0 ? preferred : headings.findIndex((heading) => STUDENT.includes(heading));
    const found = new Map([...headings.entries()].filter(([, heading]) => parts.has(heading)));
    if (student < 0 || found.size === 0) continue;
    return { row, student, variant: headings.findIndex((heading) => VARIANT.includes(heading)), parts: found };
  }
  return undefined;
}

/** Warnings for the headings that look meant for a part, or for the variant. */
export function nearMisses(headings: string[], parts: ReadonlySet<string>, text: Text): string[] {
  const names = [...parts, "variant"];
  return headings.flatMap((heading) => {
    const own = plain(heading).slice(0, 200);
    if (names.includes(own) || own.length < 3) return [];
    const related = (name: string) => own.includes(name) || (name.startsWith(`${own}`) && own.length > 4);
    const cost = (name: string) => distance(own, name) * (related(name) ? 0.001 : 1);
    const nearest = names.reduce((best, name) => (cost(name) < cost(best) ? name : best));
    return cost(nearest) <= 2 ? [text.nearly(heading, nearest)] : [];
  });
}
