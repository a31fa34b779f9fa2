// What is wrong with an author's files. It is worded only when it is shown, in the language that they ask for.

import { doubtsIn } from "text:doubts";
import { faultsIn } from "text:faults";
import { mistakesIn } from "text:mistakes";
import { LabError } from "../engine/fault";
import type { DoubtCode } from "../text/en/doubts";
import type { FaultCode } from "../text/en/faults";
import type { MistakeCode } from "../text/en/mistakes";
import type { Language } from "../text/language";

export type Code = FaultCode | MistakeCode;

export class Mistake extends Error {
  constructor(
    /** A path such as parts.0.key, an attribute, or "". */
    readonly field: string,
    readonly words: (language: Language) => string,
    /** Some of the source that is at fault, to find its line within a long text. */
    readonly near = "",
    /** It may be what the author meant, so it is pointed out and stops nothing. */
    readonly isDoubt = false,
  ) {
    super(words("en"));
  }
}

export function mistake(field: string, code: Code, got = "", want = ""): Mistake {
  return new Mistake(field, (language) => ({ ...faultsIn(language), ...mistakesIn(language) })[code](got, want), got);
}

export function doubt(code: DoubtCode, got = ""): Mistake {
  return new Mistake("", (language) => doubtsIn(language)[code](got), got, true);
}

export function asMistake(error: unknown): Mistake {
  if (error instanceof Mistake) return error;
  if (error instanceof LabError) return mistake(error.field, error.code, error.got, error.want);
  return new Mistake("", () => (error as Error).message);
}

/** Puts a field before the error's own. */
export function under(field: string, error: unknown): Mistake {
  const { field: own, words, near, isDoubt } = asMistake(error);
  return new Mistake([field, own].filter(Boolean).join("."), words, near, isDoubt);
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

export type Finding = Place & { mistake: Mistake };

/** As FILE:LINE: words, which editors and terminals make a link of. */
export function worded(findings: Finding[], language: Language): string[] {
  const sorted = findings.toSorted((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
  const lines = sorted.map(({ file, line, mistake: { field, words } }) =>
    [`${file}:${line}`, field, words(language)].filter(Boolean).join(": "),
  );
  return [...new Set(lines)];
}

/** Gathers them, so that one run reports all. As an error, it is thrown once the checking is over. */
export class Problems extends Error {
  readonly #found: Finding[] = [];
  readonly doubts: Finding[] = [];

  get count(): number {
    return this.#found.length;
  }

  add({ file, line }: Place, error: unknown): void {
    const found = asMistake(error);
    (found.isDoubt ? this.doubts : this.#found).push({ file, line, mistake: found });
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

  lines(language: Language): string[] {
    return worded(this.#found, language);
  }

  throwIfAny(): void {
    this.message = this.lines("en").join("\n");
    if (this.count > 0) throw this;
  }
}
