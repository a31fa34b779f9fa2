// From rows of text to what each student answered.
import { HIGHEST_VARIANT } from "../engine/exercise";
import { type Header, isSameRow, nearMisses } from "./header";
import { type Intake, SHEET_LIMITS, type Submission, type Text } from "./submission";

const MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";
/** What Excel makes of 3/2 or 1.5: 2027-03-02, 3/2/2027, 3월 2일, 2-Mar, Mar-02. */
const DATE = new RegExp(
  `^(\\d{4}([-/.]) ?\\d\\d?\\2 ?\\d\\d?\\b|\\d\\d?([-/.])\\d\\d?\\3(\\d\\d|\\d{4})\\b|(\\d+년 ?)?\\d\\d?월 ?\\d\\d?일|\\d\\d?[-. ]+${MONTH}|${MONTH}[-. ]+\\d)`,
  "i",
);

/** What stands in the name column of a summary row, or of the fence around a pasted table. */
const NO_STUDENT = /^((grand |sub)?totals?|sum|average|mean|합계|총계|소계|평균|```):?$/i;

function variantOf(cell: string): number | undefined {
  const digits = cell.normalize("NFKC").trim();
  const variant = Number.parseInt(digits || "0", 10);
  return /^(\d+([.,]0*)?)?$/.test(digits) && variant <= HIGHEST_VARIANT ? variant : undefined;
}

/** Headings made distinct, since passed-through columns are kept by heading. */
function distinct(headings: string[]): string[] {
  const seen = new Map<string, number>();
  return headings.map((heading) => {
    const count = (seen.get(heading) ?? 0) + 1;
    seen.set(heading, count);
    return count > 1 ? `${heading} (${count})` : heading;
  });
}

export function readSheet(rows: string[][], header: Header, parts: ReadonlySet<string>, text: Text): Intake {
  const headings = rows[header.row] as string[];
  const isFilled = (cell: string) => cell.trim() !== "";
  const length = rows.findLastIndex((row) => row.some(isFilled)) - header.row;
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

  const names = distinct(headings.map((heading) => heading.trim()));
  const warnings = nearMisses(headings, parts, text);
  const submissions: Submission[] = [];
  for (let index = header.row + 1; index < rows.length; index++) {
    const row = rows[index] as string[];
    if (!row.some(isFilled) || isSameRow(row, headings, header)) continue;
    // Past an unquoted separator every answer stands in the wrong column.
    const spill = row.slice(headings.length).find(isFilled);
    if (spill) throw new Error(text.spill(index + 1, spill.slice(0, 40)));

    const student = (row[header.student] ?? "").trim().normalize("NFC");
    if (NO_STUDENT.test(student)) {
      warnings.push(text.skippedRow(index + 1, student));
      continue;
    }
    if (!student) warnings.push(text.noName(index + 1));
    const variantCell = row[header.variant] ?? "";
    const variant = variantOf(variantCell);
    const answers = Array.from(header.parts, ([column, part]) => {
      const cell = (row[column] ?? "").trim();
      const obstacle =
        variant === undefined ? text.badVariant(variantCell) : DATE.test(cell) ? text.date(cell) : undefined;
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
  if (submissions.length === 0) warnings.push(text.noStudents);
  return { submissions, warnings };
}
