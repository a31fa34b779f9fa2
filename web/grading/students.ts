// Gathers each student's rows and files.
import { someOf } from "../text/some-of";
import { comparable } from "./identity";
import type { Person, Submission, Text } from "./submission";

export interface Student extends Pick<Person, "student" | "name" | "id"> {
  /** Oldest first. */
  submissions: Submission[];
}

function groupsOf(submissions: Submission[]): Submission[][] {
  interface Group {
    number: string;
    members: Submission[];
  }
  const byKey = new Map<string, Group>();
  const groupOf = new Map<Submission, Group>();
  // Those with most keys go first, since they are what links a sheet of numbers to a sheet of addresses.
  for (const submission of [...submissions].sort((a, b) => b.person.keys.length - a.person.keys.length)) {
    const { keys, number } = submission.person;
    const fits = (group?: Group) => group && (!group.number || !number || group.number === number);
    const group = keys.map((key) => byKey.get(key)).find(fits) ?? { number, members: [] };
    group.number ||= number;
    for (const key of keys) if (!byKey.has(key)) byKey.set(key, group);
    groupOf.set(submission, group);
  }
  const groups = new Set<Submission[]>();
  for (const submission of submissions) {
    const { members } = groupOf.get(submission) as Group;
    groups.add(members);
    members.push(submission);
  }
  return [...groups];
}

/** Those without a time stay where they were given. */
function inOrder(submissions: Submission[]): Submission[] {
  const timed = submissions.filter(({ time }) => time !== undefined).sort((a, b) => (a.time ?? 0) - (b.time ?? 0));
  let next = 0;
  return submissions.map((each) => (each.time === undefined ? each : (timed[next++] as Submission)));
}

/** In the order of their first rows, with notes on who was merged and who was not. */
export function studentsOf(all: Submission[], text: Text): { students: Student[]; notes: string[] } {
  const notes: string[] = [];
  const [merged, namesakes] = [[] as string[], new Set<string>()];
  const seen = new Map<string, Student>();
  const students = groupsOf(all).map((group): Student => {
    const people = group.map(({ person }) => person);
    const names = [...new Map(people.filter(({ name }) => name).map(({ name }) => [comparable(name), name])).values()];
    const id = (people.find(({ number }) => number) ?? people.find((person) => person.id))?.id ?? "";
    const student = { student: people[0]?.student ?? "", name: names[0] ?? "", id, submissions: inOrder(group) };
    if (group.length > 1) merged.push(student.student);
    if (names.length > 1) notes.push(text.severalNames(id, someOf(names)));
    const other = seen.get(comparable(student.name));
    if (student.name && other && !(other.id && id && other.id !== id)) namesakes.add(student.name);
    seen.set(comparable(student.name), student);
    return student;
  });
  if (namesakes.size > 0) notes.unshift(text.namesakes(someOf([...namesakes])));
  if (merged.length > 0) notes.unshift(text.merged(someOf(merged)));
  return { students, notes };
}
