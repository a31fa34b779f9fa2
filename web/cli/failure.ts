import { Mistake, Problems } from "../authoring/problems";
import { explain } from "../engine/fault";
import type { Options } from "./arguments";
import { printable } from "./meter";
import { speechOf, wordsOf } from "./words";

/** Why a command failed, in the language asked for. */
export function failureOf(error: unknown, options: Options): string {
  const language = speechOf(options);
  if (!(error instanceof Problems))
    return `guidance-lab: ${error instanceof Mistake ? error.words(language) : explain(error, language)}`;
  const lines = error.lines(language).map(printable);
  return [...lines, wordsOf(options).problems(lines.length)].join("\n");
}
