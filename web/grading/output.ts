// The marks as files that Excel opens as they are.
import { writeXlsx } from "hucre/xlsx";
import Papa from "papaparse";
import type { MarkedClass } from "./marks";
import { marksTable, type Rows, reviewTable, summaryTable } from "./report";

/** What a spreadsheet would run as a formula or turn into a date. A plain negative number is neither. */
const NOT_TEXT = /^(?!-\d*\.?\d+$)\s*[=+\-@＝＋－＠]|^[\t\r]|^\d\d?[-/]\d\d?$/;

/** The byte order mark tells Korean Excel that it is UTF-8. */
export function marksCsv(marked: MarkedClass): Blob {
  const rows = marksTable(marked);
  const chunks = ["\ufeff"];
  // A few rows at a time, because one string for a large class takes many times its size to build.
  for (let start = 0; start < rows.length; start += 200) {
    chunks.push(`${Papa.unparse(rows.slice(start, start + 200), { escapeFormulae: NOT_TEXT })}\r\n`);
  }
  return new Blob(chunks, { type: "text/csv" });
}

/** Every cell is text or a number, so ids keep their leading zeros and nothing runs. */
export async function marksWorkbook(marked: MarkedClass): Promise<Blob> {
  const { tabs } = marked.text;
  const withoutBlanks = (row: Rows[number]) => row.map((cell) => (cell === "" ? null : cell));
  const tables = [
    [tabs.marks, marksTable(marked)],
    [tabs.review, reviewTable(marked)],
    [tabs.summary, summaryTable(marked)],
  ] as const;
  const sheets = tables.map(([name, rows]) => ({ name, rows: rows.map(withoutBlanks), freezePane: { rows: 1 } }));
  return new Blob([new Uint8Array(await writeXlsx({ sheets }))]);
}
