// Reads any file that a teacher hands over: a sheet, a workbook or a student's progress file.
import type { CourseRecord } from "../engine/courses";
import { isFrom, parseProgress } from "../progress/file";
import type { Language } from "../text/language";
import { decode } from "./decode";
import { findHeader, nearMisses } from "./header";
import { readSheet } from "./sheet";
import { type Intake, SHEET_LIMITS, type Text } from "./submission";
import { HEADER_DEPTH, type Table, textTable } from "./tables";
import { workbookTables } from "./workbook";

export interface InputFile {
  name: string;
  size: number;
  bytes(): Promise<Uint8Array>;
}

function fromProgress(content: string, name: string, { parts, text, language, course }: Reading): Intake {
  const progress = parseProgress(content, language);
  const { student, attempts } = progress;
  const known = attempts.filter(({ part }) => parts.has(part)).sort((a, b) => a.time - b.time);
  const unknown = new Set(attempts.map(({ part }) => part).filter((part) => !parts.has(part)));
  const answers = known.map(({ part, answer, variant }) => ({ part, text: answer, variant, entered: true }));
  return {
    submissions: [
      { student: student || name.replace(/^.*[/\\]|\.json$/gi, "").normalize("NFC"), others: new Map(), answers },
    ],
    warnings: [
      ...(course && !isFrom(progress, course) ? [text.otherCourse(progress.course.title)] : []),
      ...[...unknown].map(text.unknownPart),
    ],
  };
}

function fromTables(tables: Table[], parts: ReadonlySet<string>, text: Text): Intake {
  const headed = tables.map((table) => ({ table, header: findHeader(table.rows.slice(0, HEADER_DEPTH), parts) }));
  if (!headed.some(({ table, header }) => header && !table.hidden)) {
    const hidden = headed.find(({ header }) => header);
    if (hidden) throw new Error(text.hiddenTab(hidden.table.name));
    const cells = tables.flatMap(({ rows }) => rows.slice(0, 10).flatMap((row) => row.slice(0, 50)));
    throw new Error([text.noHeader([...parts].join(", ")), ...nearMisses(cells, parts, text).slice(0, 3)].join("\n"));
  }
  const intakes = headed.map(({ table, header }): Intake => {
    if (header && !table.hidden) return readSheet(table, header, parts, text);
    const skipped = header ? text.hiddenTab : text.skippedTab;
    return { submissions: [], warnings: table.rows.length > 0 ? [skipped(table.name)] : [] };
  });
  return {
    submissions: intakes.flatMap(({ submissions }) => submissions),
    warnings: intakes.flatMap(({ warnings }) => warnings),
  };
}

export interface Reading {
  parts: ReadonlySet<string>;
  text: Text;
  language: Language;
  /** For a sheet that is not Unicode; by default it is detected. */
  encoding?: string | undefined;
  /** A progress file from any other is pointed out. */
  course?: Pick<CourseRecord, "id" | "title"> | undefined;
}

export async function readInput(file: InputFile, reading: Reading): Promise<Intake> {
  const { parts, text, encoding } = reading;
  if (file.size > SHEET_LIMITS.megabytes * 2 ** 20) throw new Error(text.tooLarge(SHEET_LIMITS.megabytes));
  const bytes = await file.bytes();
  const signature = String.fromCharCode(...bytes.subarray(0, 4));
  if (signature === "\xd0\xcf\x11\xe0") throw new Error(text.oldExcel);
  if (signature === "PK\x03\x04") return fromTables(await workbookTables(bytes, text), parts, text);
  const { text: content, legacy } = decode(bytes, encoding);
  const intake =
    /^\s*\{/.test(content) || /\.json$/i.test(file.name)
      ? fromProgress(content, file.name, reading)
      : fromTables([textTable(content, (rows) => findHeader(rows, parts) !== undefined, text)], parts, text);
  if (legacy) intake.warnings.unshift(text.readAs(legacy));
  return intake;
}
