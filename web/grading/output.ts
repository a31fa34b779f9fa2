// Tables as files that Excel opens as they are.
import { writeXlsxStreamSheets } from "hucre/xlsx";
import Papa from "papaparse";
import { NOT_TEXT } from "./cells";
import type { MarkedClass } from "./marks";
import { marksTable, type Row, reviewTable, summaryTable } from "./report";

/** Line by line. The byte order mark tells Korean Excel that it is UTF-8. */
export function* csvOf(rows: Iterable<Row>): Generator<string> {
  yield "\ufeff";
  for (const row of rows) yield `${Papa.unparse([row], { escapeFormulae: NOT_TEXT })}\r\n`;
}

function* withoutBlanks(rows: Iterable<Row>): Generator<(Row[number] | null)[]> {
  for (const row of rows) yield row.map((cell) => (cell === "" ? null : cell));
}

/** Every cell is text or a number, so ids keep their leading zeros and nothing runs. */
export async function marksWorkbook(marked: MarkedClass): Promise<Uint8Array> {
  const { tabs } = marked.text;
  const tables = [
    [tabs.marks, marksTable(marked)],
    [tabs.review, reviewTable(marked)],
    [tabs.summary, summaryTable(marked)],
  ] as const;
  const freezePane = { rows: 1, columns: 1 };
  const stream = writeXlsxStreamSheets(tables.map(([name, rows]) => ({ name, rows: withoutBlanks(rows), freezePane })));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
