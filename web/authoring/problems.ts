// What is wrong with an author's files. It is worded only when it is shown, in the language that they ask for.
import { LabError } from "../engine/fault";
import { faults as enFaults } from "../text/en/faults";
import { mistakes as enMistakes } from "../text/en/mistakes";
import { faults as koFaults } from "../text/ko/faults";
import { mistakes as koMistakes } from "../text/ko/mistakes";
import type { Language } from "../text/language";

const WORDS = { ko: { ...koFaults, ...koMistakes }, en: { ...enFaults, ...enMistakes } };

export type Code = keyof typeof WORDS.en;

export class Mistake extends Error {
  constructor(
    /** A path such as parts.0.key, an attribute, or "". */
    readonly field: string,
    readonly words: (language: Language) => string,
    /** Some of the source that is at fault, to find its line within a long text. */
    readonly near = "",
  ) {
    super(words("en"));
  }
}

export function mistake(field: string, code: Code, got = "", want = ""): Mistake {
  return new Mistake(field, (language) => WORDS[language][code](got, want), got);
}

export function asMistake(error: unknown): Mistake {
  if (error instanceof Mistake) return error;
  if (error instanceof LabError) return mistake(error.field, error.code, error.got, error.want);
  return new Mistake("", () => (error as Error).message);
}

/** Puts a field before the error's own. */
export function under(field: string, error: unknown): Mistake {
  const { field: own, words, near } = asMistake(error);
  return new Mistake([field, own].filter(Boolean).join("."), words, near);
}

/** Runs the step, and puts the field before that of whatever it refuses, unless that is `outside` it. */
export function within(field: string, step: () => void, outside?: string): void {
  try {
    step();
  } catch (error) {
    throw asMistake(error).field === outside ? error : under(field, error);
  }
}

export interface Place {
  file: string;
  line: number;
}

/** Gathers them, so that one run reports all. As an error, it is thrown once the checking is over. */
export class Problems extends Error {
  readonly #found: (Place & { mistake: Mistake })[] = [];

  get count(): number {
    return this.#found.length;
  }

  add({ file, line }: Place, error: unknown): void {
    this.#found.push({ file, line, mistake: asMistake(error) });
  }

  /** The step's result, or undefined if it was refused. */
  attempt<Result>(place: Place, step: () => Result): Result | undefined {
    try {
      return step();
    } catch (error) {
      this.add(place, error);
      return undefined;
    }
  }

  /** As FILE:LINE: words, which editors and terminals make a link of. */
  lines(language: Language): string[] {
    const sorted = this.#found.toSorted((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
    const worded = sorted.map(({ file, line, mistake: { field, words } }) =>
      [`${file}:${line}`, field, words(language)].filter(Boolean).join(": "),
    );
    return [...new Set(worded)];
  }

  throwIfAny(): void {
    this.message = this.lines("en").join("\n");
    if (this.count > 0) throw this;
  }
}
