import { commandsIn } from "text:commands";
import type { commands } from "../text/en/commands";
import { type Language, languageOf } from "../text/language";
import type { Options } from "./arguments";

/** Of what a command says to the person who runs it. Verdicts and reports are for students, and Korean by default. */
export function speechOf({ lang = "en" }: Options): Language {
  return languageOf(lang);
}

export function wordsOf(options: Options): typeof commands {
  return commandsIn(speechOf(options));
}
