// Tables as files that Excel opens as they are.
import { writeXlsx } from "hucre/xlsx";
import Papa from "papaparse";
import { NOT_TEXT } from "./cells";
import type { MarkedClass } from "./marks";
import { marksTable, type Row, reviewTable, summaryTable } from "./report";

/** Line by line. The byte order mark tells Korean Excel that it is UTF-8. */
export function* csvOf(rows: Iterable<Row>): Generator<string> {
  yield "\ufeff";
  for (const row of rows) yield `${Papa.unparse([row], { escapeFormulae: NOT_TEXT })}\r\n`;
}

/** Every cell is text or a number, so ids keep their leading zeros and nothing runs. */
export async function marksWorkbook(marked: MarkedClass): Promise<Uint8Array> {
  const { tabs } = marked.text;
  const withoutBlanks = (row: Row) => row.map((cell) => (cell === "" ? null : cell));
  const tables = [
    [tabs.marks, marksTable(marked)],
    [tabs.review, reviewTable(marked)],
    [tabs.summary, summaryTable(marked)],
  ] as const;
  const freezePane = { rows: 1, columns: 1 };
  return writeXlsx({
    sheets: tables.map(([name, rows]) => ({ name, rows: Array.from(rows, withoutBlanks), freezePane })),
  });
}
