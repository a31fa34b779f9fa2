// From the text of a CSV or TSV file to its rows.
import Papa from "papaparse";
import type { Header } from "./header";
import { roleOf } from "./headings";
import { SHEET_LIMITS, type Text } from "./submission";

export interface Table {
  name: string;
  rows: string[][];
  hidden?: boolean;
}

/** How far down a header may stand, below titles and empty rows. */
export const HEADER_DEPTH = 100;

const DELIMITERS = [",", "\t", ";", "|"];

/** The separator is the one under which most headings make sense. Counting them would be misled by "B, C, A". */
export function textTable(content: string, headerOf: (rows: string[][]) => Header | undefined, text: Text): Table {
  const lines = content.replace(/\r\n?/g, "\n");
  // Its fast mode would split the whole file for each preview.
  const parse = (delimiter: string, preview: number) =>
    Papa.parse<string[]>(lines, { delimiter, newline: "\n", preview, fastMode: false });
  const senses = DELIMITERS.map((candidate) => {
    const header = headerOf(parse(candidate, HEADER_DEPTH).data);
    return header ? header.parts.size + header.responses.length + header.headings.filter(roleOf).length : 0;
  });
  const delimiter = DELIMITERS[senses.indexOf(Math.max(...senses))] as string;
  const { data, errors, meta } = parse(delimiter, SHEET_LIMITS.rows + HEADER_DEPTH + 2);
  // Excel pads a sheet with empty rows, which may be left unread; anything else may not.
  if (/[^\s,;|]/.test(lines.slice(meta.cursor))) throw new Error(text.tooMany(SHEET_LIMITS));
  const broken = errors.find(({ type }) => type === "Quotes");
  if (broken) throw new Error(text.openQuote((broken.row ?? 0) + 1));
  return { name: "", rows: data };
}
