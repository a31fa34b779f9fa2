// From rows of text to what each student answered.
import { damageOf, variantOf } from "./cells";
import { type Header, isHeader, namesVariant, nearMisses, plain } from "./header";
import { type Intake, SHEET_LIMITS, type Submission, type Text } from "./submission";
import type { Table } from "./tables";
import { variantColumn } from "./variant-column";

/** What stands in the name column of a summary row, or of the fence around a pasted table. */
const NO_STUDENT = /^((grand |sub)?totals?|sum|average|mean|합계|총계|소계|평균|```):?$/i;

/** Headings made distinct, since passed-through columns are kept by heading. */
function distinct(headings: string[]): string[] {
  const seen = new Map<string, number>();
  return headings.map((heading) => {
    const count = (seen.get(heading) ?? 0) + 1;
    seen.set(heading, count);
    return count > 1 ? `${heading} (${count})` : heading;
  });
}

export function readSheet(table: Table, header: Header, parts: ReadonlySet<string>, text: Text): Intake {
  const { rows } = table;
  const { headings } = header;
  const isFilled = (cell: string) => cell.trim() !== "";
  const length = rows.findLastIndex((row) => row.some(isFilled)) + 1 - header.end;
  if (
    length > SHEET_LIMITS.rows ||
    length * headings.length > SHEET_LIMITS.cells ||
    headings.length > SHEET_LIMITS.columns
  ) {
    throw new Error(text.tooMany(SHEET_LIMITS));
  }
  const ids = [...header.parts.values()];
  const twice = ids.find((id, i) => ids.indexOf(id) < i);
  if (twice) throw new Error(text.twice(twice));

  const variants = variantColumn(table, header, text);
  const headerRows = rows.slice(header.row, header.end);
  const meanings = (row: string[]) =>
    headings
      .map((_, column) => (column === header.student || header.parts.has(column) ? plain(row[column] ?? "") : ""))
      .join() + row.findIndex(namesVariant);
  const names = distinct(headings.map((heading) => heading.trim()));
  const warnings = nearMisses(
    names.filter((_, column) => column !== variants),
    parts,
    text,
  );
  const withoutVariant: number[] = [];
  const submissions: Submission[] = [];
  for (let index = header.end; index < rows.length; index++) {
    const row = rows[index] as string[];
    if (!row.some(isFilled)) continue;
    if (headerRows.some((other) => other[header.student] === row[header.student]) || isHeader(row, parts)) {
      if (headerRows.some((other) => meanings(other) === meanings(row))) continue;
      if (isHeader(row, parts)) throw new Error(text.otherHeader(index + 1));
    }
    // Past an unquoted separator every answer stands in the wrong column.
    const spill = row.slice(headings.length).find(isFilled);
    if (spill) throw new Error(text.spill(index + 1, spill.slice(0, 40)));

    const student = (row[header.student] ?? "").trim().normalize("NFC");
    if (NO_STUDENT.test(student)) {
      warnings.push(text.skippedRow(index + 1, student));
      continue;
    }
    if (!student) warnings.push(text.noName(index + 1));
    const variantCell = row[variants] ?? "";
    const variant = variantOf(variantCell);
    if (variants >= 0 && !isFilled(variantCell)) withoutVariant.push(index + 1);
    const answers = Array.from(header.parts, ([column, part]) => {
      const cell = (row[column] ?? "").trim();
      const obstacle =
        variant === undefined ? text.badVariant(names[variants] as string, variantCell) : damageOf(cell, text);
      return { part, text: cell, variant: variant ?? 0, obstacle };
    });
    const others = new Map<string, string>();
    names.forEach((name, column) => {
      const cell = row[column] ?? "";
      if (column !== header.student && !header.parts.has(column) && (isFilled(headings[column] ?? "") || cell))
        others.set(name, cell);
    });
    submissions.push({ student, others, answers });
  }
  // Merged cells are blank in a CSV.
  if (withoutVariant.length > 0 && submissions.some(({ answers }) => answers[0]?.variant))
    warnings.push(text.blankVariant(withoutVariant.slice(0, 10).join(", "), withoutVariant.length));
  if (submissions.length === 0) warnings.push(text.noStudents);
  return { submissions, warnings };
}
