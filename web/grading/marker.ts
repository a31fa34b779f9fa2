// Marks one answer of a class.
import type { Checker } from "../engine/checker";
import { type Exercise, PART_TYPES } from "../engine/exercise";
import type { Marking } from "../engine/verdict";
import type { Language } from "../text/language";
import type { Student } from "./students";
import type { Answer } from "./submission";

export type Ruling = "correct" | "incorrect";

/** Students who gave the same answer to the same numbers share one. */
export interface Mark extends Pick<Marking, "verdict" | "message"> {
  /** A choice is in its option's words. */
  answer: string;
  /** The numbers that it answers, and one of the variants that have them. */
  numbers: number;
  variant: number;
  /** Of a wrong answer. */
  error?: (Pick<Marking, "reason" | "reading"> & { slip: number | undefined }) | undefined;
  /** Names an answer that a person must read, the same in every language and whatever other files there are. */
  doubt?: string | undefined;
  ruling?: Ruling | undefined;
}

const BLANK: Mark = { answer: "", numbers: 0, variant: 0, verdict: "invalid", message: "" };

/** A class gives the same few answers to the same few sets of numbers over and over, and hears the same few messages. */
export class Marker {
  readonly #known = new Map<string, Map<string, Map<number, Mark>>>();
  readonly #numbers = new Map<Exercise, Map<number, number>>();
  readonly #messages = new Map<string, string>();

  constructor(
    private readonly checker: Checker,
    private readonly language: Language,
  ) {}

  mark(answer: Answer, { student, id }: Student): Mark {
    const { part, text, variant, obstacle } = answer;
    if (text === "") return BLANK;
    const numbers = this.#numbersOf(answer);
    if (obstacle) {
      // What stood in a damaged cell differs from one student to the next.
      const doubt = JSON.stringify([part, numbers, text, student, id]);
      return { answer: text, numbers, variant, verdict: "invalid", message: obstacle, doubt };
    }
    const byText = entry(this.#known, answer.entered ? `${part} entered` : part, () => new Map());
    return entry(
      entry(byText, text, () => new Map()),
      numbers,
      () => this.#checked(answer, numbers),
    );
  }

  #numbersOf({ part, variant }: Answer): number {
    const { exercise } = this.checker.parts.get(part) as { exercise: Exercise };
    const byVariant = entry(this.#numbers, exercise, () => new Map());
    // With a variant for each student, none comes again.
    if (byVariant.size > 100) byVariant.clear();
    return entry(byVariant, variant, () => this.checker.examiner.variant(exercise, variant).numbers);
  }

  #checked({ part, text, variant, entered }: Answer, numbers: number): Mark {
    const { checker, language: lang } = this;
    const { verdict, message, reason, reading, slip } = checker.check(part, text, { variant, lang }, entered);
    const answer = (isOfType(checker, part, "choice") && verdict !== "invalid" && reading) || text;
    return {
      answer,
      numbers,
      variant,
      verdict,
      message: entry(this.#messages, message, () => message),
      error: verdict === "incorrect" ? { reason, reading, slip } : undefined,
      doubt: verdict === "invalid" || verdict === "written" ? JSON.stringify([part, numbers, text]) : undefined,
      ruling: undefined,
    };
  }
}

function entry<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  return map.get(key) ?? (map.set(key, make()).get(key) as Value);
}

export function isOfType(checker: Checker, id: string, type: (typeof PART_TYPES)[number]): boolean {
  return PART_TYPES[checker.parts.get(id)?.part.type ?? -1] === type;
}
