import { commands as en } from "../text/en/commands";
import { commands as ko } from "../text/ko/commands";
import type { Language } from "../text/language";
import type { Options } from "./arguments";

/** Of what a command says to the person who runs it. Verdicts and reports are for students, and Korean by default. */
export function speechOf({ lang = "" }: Options): Language {
  return /^ko\b/i.test(lang) ? "ko" : "en";
}

export function wordsOf(options: Options): typeof en {
  return { ko, en }[speechOf(options)];
}
