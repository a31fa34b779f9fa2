// From the bytes of a sheet to rows of text.
import { unzipSync } from "fflate";
import Papa from "papaparse";
import readExcelFile from "read-excel-file/universal";
import { SHEET_LIMITS, type Text } from "./submission";

export interface Table {
  name: string;
  rows: string[][];
}

/** How far down a header may stand, below titles and empty rows. */
export const HEADER_DEPTH = 100;

function cellText(cell: unknown): string {
  if (cell instanceof Date)
    return Number.isNaN(cell.getTime()) ? "####" : cell.toISOString().replace(/T00:00:00.*|\.\d+Z/, "");
  // Excel itself shows 15 digits; past them is only the dust of binary fractions.
  return typeof cell === "number" ? String(Number(cell.toPrecision(15))) : String(cell ?? "");
}

export async function workbookTables(bytes: Uint8Array, text: Text): Promise<Table[]> {
  let unpacked = 0;
  try {
    const measure = ({ originalSize }: { originalSize: number }) => {
      unpacked += originalSize;
      return false;
    };
    unzipSync(bytes, { filter: measure });
    if (unpacked <= SHEET_LIMITS.unpackedMegabytes * 2 ** 20) {
      const sheets = await readExcelFile(new Uint8Array(bytes).buffer);
      return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(cellText)) }));
    }
  } catch (error) {
    throw new Error(text.unreadable((error as Error).message));
  }
  throw new Error(text.tooLarge(SHEET_LIMITS.unpackedMegabytes));
}

/** The separator is the one under which a header appears. Counting them would be misled by answers like "B, C, A". */
export function textTable(content: string, hasHeader: (rows: string[][]) => boolean, text: Text): Table {
  const lines = content.replace(/\r\n?/g, "\n");
  const parse = (delimiter: string, preview: number) =>
    Papa.parse<string[]>(lines, { delimiter, newline: "\n", preview });
  const delimiter = [",", "\t", ";", "|"].find((candidate) => hasHeader(parse(candidate, HEADER_DEPTH).data));
  const { data, errors } = parse(delimiter ?? ",", delimiter ? SHEET_LIMITS.rows + HEADER_DEPTH + 2 : HEADER_DEPTH);
  const broken = errors.find(({ type }) => type === "Quotes");
  if (broken) throw new Error(text.openQuote((broken.row ?? 0) + 1));
  return { name: "", rows: data };
}
