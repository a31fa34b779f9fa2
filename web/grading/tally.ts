// How each part went, counted by student.
import type { Exercise, Part } from "../engine/exercise";
import { isOfType, type Mark } from "./marker";
import { type MarkedClass, type MarkedStudent, outcomeOf } from "./marks";
import type { Text } from "./submission";

/** Every student is in one of these for each part. "Later" is right in the end, after a wrong answer. */
export const STANDINGS = ["first", "later", "incorrect", "invalid", "written", "blank"] as const;
export type Standing = (typeof STANDINGS)[number];

const COMMONEST = 3;

export interface Slip {
  /** What the slip is, where the exercise or the checker knows. */
  name: string;
  example: Mark;
  students: MarkedStudent[];
}

export interface Tally {
  exercise: Exercise;
  part: Part;
  /** Among the class's parts. */
  place: number;
  counts: Record<Standing, number>;
  slips: Slip[];
}

/** An answer that could not be read is no try. */
export function standingOf(student: MarkedStudent, place: number): Standing {
  const outcome = outcomeOf(student.marks[place]);
  if (outcome !== "correct") return outcome;
  const first = student.tries?.get(place)?.find(({ verdict }) => verdict !== "invalid");
  return first?.verdict === "incorrect" ? "later" : "first";
}

type Slips = Map<string | number, Slip>;

/** A known slip is one whatever the variant. Any other wrong answer goes by how it was read. */
function addSlip(slips: Slips, example: Mark, student: MarkedStudent, isChoice: boolean, text: Text): void {
  if (!example.error) return;
  const { slip, reason, reading } = example.error;
  const name = (text.slipKinds as Record<string, string>)[reason] ?? "";
  const key = slip ?? (name || `${isChoice || example.numbers} ${reading || example.answer}`);
  const group = slips.get(key);
  if (!group) slips.set(key, { name, example, students: [student] });
  else if (group.students.at(-1) !== student) group.students.push(student);
  // The question on show is variant 0.
  if (group && example.variant === 0 && group.example.variant !== 0) group.example = example;
}

function commonest(slips: Slips, exercise: Exercise, part: Part, { checker, language }: MarkedClass): Slip[] {
  const weight = ({ name, example, students }: Slip) =>
    students.length + (name !== "" || example.error?.slip !== undefined ? 0.5 : 0);
  const sorted = [...slips.values()].sort((a, b) => weight(b) - weight(a));
  return sorted.slice(0, COMMONEST).map((group) => {
    const { variant, error } = group.example;
    const feedback = part.slips[error?.slip ?? -1]?.feedback;
    return feedback ? { ...group, name: checker.examiner.variant(exercise, variant).text(feedback, language) } : group;
  });
}

/** The hardest first: by how few were right at the first try, and then in the end. Unread explanations come last. */
export function tallies(marked: MarkedClass): Tally[] {
  const { students, checker, text } = marked;
  const columns = marked.parts.map((id, place) => ({
    ...(checker.parts.get(id) as Pick<Tally, "exercise" | "part">),
    place,
    counts: { first: 0, later: 0, incorrect: 0, invalid: 0, written: 0, blank: 0 },
    slips: new Map() as Slips,
    isChoice: isOfType(checker, id, "choice"),
  }));
  // Student by student, which is how the marks lie in memory.
  for (const student of students) {
    for (const { place, counts, slips, isChoice } of columns) {
      counts[standingOf(student, place)]++;
      for (const mark of student.tries?.get(place) ?? [student.marks[place]])
        if (mark) addSlip(slips, mark, student, isChoice, text);
    }
  }
  const all = columns.map(({ exercise, part, place, counts, slips }): Tally => {
    return { exercise, part, place, counts, slips: commonest(slips, exercise, part, marked) };
  });
  const isUnread = (tally: Tally) => Number(!isScored(marked, tally));
  return all.sort(
    (a, b) => isUnread(a) - isUnread(b) || a.counts.first - b.counts.first || a.counts.later - b.counts.later,
  );
}

export function isScored({ checker }: MarkedClass, { part, counts }: Tally): boolean {
  return !isOfType(checker, part.id, "explain") || counts.first + counts.incorrect > 0;
}
