import { type Finding, Mistake, mistake, Problems, worded } from "../authoring/problems";
import { explain } from "../engine/fault";
import type { Options } from "./arguments";
import { printable } from "./meter";
import { speechOf, wordsOf } from "./words";

export function doubtsIn(doubts: Finding[], options: Options): string[] {
  return worded(doubts, speechOf(options)).map((line) => printable(wordsOf(options).note(line)));
}

/** Why a command failed, in the language asked for. */
export function failureOf(error: unknown, options: Options): string {
  const language = speechOf(options);
  const { code, path } = error as NodeJS.ErrnoException;
  if (code === "ENOENT" && path) return failureOf(mistake("", "noFile", path), options);
  if (!(error instanceof Problems))
    return `guidance-lab: ${error instanceof Mistake ? error.words(language) : explain(error, language)}`;
  const lines = error.lines(language).map(printable);
  return [...doubtsIn(error.doubts, options), ...lines, wordsOf(options).problems(lines.length)].join("\n");
}
