// In the order of the enum in cpp/checking/verdict.h.
const INCORRECT = ["wrong", "slip", "falseStep", "unsimplified", "tie", "tooLow", "tooHigh"] as const;
const INVALID = [
  "empty",
  "tooLong",
  "tooDeep",
  "unknownWord",
  "twoAnswers",
  "badNumber",
  "ambiguousComma",
  "ambiguousDash",
  "incomplete",
  "undefined",
  "unfinished",
  "runningEquals",
  "otherScale",
  "otherGiven",
  "otherQuantity",
  "otherDirection",
  "missingItems",
  "repeatedItem",
  "unclearOrder",
  "notAnOption",
  "noKey",
] as const;
export const REASONS = ["right", ...INCORRECT, ...INVALID, "written"] as const;

export type Reason = (typeof REASONS)[number];

/** An invalid answer could not be read for certain, and costs no attempt. A written one is for a person to read. */
export type Verdict = "correct" | "incorrect" | "invalid" | "written";

export interface Marking {
  verdict: Verdict;
  message: string;
  reason: Reason;
  /** How the answer was read, or "" if it was not. */
  reading: string;
  /** Which of the part's known slips it is, if it is one. */
  slip?: number;
}

export function verdictOf(reason: number): Verdict {
  if (REASONS[reason] === "written") return "written";
  return reason === 0 ? "correct" : reason <= INCORRECT.length ? "incorrect" : "invalid";
}
