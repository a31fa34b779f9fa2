import { foldedName } from "../engine/exercise";
import { type Command, wholeNumber } from "./arguments";
import { loadChecker } from "./checker";
import { meter } from "./meter";

const EXIT_CODES = { correct: 0, incorrect: 1, invalid: 2, written: 2 };

export const run: Command = async ([part = "", ...words], options) => {
  const { variant = "0", lang = "ko", json } = options;
  const { checker } = await loadChecker(options, ({ parts }) => parts.some(({ id }) => id === foldedName(part)));
  meter.stage(part);
  const marking = checker.check(part, words.join(" "), { variant: wholeNumber(variant), lang });
  meter.end();
  const reading = marking.reading && ` (${marking.reading})`;
  console.log(json ? JSON.stringify(marking) : `${marking.verdict}${reading}: ${marking.message}`);
  return EXIT_CODES[marking.verdict];
};
