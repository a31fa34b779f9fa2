// From a file that a teacher hands over to its text or its tables.
import { type UnzipFileInfo, unzipSync } from "fflate";
import { decode } from "./decode";
import { SHEET_LIMITS, type Text } from "./submission";
import type { Table } from "./tables";
import { workbookTables } from "./workbook";

export interface InputFile {
  name: string;
  size: number;
  bytes(): Promise<Uint8Array>;
}

const ZIP = "PK\x03\x04";
/** Folders, and what macOS, Windows and an open Excel leave in them. */
const CLUTTER = /\/$|(^|\/)(\.|~\$|__MACOSX\/|thumbs\.db$|desktop\.ini$)/i;

function signatureOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, 4));
}

/** The files in a zip, or else the file itself. A workbook is a zip too, and stays whole. */
export async function unpacked(file: InputFile, text: Text): Promise<InputFile[]> {
  const { megabytes, unpackedMegabytes } = SHEET_LIMITS;
  if (file.size > megabytes * 2 ** 20) throw new Error(text.tooLarge(megabytes));
  const bytes = await file.bytes();
  const itself = [{ ...file, bytes: async () => bytes }];
  if (signatureOf(bytes) !== ZIP) return itself;
  const unzip = (filter: (entry: UnzipFileInfo) => boolean) => {
    try {
      return Object.entries(unzipSync(bytes, { filter }));
    } catch (error) {
      throw new Error(text.unreadable((error as Error).message));
    }
  };
  const entries: UnzipFileInfo[] = [];
  unzip((entry) => entries.push(entry) < 0);
  if (entries.reduce((sum, { originalSize }) => sum + originalSize, 0) > unpackedMegabytes * 2 ** 20)
    throw new Error(text.tooLarge(unpackedMegabytes));
  if (entries.some(({ name }) => /^(\[Content_Types\]\.xml$|mimetype$|xl\/)/.test(name))) return itself;
  const inside = unzip(({ name }) => !CLUTTER.test(name));
  if (inside.length === 0) throw new Error(text.emptyZip);
  return inside.map(([name, own]) => ({ name: `${file.name}/${name}`, size: own.length, bytes: async () => own }));
}

/** Of one of the files that `unpacked` gave. */
export async function contentsOf(
  file: InputFile,
  text: Text,
  encoding: string | undefined,
): Promise<{ content: string | Table[]; warnings: string[] }> {
  const bytes = await file.bytes();
  if (signatureOf(bytes) === "\xd0\xcf\x11\xe0") throw new Error(text.oldExcel);
  if (signatureOf(bytes) === ZIP) return { content: await workbookTables(bytes, text), warnings: [] };
  const { text: content, legacy } = decode(bytes, encoding);
  return { content, warnings: legacy ? [text.readAs(legacy)] : [] };
}
