// Gathers each student's rows and files.
import { someOf } from "../text/some-of";
import { comparable } from "./identity";
import type { Person, Submission, Text } from "./submission";

export interface Student extends Pick<Person, "student" | "name" | "id"> {
  /** Oldest first. */
  submissions: Submission[];
}

/** The name, with the id where that tells more. */
export function nameOf({ name, id }: Pick<Person, "name" | "id">): string {
  return name && id ? `${name} (${id})` : name || id;
}

/** Two student numbers are two people. So are two names with two addresses, of whom one has mistyped a number. */
function areTwo(one: Person, other: Person): boolean {
  const differ = (key: "number" | "name" | "email") =>
    one[key] !== "" && other[key] !== "" && comparable(one[key]) !== comparable(other[key]);
  return differ("number") || (differ("name") && differ("email"));
}

function groupsOf(submissions: Submission[]): Submission[][] {
  interface Group {
    person: Person;
    members: Submission[];
  }
  const byKey = new Map<string, Group>();
  const groupOf = new Map<Submission, Group>();
  // Those with most keys go first, since they are what links a sheet of numbers to a sheet of addresses.
  for (const submission of [...submissions].sort((a, b) => b.person.keys.length - a.person.keys.length)) {
    const { person } = submission;
    const fits = (group?: Group) => group && !areTwo(group.person, person);
    const group = person.keys.map((key) => byKey.get(key)).find(fits) ?? { person, members: [] };
    if (person.number && !group.person.number) group.person = person;
    for (const key of person.keys) if (!byKey.has(key)) byKey.set(key, group);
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
  const [holders, sharers] = [new Map<string, Student>(), new Set<string>()];
  const seen = new Map<string, Student>();
  const students = groupsOf(all).map((group): Student => {
    const people = group.map(({ person }) => person);
    const names = [...new Map(people.filter(({ name }) => name).map(({ name }) => [comparable(name), name])).values()];
    const id = (people.find(({ number }) => number) ?? people.find((person) => person.id))?.id ?? "";
    // Every name stays in sight, since the id may be mistyped.
    const name = names.slice(0, 5).join(" / ");
    const student = { student: people[0]?.student ?? "", name, id, submissions: inOrder(group) };
    if (group.length > 1) merged.push(nameOf(student));
    if (names.length > 1) notes.push(text.severalNames(id, someOf(names)));
    const other = seen.get(comparable(student.name));
    if (student.name && other && !(other.id && id && other.id !== id)) namesakes.add(student.name);
    seen.set(comparable(student.name), student);
    const holder = holders.get(id);
    if (holder && name && holder.name !== name && people[0]?.number) sharers.add(nameOf(holder)).add(nameOf(student));
    holders.set(id, student);
    return student;
  });
  if (sharers.size > 0) notes.push(text.sharers(someOf([...sharers])));
  if (namesakes.size > 0) notes.unshift(text.namesakes(someOf([...namesakes])));
  if (merged.length > 0) notes.unshift(text.merged(someOf(merged, 10)));
  return { students, notes };
}
