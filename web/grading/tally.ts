// How each part went, counted by student.
import type { Exercise, Part } from "../engine/exercise";
import { isOfType, type Mark, type MarkedClass, type MarkedStudent, outcomeOf } from "./marks";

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

function triesAt({ tries, marks }: MarkedStudent, place: number): Mark[] {
  return tries?.get(place) ?? (marks[place] ? [marks[place]] : []);
}

/** An answer that could not be read is no try. */
export function standingOf(student: MarkedStudent, place: number): Standing {
  const outcome = outcomeOf(student.marks[place]);
  if (outcome !== "correct") return outcome;
  const first = student.tries?.get(place)?.find(({ verdict }) => verdict !== "invalid");
  return first?.verdict === "incorrect" ? "later" : "first";
}

/** A known slip is one whatever the variant. Any other wrong answer goes by how it was read. */
function slipsAt(marked: MarkedClass, place: number, exercise: Exercise, part: Part): Slip[] {
  const { students, checker, language, text } = marked;
  const kinds: Record<string, string> = text.slipKinds;
  const isChoice = isOfType(checker, part.id, "choice");
  const slips = new Map<string | number, Slip>();
  for (const student of students) {
    for (const example of triesAt(student, place)) {
      if (!example.error) continue;
      const { slip, reason, reading } = example.error;
      const name = kinds[reason] ?? "";
      const key = slip ?? (name || `${isChoice || example.variant} ${reading || example.answer}`);
      const group = slips.get(key) ?? { name, example, students: [] };
      // The question on show is variant 0.
      if (example.variant === 0 && group.example.variant !== 0) group.example = example;
      if (group.students.at(-1) !== student) group.students.push(student);
      slips.set(key, group);
    }
  }
  const isKnown = ({ name, example }: Slip) => Number(name !== "" || example.error?.slip !== undefined);
  const commonest = [...slips.values()].sort(
    (a, b) => b.students.length - a.students.length || isKnown(b) - isKnown(a),
  );
  return commonest.slice(0, COMMONEST).map((group) => {
    const { variant, error } = group.example;
    const feedback = part.slips[error?.slip ?? -1]?.feedback;
    return feedback ? { ...group, name: checker.examiner.variant(exercise, variant).text(feedback, language) } : group;
  });
}

/** The hardest first: by how few were right at the first try, and then in the end. Unread explanations come last. */
export function tallies(marked: MarkedClass): Tally[] {
  const all = marked.parts.map((id, place): Tally => {
    const { exercise, part } = marked.checker.parts.get(id) as Pick<Tally, "exercise" | "part">;
    const counts = { first: 0, later: 0, incorrect: 0, invalid: 0, written: 0, blank: 0 };
    for (const student of marked.students) counts[standingOf(student, place)]++;
    return { exercise, part, place, counts, slips: slipsAt(marked, place, exercise, part) };
  });
  const isUnread = (tally: Tally) => Number(!isScored(marked, tally));
  return all.sort(
    (a, b) => isUnread(a) - isUnread(b) || a.counts.first - b.counts.first || a.counts.later - b.counts.later,
  );
}

export function isScored({ checker }: MarkedClass, { part, counts }: Tally): boolean {
  return !isOfType(checker, part.id, "explain") || counts.first + counts.incorrect > 0;
}
