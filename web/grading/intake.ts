// Reads any file that a teacher hands over: a sheet, a workbook, a student's progress file, or a zip of those.
import type { Checker } from "../engine/checker";
import type { CourseRecord } from "../engine/courses";
import { explain } from "../engine/fault";
import { isFrom, parseProgress } from "../progress/file";
import type { Language } from "../text/language";
import { someOf } from "../text/some-of";
import { contentsOf, type InputFile, unpacked } from "./files";
import { findHeader, type Header, hasBareResponses } from "./header";
import { PartIds } from "./headings";
import { comparable, personNamed } from "./identity";
import { readSheet } from "./sheet";
import type { Intake, Text } from "./submission";
import { HEADER_DEPTH, type Table, textTable } from "./tables";

export interface Reading {
  checker: Pick<Checker, "parts">;
  text: Text;
  language: Language;
  /** For a sheet that is not Unicode; by default it is detected. */
  encoding?: string | undefined;
  /** A progress file from any other is pointed out. */
  course?: Pick<CourseRecord, "id" | "title"> | undefined;
}

/** What was read from one file. If it could not be read for certain, it has a failure and no submissions. */
export interface Source extends Intake {
  name: string;
  failure?: string;
}

function fromProgress(content: string, file: string, { checker: { parts }, text, language, course }: Reading): Intake {
  const progress = parseProgress(content, language);
  const { student, attempts } = progress;
  const known = attempts.filter(({ part }) => parts.has(part)).sort((a, b) => a.time - b.time);
  const unknown = new Set(attempts.map(({ part }) => part).filter((part) => !parts.has(part)));
  const answers = known.map(({ part, answer, variant }) => ({ part, text: answer, variant, entered: true }));
  const person = personNamed((student || file.replace(/^.*[/\\]|\.json$/gi, "")).normalize("NFC"));
  // Two exports of one record begin with the same attempt.
  for (const { id, time } of known.slice(0, 1)) person.keys.push(`record ${id} ${time} ${comparable(student)}`);
  const begun = new Set(known.map(({ part }) => parts.get(part)?.exercise));
  return {
    submissions: [{ person, others: [], answers: () => answers, time: known.at(-1)?.time }],
    parts: [...parts].filter(([, { exercise }]) => begun.has(exercise)).map(([id]) => id),
    warnings: [
      ...(course && !isFrom(progress, course) ? [text.otherCourse(progress.course.title)] : []),
      ...[...unknown].map(text.unknownPart),
    ],
  };
}

/** Reads every visible tab that has a header, and gives undefined if none has. */
export function readTables(
  tables: Table[],
  headerOf: (rows: string[][]) => Header | undefined,
  ids: PartIds,
  text: Text,
): Intake | undefined {
  const headed = tables.map((table) => ({ table, header: headerOf(table.rows.slice(0, HEADER_DEPTH)) }));
  if (!headed.some(({ table, header }) => header && !table.hidden)) {
    const hidden = headed.find(({ header }) => header);
    if (hidden) throw new Error(text.hiddenTab(hidden.table.name));
    return undefined;
  }
  const intakes = headed.map(({ table, header }): Intake => {
    if (header && !table.hidden) return readSheet(table, header, ids, text);
    const skipped = header ? text.hiddenTab : text.skippedTab;
    return { submissions: [], parts: [], warnings: table.rows.length > 0 ? [skipped(table.name)] : [] };
  });
  return {
    submissions: intakes.flatMap(({ submissions }) => submissions),
    parts: intakes.flatMap(({ parts }) => parts),
    warnings: intakes.flatMap(({ warnings }) => warnings),
  };
}

function whyNoHeader(tables: Table[], ids: PartIds, text: Text): string {
  const rows = tables.flatMap((table) => table.rows.slice(0, 10).map((row) => row.slice(0, 50)));
  if (hasBareResponses(rows)) return text.noQuestions;
  const misspelt = rows.flat().filter((cell) => ids.within(cell).length !== 1);
  return [text.noHeader(someOf([...ids.all], 8)), ...ids.nearMisses(misspelt, text).slice(0, 3)].join("\n");
}

async function intakeOf(file: InputFile, reading: Reading): Promise<Intake> {
  const { checker, text, encoding } = reading;
  const { content, warnings } = await contentsOf(file, text, encoding);
  let intake: Intake | undefined;
  if (typeof content === "string" && (/^\s*\{/.test(content) || /\.json$/i.test(file.name))) {
    intake = fromProgress(content, file.name, reading);
  } else {
    const ids = new PartIds(new Set(checker.parts.keys()));
    const headerOf = (rows: string[][]) => findHeader(rows, ids);
    const tables = typeof content === "string" ? [textTable(content, headerOf, text)] : content;
    intake = readTables(tables, headerOf, ids, text);
    if (!intake) throw new Error(whyNoHeader(tables, ids, text));
  }
  return { ...intake, warnings: [...warnings, ...intake.warnings] };
}

/** A zip gives a source for each file in it. */
export async function readSources(file: InputFile, reading: Reading): Promise<Source[]> {
  const failed =
    ({ name }: InputFile) =>
    (error: unknown) => ({
      name,
      failure: explain(error, reading.language),
      submissions: [],
      parts: [],
      warnings: [],
    });
  try {
    const sources: Source[] = [];
    for (const each of await unpacked(file, reading.text))
      sources.push(await intakeOf(each, reading).then((intake) => ({ name: each.name, ...intake }), failed(each)));
    return sources;
  } catch (error) {
    return [failed(file)(error)];
  }
}
