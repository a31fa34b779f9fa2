// Reads a list of students, in any form that a sheet of answers may have.
import { variantOf } from "./cells";
import { contentsOf, type InputFile, unpacked } from "./files";
import { findRosterHeader } from "./header";
import { PartIds, roleOf } from "./headings";
import { readTables } from "./intake";
import { studentsOf } from "./students";
import type { Submission, Text } from "./submission";
import { type Table, textTable } from "./tables";

export interface Enrolled {
  name: string;
  id: string;
  /** Their class or section, by the roster's own headings. */
  groups: [heading: string, cell: string][];
  /** If the roster gives one. */
  variant: number | undefined;
}

/** A bare list needs no header. */
function headed(table: Table): Table {
  const isList = table.rows.every((row) => row.slice(1).every((cell) => cell.trim() === ""));
  return isList && table.rows.some(([cell]) => cell?.trim()) ? { ...table, rows: [["student"], ...table.rows] } : table;
}

export async function readRoster(
  file: InputFile,
  text: Text,
  encoding: string | undefined,
): Promise<{ roster: Enrolled[]; warnings: string[] }> {
  const [submissions, warnings] = [[] as Submission[][], [] as string[]];
  const read = (tables: Table[]) => readTables(tables, findRosterHeader, new PartIds(new Set()), text);
  for (const each of await unpacked(file, text)) {
    const { content, warnings: own } = await contentsOf(each, text, encoding);
    const tables = typeof content === "string" ? [textTable(content, findRosterHeader, text)] : content;
    const intake = read(tables) ?? read(tables.map(headed));
    if (!intake) throw new Error(text.noRosterHeader);
    submissions.push(intake.submissions.filter(({ person }) => person.student));
    warnings.push(...own, ...intake.warnings);
  }
  const roster = studentsOf(submissions.flat(), text).students.map(({ student, name, id, submissions: rows }) => {
    const names = new Set(rows.map(({ person }) => person.name).filter(Boolean));
    if (names.size > 1) throw new Error(text.sharedId(id, [...names].join(", ")));
    const [{ others, variant: cell = "" }] = rows as [Submission];
    const variant = variantOf(cell);
    if (variant === undefined) throw new Error(text.rosterVariant(student, cell));
    const groups = others.filter(([heading]) => roleOf(heading) === "group");
    return { name, id, groups, variant: cell.trim() === "" ? undefined : variant };
  });
  if (roster.length === 0) throw new Error(text.noStudents);
  return { roster, warnings };
}
