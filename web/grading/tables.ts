// From the bytes of a sheet to rows of text.
import { strFromU8, type UnzipFileInfo, unzipSync } from "fflate";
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

/** The reader fills in every cell up to the furthest, so one stray value far away would exhaust the memory. */
function isTooWide(sheet: Uint8Array): boolean {
  const xml = strFromU8(sheet);
  let [rows, columns] = [/[<:]row\s[^<>]{0,200}?\br=["']\d{8}/.test(xml) ? Infinity : 0, 0];
  for (const [, letters = "", row] of xml.matchAll(
    /[<:]c\s[^<>]{0,200}?\br=["']([A-Z]+)(\d+)["'][^<>]{0,200}(?<!\/)>/g,
  )) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((column, letter) => 26 * column + letter.charCodeAt(0) - 64, 0),
    );
  }
  return (
    rows > SHEET_LIMITS.rows + HEADER_DEPTH || columns > SHEET_LIMITS.columns || rows * columns > SHEET_LIMITS.cells
  );
}

export async function workbookTables(bytes: Uint8Array, text: Text): Promise<Table[]> {
  let unpacked = 0;
  const fits = () => unpacked <= SHEET_LIMITS.unpackedMegabytes * 2 ** 20;
  const isSheet = ({ name, originalSize }: UnzipFileInfo) => {
    unpacked += originalSize;
    return fits() && name.includes("worksheets/");
  };
  let tooWide: boolean;
  try {
    tooWide = Object.values(unzipSync(bytes, { filter: isSheet })).some(isTooWide);
    if (fits() && !tooWide) {
      const sheets = await readExcelFile(new Uint8Array(bytes).buffer);
      return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(cellText)) }));
    }
  } catch (error) {
    throw new Error(text.unreadable((error as Error).message));
  }
  throw new Error(tooWide ? text.tooMany(SHEET_LIMITS) : text.tooLarge(SHEET_LIMITS.unpackedMegabytes));
}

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
