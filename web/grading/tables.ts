// From the text of a CSV or TSV file to its rows.
import Papa from "papaparse";
import { SHEET_LIMITS, type Text } from "./submission";

export interface Table {
  name: string;
  rows: string[][];
  hidden?: boolean;
}

/** How far down a header may stand, below titles and empty rows. */
export const HEADER_DEPTH = 100;

/** The separator is the one under which a header appears. Counting them would be misled by answers like "B, C, A". */
export function textTable(content: string, hasHeader: (rows: string[][]) => boolean, text: Text): Table {
  const lines = content.replace(/\r\n?/g, "\n");
  const parse = (delimiter: string, preview: number) =>
    Papa.parse<string[]>(lines, { delimiter, newline: "\n", preview });
  const delimiter = [",", "\t", ";", "|"].find((candidate) => hasHeader(parse(candidate, HEADER_DEPTH).data));
  const { data, errors, meta } = parse(
    delimiter ?? ",",
    delimiter ? SHEET_LIMITS.rows + HEADER_DEPTH + 2 : HEADER_DEPTH,
  );
  // Excel pads a sheet with empty rows, which may be left unread; anything else may not.
  if (delimiter && /[^\s,;|]/.test(lines.slice(meta.cursor))) throw new Error(text.tooMany(SHEET_LIMITS));
  const broken = errors.find(({ type }) => type === "Quotes");
  if (broken) throw new Error(text.openQuote((broken.row ?? 0) + 1));
  return { name: "", rows: data };
}
