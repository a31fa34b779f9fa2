// Marks what a class handed in, and takes the teacher's rulings on what could not be marked.
import type { Checker } from "../engine/checker";
import { PART_TYPES } from "../engine/exercise";
import type { Job } from "../engine/job";
import type { Marking } from "../engine/verdict";
import type { Language } from "../text/language";
import type { Reading, Source } from "./intake";
import { type Student, studentsOf } from "./students";
import type { Answer, Text } from "./submission";

export type Ruling = "correct" | "incorrect";
/** By a mark's `doubt`. */
export type Rulings = ReadonlyMap<string, Ruling>;

/** Students who gave the same answer share one. */
export interface Mark extends Pick<Marking, "verdict" | "message"> {
  /** A choice is in its option's words. */
  answer: string;
  variant: number;
  /** Of a wrong answer. */
  error?: Pick<Marking, "reason" | "reading" | "slip">;
  /** Names an answer that a person must read, the same in every language and whatever other files there are. */
  doubt?: string;
  ruling?: Ruling | undefined;
}

export interface MarkedStudent extends Omit<Student, "submissions"> {
  others: [heading: string, cell: string][];
  /** How many rows and files were theirs. */
  handedIn: number;
  /** The mark that counts, for each of the class's parts that they were asked. */
  marks: (Mark | undefined)[];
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

export function outcomeOf(mark: Mark | undefined): Outcome {
  return mark?.answer ? (mark.ruling ?? mark.verdict) : "blank";
}

const BLANK: Mark = { answer: "", variant: 0, verdict: "invalid", message: "" };

function marker(checker: Checker, language: Language): (answer: Answer, student: Student) => Mark {
  // A class gives the same few answers over and over, and hears the same few messages.
  const known = new Map<string, Mark>();
  const messages = new Map<string, string>();
  return ({ part, text, variant, entered, obstacle }, { student, id }) => {
    if (text === "") return BLANK;
    // What stood in a damaged cell differs from one student to the next.
    const doubt = () => JSON.stringify([part, variant, text, ...(obstacle ? [student, id] : [])]);
    if (obstacle) return { answer: text, variant, verdict: "invalid", message: obstacle, doubt: doubt() };
    const key = `${part} ${variant} ${entered} ${text}`;
    let mark = known.get(key);
    if (mark) return mark;
    const { verdict, message, ...error } = checker.check(part, text, { variant, lang: language }, entered);
    if (!messages.has(message)) messages.set(message, message);
    const isOption = isOfType(checker, part, "choice") && verdict !== "invalid" && error.reading;
    mark = { answer: isOption || text, variant, verdict, message: messages.get(message) as string };
    if (verdict === "incorrect") mark.error = error;
    else if (verdict !== "correct") mark.doubt = doubt();
    if (known.size >= 5000) known.clear();
    known.set(key, mark);
    return mark;
  };
}

export function isOfType(checker: Checker, id: string, type: (typeof PART_TYPES)[number]): boolean {
  return PART_TYPES[checker.parts.get(id)?.part.type ?? -1] === type;
}

/** The latest answer counts, and a blank is none. Within a progress file, practice after a right answer is left out. */
function markStudent(student: Student, places: Map<string, number>, markOf: ReturnType<typeof marker>): MarkedStudent {
  const { submissions, ...person } = student;
  const marks: MarkedStudent["marks"] = new Array(places.size).fill(undefined);
  const tries = new Map<number, Map<string, Mark>>();
  const keyOf = ({ variant, answer }: Mark) => `${variant} ${answer}`;
  for (const submission of submissions) {
    const solved = new Set<number>();
    for (const answer of submission.answers()) {
      const place = places.get(answer.part) as number;
      const before = marks[place];
      if (solved.has(place) || (before && answer.text === "")) continue;
      const mark = markOf(answer, student);
      marks[place] = mark;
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
  const markOf = marker(checker, language);
  const marked: MarkedClass = { students: [], parts, outOf: 0, notes, checker, language, text };
  for (const student of students) {
    yield marked.students.length / students.length;
    marked.students.push(markStudent(student, places, markOf));
  }
  applyRulings(marked, new Map());
  return marked;
}
