// Reads a list of students, in any form that a sheet of answers may have.
import { variantOf } from "./cells";
import { contentsOf, type InputFile, unpacked } from "./files";
import { findRosterHeader } from "./header";
import { namesStudent, PartIds, plain, roleOf } from "./headings";
import { readTables } from "./intake";
import { studentsOf } from "./students";
import type { Submission, Text } from "./submission";
import { HEADER_DEPTH, type Table, textTable } from "./tables";

export interface Enrolled {
  name: string;
  id: string;
  /** Their class or section, by the roster's own headings. */
  groups: [heading: string, cell: string][];
  /** If the roster gives one. */
  variant: number | undefined;
}

const isFilled = (cell: string) => cell.trim() !== "";

/** A bare list of names, of ids or of both needs no header. */
function headed(table: Table): Table {
  const rows = table.rows.filter((row) => row.some(isFilled));
  const isId = (cell = "") => /^\s*[a-z]?\d{4,}\s*$/i.test(cell);
  const header = [["student"], ["student id", "name"], ["name", "student id"]].find((headings) =>
    rows.every(
      (row) =>
        !row.slice(headings.length).some(isFilled) &&
        headings.every((heading, i) => heading === "student" || isId(row[i]) === (heading === "student id")),
    ),
  );
  return header && rows.length > 0 ? { ...table, rows: [header, ...table.rows] } : table;
}

/** A list that goes on in a second block of the same columns, to fit on a page, becomes one block. */
function unstacked(table: Table): Table {
  const header = findRosterHeader(table.rows.slice(0, HEADER_DEPTH));
  if (!header) return table;
  const headings = header.headings.map(plain);
  const first = headings.findIndex(isFilled);
  const starts = [...headings.keys()].filter((column) => headings[column] === headings[first]);
  const blocks = starts.map((start, i) => (row: string[]) => row.slice(start, starts[i + 1]));
  if (blocks.length < 2 || !blocks.every((block) => block(headings).some(namesStudent))) return table;
  const body = table.rows.slice(header.end);
  return { ...table, rows: [header.headings.slice(first, starts[1]), ...blocks.flatMap((block) => body.map(block))] };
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
    const intake = read(tables.map(unstacked)) ?? read(tables.map(headed));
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
