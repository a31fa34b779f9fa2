// Tells the tables that our commands wrote from anything else, which must not be replaced.
import { gradingIn } from "text:grading";
import { LANGUAGES } from "../text/language";
import { decode } from "./decode";
import { partHeadings } from "./report";
import type { Text } from "./submission";
import { type Table, textTable } from "./tables";
import { workbookTables } from "./workbook";

function csvTable(bytes: Uint8Array): Table {
  return textTable(decode(bytes).text, () => undefined, gradingIn("en"));
}

function isMarksHeader(header: string[] = [], text: Text): boolean {
  const score = header.lastIndexOf(text.columns.score);
  const rest = header.slice(header[score + 1] === text.columns.outOf ? score + 2 : score + 1);
  const expected = rest.filter((_, i) => i % 3 === 0).flatMap((part) => partHeadings(part, text));
  return header[0] === text.columns.student && score > 0 && rest.length > 0 && rest.join("\n") === expected.join("\n");
}

/** Whether a row says that the teacher ruled on it, which `grade` could not make again. */
function hasRulings({ rows }: Table, text: Text): boolean {
  return rows.some((row) => row.includes(text.ruled));
}

export async function isMarksFile(bytes: Uint8Array, kind: "csv" | "xlsx"): Promise<boolean> {
  const tables = kind === "xlsx" ? await workbookTables(bytes, gradingIn("en")) : [csvTable(bytes)];
  const [first] = tables;
  const names = tables.map(({ name }) => name).join();
  const hasTabs = (text: Text) => kind === "csv" || names === Object.values(text.tabs).join();
  return LANGUAGES.map(gradingIn).some(
    (text) => first && isMarksHeader(first.rows[0], text) && hasTabs(text) && !hasRulings(first, text),
  );
}

/** The sheet that comes with worksheets, before any answer has been typed into it. */
export function isEmptyAnswerSheet(bytes: Uint8Array): boolean {
  const [header = [], ...rows] = csvTable(bytes).rows;
  const variants = LANGUAGES.map((language) => gradingIn(language).columns.variant);
  const first = 1 + header.findIndex((heading) => variants.includes(heading));
  return first > 1 && first < header.length && rows.every((row) => row.slice(first).every((cell) => cell === ""));
}
