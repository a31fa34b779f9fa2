// Reads any file that a teacher hands over: a sheet, a workbook or a student's progress file.
import { parseProgress } from "../progress/file";
import type { Language } from "../text/language";
import { decode } from "./decode";
import { findHeader, nearMisses } from "./header";
import { readSheet } from "./sheet";
import { type Intake, SHEET_LIMITS, type Text } from "./submission";
import { HEADER_DEPTH, type Table, textTable, workbookTables } from "./tables";

export interface InputFile {
  name: string;
  size: number;
  bytes(): Promise<Uint8Array>;
}

function fromProgress(
  content: string,
  name: string,
  parts: ReadonlySet<string>,
  text: Text,
  language: Language,
): Intake {
  const { student, attempts } = parseProgress(content, language);
  const known = attempts.filter(({ part }) => parts.has(part)).sort((a, b) => a.time - b.time);
  const unknown = new Set(attempts.map(({ part }) => part).filter((part) => !parts.has(part)));
  const answers = known.map(({ part, answer, variant }) => ({ part, text: answer, variant }));
  return {
    submissions: [
      { student: student || name.replace(/^.*[/\\]|\.json$/gi, "").normalize("NFC"), others: new Map(), answers },
    ],
    warnings: [...unknown].map(text.unknownPart),
  };
}

function fromTables(tables: Table[], parts: ReadonlySet<string>, text: Text): Intake {
  const intakes = tables.map(({ rows }) => {
    const header = findHeader(rows.slice(0, HEADER_DEPTH), parts);
    return header && readSheet(rows, header, parts, text);
  });
  if (!intakes.some(Boolean)) {
    const cells = tables.flatMap(({ rows }) => rows.slice(0, 10).flatMap((row) => row.slice(0, 50)));
    throw new Error([text.noHeader([...parts].join(", ")), ...nearMisses(cells, parts, text).slice(0, 3)].join("\n"));
  }
  return {
    submissions: intakes.flatMap((intake) => intake?.submissions ?? []),
    warnings: tables.flatMap(
      ({ name, rows }, i) => intakes[i]?.warnings ?? (rows.length > 0 ? [text.skippedTab(name)] : []),
    ),
  };
}

export async function readInput(
  file: InputFile,
  parts: ReadonlySet<string>,
  text: Text,
  language: Language,
): Promise<Intake> {
  if (file.size > SHEET_LIMITS.megabytes * 2 ** 20) throw new Error(text.tooLarge(SHEET_LIMITS.megabytes));
  const bytes = await file.bytes();
  const signature = String.fromCharCode(...bytes.subarray(0, 4));
  if (signature === "\xd0\xcf\x11\xe0") throw new Error(text.oldExcel);
  if (signature === "PK\x03\x04") return fromTables(await workbookTables(bytes, text), parts, text);
  const content = decode(bytes);
  if (/^\s*\{/.test(content) || /\.json$/i.test(file.name))
    return fromProgress(content, file.name, parts, text, language);
  return fromTables([textTable(content, (rows) => findHeader(rows, parts) !== undefined, text)], parts, text);
}
