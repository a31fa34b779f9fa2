import { type Command, wholeNumber } from "./arguments";
import { loadChecker } from "./checker";
import { meter } from "./meter";

const EXIT_CODES = { correct: 0, incorrect: 1, invalid: 2 };

export const run: Command = async ([part = "", ...words], { exercises, variant = "0", lang = "ko", json }) => {
  const checker = await loadChecker(exercises, ({ parts }) => parts.some(({ id }) => id === part.trim().toLowerCase()));
  meter.stage(part);
  const marking = checker.check(part, words.join(" "), { variant: wholeNumber(variant), lang });
  meter.end();
  const reading = marking.reading && ` (${marking.reading})`;
  console.log(json ? JSON.stringify(marking) : `${marking.verdict}${reading}: ${marking.message}`);
  return EXIT_CODES[marking.verdict];
};
