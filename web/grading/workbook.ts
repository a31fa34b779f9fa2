// From the bytes of an xlsx file to rows of text.
import { strFromU8, type UnzipFileInfo, unzipSync } from "fflate";
import type { Sheet } from "hucre";
import { readXlsx } from "hucre/xlsx";
import { NO_VALUE } from "./cells";
import { SHEET_LIMITS, type Text } from "./submission";
import { HEADER_DEPTH, type Table } from "./tables";

interface Extent {
  rows: number;
  columns: number;
  /** The letters of the last column. */
  last: string;
  /** Whether some formula has no value at all, which the reader does not tell from an empty text. */
  uncalculated: boolean;
}

function cellText(cell: unknown): string {
  if (cell instanceof Date)
    return Number.isNaN(cell.getTime()) ? "####" : cell.toISOString().replace(/T00:00:00.*|\.\d+Z/, "");
  // Excel itself shows 15 digits; past them is only the dust of binary fractions.
  return typeof cell === "number" ? String(Number(cell.toPrecision(15))) : String(cell ?? "");
}

/** How far the cells with content reach. The reader fills in every cell up to the furthest, styled or not. */
function extentOf(sheet: Uint8Array): Extent {
  const xml = strFromU8(sheet);
  const extent = { rows: 0, columns: 0, last: "A", uncalculated: /[/:]f>\s*<\/(\w+:)?c>/.test(xml) };
  const cells = /[<:]c\s[^<>]{0,200}?\br=["']([A-Z]+)(\d+)["'][^<>]{0,200}(?<!\/)>(?!<\/)/g;
  for (const [, letters = "", row] of xml.matchAll(cells)) {
    const columns = [...letters].reduce((column, letter) => 26 * column + letter.charCodeAt(0) - 64, 0);
    extent.rows = Math.max(extent.rows, Number(row));
    if (columns > extent.columns) Object.assign(extent, { columns, last: letters });
  }
  return extent;
}

function isTooLarge({ rows, columns }: Extent): boolean {
  return (
    rows > SHEET_LIMITS.rows + HEADER_DEPTH || columns > SHEET_LIMITS.columns || rows * columns > SHEET_LIMITS.cells
  );
}

function tableOf(
  { name, rows: values, cells = new Map(), merges = [], hidden, veryHidden }: Sheet,
  uncalculated: boolean,
): Table {
  const rows = values.map((row) => row.map(cellText));
  // The formula is often just what the student typed, which the teacher will want to read.
  for (const [place, { value, formula }] of cells) {
    const [row = 0, column = 0] = place.split(",").map(Number);
    const shown = value === null || (value === "" && uncalculated) ? NO_VALUE : String(value);
    if (formula !== undefined && shown.startsWith("#") && rows[row]) rows[row][column] = `${shown} (=${formula})`;
  }
  // A merged number speaks for all its cells. Merged words do only downwards: sideways they are a title or a heading.
  let budget = SHEET_LIMITS.cells;
  for (const { startRow, endRow, startCol, endCol } of merges) {
    const value = rows[startRow]?.[startCol];
    const end = 1 + (/^\d+$/.test(value ?? "") ? endCol : startCol);
    for (const row of value && budget > 0 ? rows.slice(startRow, endRow + 1) : []) {
      row.fill(value as string, startCol, end);
      budget -= Math.min(end, row.length) - startCol;
    }
  }
  return { name, rows, hidden: Boolean(hidden || veryHidden) };
}

export async function workbookTables(bytes: Uint8Array, text: Text): Promise<Table[]> {
  let unpacked = 0;
  const fits = () => unpacked <= SHEET_LIMITS.unpackedMegabytes * 2 ** 20;
  const isSheet = ({ name, originalSize }: UnzipFileInfo) => {
    unpacked += originalSize;
    return fits() && name.includes("worksheets/");
  };
  try {
    const extents = Object.values(unzipSync(bytes, { filter: isSheet })).map(extentOf);
    if (fits() && !extents.some(isTooLarge)) {
      const rows = Math.max(0, ...extents.map((extent) => extent.rows));
      const [widest] = extents.sort((a, b) => b.columns - a.columns);
      // Cells need not give their places, and then none can be far away.
      const bounds = rows > 0 ? { range: `A1:${widest?.last}${rows}` } : {};
      const uncalculated = extents.some((extent) => extent.uncalculated);
      return (await readXlsx(bytes, bounds)).sheets.map((sheet) => tableOf(sheet, uncalculated));
    }
  } catch (error) {
    throw new Error(text.unreadable((error as Error).message));
  }
  throw new Error(fits() ? text.tooMany(SHEET_LIMITS) : text.tooLarge(SHEET_LIMITS.unpackedMegabytes));
}
