// Tells a marks file that `output.ts` wrote from anything else, which must not be replaced.
import { grading as en } from "../text/en/grading";
import { grading as ko } from "../text/ko/grading";
import { decode } from "./decode";
import { partHeadings } from "./report";
import type { Text } from "./submission";
import { textTable } from "./tables";
import { workbookTables } from "./workbook";

function isMarksHeader(header: string[] = [], text: Text): boolean {
  const score = header.lastIndexOf(text.columns.score);
  const rest = header.slice(score + 1);
  const expected = rest.filter((_, i) => i % 3 === 0).flatMap((part) => partHeadings(part, text));
  return header[0] === text.columns.student && score > 0 && rest.length > 0 && rest.join("\n") === expected.join("\n");
}

export async function isMarksFile(bytes: Uint8Array, kind: "csv" | "xlsx"): Promise<boolean> {
  try {
    const tables = kind === "xlsx" ? await workbookTables(bytes, en) : [textTable(decode(bytes).text, () => false, en)];
    const names = tables.map(({ name }) => name).join();
    return [ko, en].some(
      (text) =>
        isMarksHeader(tables[0]?.rows[0], text) && (kind === "csv" || names === Object.values(text.tabs).join()),
    );
  } catch {
    return false;
  }
}
