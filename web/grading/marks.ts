import type { Checker } from "../engine/checker";
import { PART_TYPES } from "../engine/exercise";
import { explain } from "../engine/fault";
import type { Marking } from "../engine/verdict";
import { grading as en } from "../text/en/grading";
import { grading as ko } from "../text/ko/grading";
import type { Language } from "../text/language";
import { checkedEncoding } from "./decode";
import { type InputFile, type Reading, readInput } from "./intake";
import type { Answer, Submission, Text } from "./submission";

export interface Mark extends Pick<Marking, "verdict" | "message" | "slip"> {
  answer: string;
  /** What a student wrote before they saw the model answer, if they have rewritten it since. */
  first?: string;
}

export interface MarkedStudent {
  student: string;
  others: Map<string, string>;
  marks: Map<string, Mark>;
  /** One point for each correct part. */
  score: number;
}

export interface MarkedClass {
  students: MarkedStudent[];
  /** Those that anyone was asked, in the order of the sheet. */
  parts: string[];
  /** Those of them that count towards the score, which an explanation does not. */
  scored: string[];
  warnings: string[];
  text: Text;
}

function marker(checker: Checker, language: Language): (answer: Answer) => Mark {
  // A class gives the same few answers over and over.
  const known = new Map<string, Mark>();
  return ({ part, text, variant, entered, obstacle }) => {
    if (obstacle) return { answer: text, verdict: "invalid", message: obstacle };
    const key = `${part} ${variant} ${entered} ${text}`;
    let mark = known.get(key);
    if (!mark) {
      const { verdict, message, slip } = checker.check(part, text, { variant, lang: language }, entered);
      mark = { answer: text, verdict, message, ...(slip !== undefined && { slip }) };
      if (known.size >= 5000) known.clear();
      known.set(key, mark);
    }
    return mark;
  };
}

/** Of several attempts at a part, a correct one counts, and otherwise the last. */
function markStudent({ student, others, answers }: Submission, mark: (answer: Answer) => Mark): MarkedStudent {
  const marks = new Map<string, Mark>();
  let score = 0;
  for (const answer of answers) {
    const before = marks.get(answer.part);
    if (before?.verdict === "correct") continue;
    const marked = mark(answer);
    const first = before?.verdict === "written" && (before.first ?? before.answer);
    marks.set(answer.part, first && first !== marked.answer ? { ...marked, first } : marked);
    if (marked.verdict === "correct") score++;
  }
  return { student, others, marks, score };
}

interface Options extends Pick<Reading, "encoding" | "course"> {
  /** Hears what fraction of a file's students has been marked. Marking waits for a promise that it returns. */
  onProgress?: (file: string, done: number) => void | Promise<void>;
}

/** Throws, naming the file, if any cannot be read for certain. */
export async function markFiles(
  files: InputFile[],
  checker: Checker,
  language: Language,
  { encoding, course, onProgress }: Options = {},
): Promise<MarkedClass> {
  const text = { ko, en }[language];
  const reading = { parts: new Set(checker.parts.keys()), text, language, course, encoding: checkedEncoding(encoding) };
  const mark = marker(checker, language);
  const students: MarkedStudent[] = [];
  const warnings: string[] = [];
  for (const file of files) {
    try {
      const intake = await readInput(file, reading);
      for (const [i, submission] of intake.submissions.entries()) {
        await onProgress?.(file.name, i / intake.submissions.length);
        students.push(markStudent(submission, mark));
      }
      for (const warning of intake.warnings) warnings.push(`${file.name}: ${warning}`);
    } catch (error) {
      throw new Error(`${file.name}: ${explain(error, language)}`);
    }
  }
  const [seen, repeated, parts] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const { student, marks } of students) {
    if (student) (seen.has(student) ? repeated : seen).add(student);
    for (const part of marks.keys()) parts.add(part);
  }
  const scored = [...parts].filter((id) => PART_TYPES[checker.parts.get(id)?.part.type ?? 0] !== "explain");
  return { students, parts: [...parts], scored, warnings: warnings.concat([...repeated].map(text.repeatedName)), text };
}
