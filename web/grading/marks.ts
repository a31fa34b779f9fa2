// Marks what a class handed in, and takes the teacher's rulings on what could not be marked.
import type { Checker } from "../engine/checker";
import type { Job } from "../engine/job";
import type { Marking } from "../engine/verdict";
import type { Language } from "../text/language";
import type { Reading, Source } from "./intake";
import { isOfType, type Mark, Marker, type Ruling } from "./marker";
import { type Student, studentsOf } from "./students";
import type { Text } from "./submission";

/** By a mark's `doubt`. */
export type Rulings = ReadonlyMap<string, Ruling>;

export interface MarkedStudent extends Omit<Student, "submissions"> {
  others: [heading: string, cell: string][];
  /** How many rows and files were theirs. */
  handedIn: number;
  /** The mark that counts, for each of the class's parts that they were asked. */
  marks: (Mark | undefined)[];
  /** That of all their answers, if there is one, or else a sparse list by part. */
  variant: number | number[] | undefined;
  /** Each different answer once, oldest first, for the parts where they gave several. */
  tries: Map<number, Mark[]> | undefined;
  /** One point for each correct part. */
  score: number;
}

export interface MarkedClass {
  students: MarkedStudent[];
  /** Those that anyone was asked, in the order of the sheet. */
  parts: string[];
  /** How many of them count towards the score, which an explanation does only once the teacher rules on one. */
  outOf: number;
  /** Who was merged, and who was not. */
  notes: string[];
  checker: Checker;
  language: Language;
  text: Text;
}

export type Outcome = Marking["verdict"] | "blank";

export function variantAt({ variant }: MarkedStudent, place: number): number {
  return (Array.isArray(variant) ? variant[place] : variant) ?? 0;
}

export function outcomeOf(mark: Mark | undefined): Outcome {
  return mark?.answer ? (mark.ruling ?? mark.verdict) : "blank";
}

/** The latest answer counts, and a blank is none. Within a progress file, practice after a right answer is left out. */
function markStudent(student: Student, places: Map<string, number>, marker: Marker): MarkedStudent {
  const { submissions, ...person } = student;
  const marks: MarkedStudent["marks"] = new Array(places.size).fill(undefined);
  const variants: number[] = [];
  const tries = new Map<number, Map<string, Mark>>();
  const keyOf = ({ numbers, answer }: Mark) => `${numbers} ${answer}`;
  for (const submission of submissions) {
    const solved = new Set<number>();
    for (const answer of submission.answers()) {
      const place = places.get(answer.part) as number;
      const before = marks[place];
      if (solved.has(place) || (before && answer.text === "")) continue;
      const mark = marker.mark(answer, student);
      marks[place] = mark;
      if (mark.answer) variants[place] = answer.variant;
      if (answer.entered && mark.verdict === "correct") solved.add(place);
      if (!before?.answer || keyOf(before) === keyOf(mark)) continue;
      tries.set(place, (tries.get(place) ?? new Map([[keyOf(before), before]])).set(keyOf(mark), mark));
    }
  }
  const others = submissions.flatMap((each) => each.others);
  return {
    ...person,
    // The latest of each heading, unless that is empty.
    others: submissions.length > 1 ? [...new Map([...others, ...others.filter(([, cell]) => cell)])] : others,
    handedIn: submissions.length,
    marks,
    variant: variants.every((each) => each === variants.at(-1)) ? variants.at(-1) : variants,
    tries: tries.size > 0 ? new Map(Array.from(tries, ([place, own]) => [place, [...own.values()]])) : undefined,
    score: 0,
  };
}

/** Works out the scores, with these rulings in place of any before. */
export function applyRulings(marked: MarkedClass, rulings: Rulings): void {
  const counted = marked.parts.map((id) => !isOfType(marked.checker, id, "explain"));
  for (const student of marked.students) {
    student.score = 0;
    for (const [place, mark] of student.marks.entries()) {
      if (mark?.doubt) mark.ruling = rulings.get(mark.doubt);
      if (mark?.ruling) counted[place] = true;
      if (outcomeOf(mark) === "correct") student.score++;
    }
  }
  marked.outOf = counted.filter(Boolean).length;
}

export function* markClass(
  sources: Source[],
  { checker, language, text }: Reading & { checker: Checker },
): Job<MarkedClass> {
  const parts = [...new Set(sources.flatMap((source) => source.parts))];
  const places = new Map(parts.map((id, place) => [id, place]));
  const { students, notes } = studentsOf(
    sources.flatMap(({ submissions }) => submissions),
    text,
  );
  const marker = new Marker(checker, language);
  const marked: MarkedClass = { students: [], parts, outOf: 0, notes, checker, language, text };
  for (const student of students) {
    yield marked.students.length / students.length;
    marked.students.push(markStudent(student, places, marker));
  }
  applyRulings(marked, new Map());
  return marked;
}
