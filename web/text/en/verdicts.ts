import type { Reason } from "../../engine/verdict";
import type { Lookup } from "../language";

export interface Details {
  quote: string;
  reading: string;
  step: number;
  limits: { length: number; nesting: number };
  /** The names of the part's items or options. */
  symbols: string;
}

export const verdicts: Record<Reason, (details: Details) => string> = {
  right: () => "Correct.",
  wrong: () => "Not quite. Try again, or take a hint.",
  slip: () => "Not quite.",
  falseStep: ({ step, reading }) => `Step ${step} does not hold: ${reading}`,
  unsimplified: () => "That is equal, but it can be simplified further.",
  tie: () => "There is no tie here. Work the scores out again.",
  tooLow: () => "Too low: that scale does not reach the goal.",
  tooHigh: () => "Too high: a lower scale reaches the goal as well.",
  empty: () => "There is no answer yet.",
  tooLong: ({ limits }) => `An answer can be at most ${limits.length} characters long.`,
  tooDeep: ({ limits }) => `Brackets and signs can nest at most ${limits.nesting} deep.`,
  unknownWord: ({ quote }) => `I could not read “${quote}”. Please give just the answer.`,
  twoAnswers: () => "That looks like more than one answer. Please give just one.",
  badNumber: ({ quote }) => `“${quote}” is not a number. Check its decimal points.`,
  ambiguousComma: ({ quote }) =>
    `The comma in “${quote}” could mark decimals or thousands. Use a point, or leave it out.`,
  ambiguousDash: () => "I cannot tell whether that number is negative. Put one minus right before the number, or none.",
  incomplete: () => "I could not find a complete answer. Check for a missing number, sign or bracket.",
  undefined: () => "That has no value: it divides by zero, or is too large or not a real number.",
  unfinished: () => "Please finish the calculation and give a single number.",
  runningEquals: () => "An “=” there joins things that are not equal. Write each calculation separately.",
  otherScale: ({ reading }) => `This question is about a scale of ${reading}, and your answer names another.`,
  otherGiven: ({ quote, reading }) =>
    `In this question “${quote}” is ${reading}, and your answer gives it another value.`,
  otherDirection: ({ quote }) => `“${quote}” points the other way from what the question asks.`,
  otherQuantity: () => "Your answer names a different quantity from the one asked for.",
  missingItems: ({ symbols }) => `Please put all of ${symbols} in order.`,
  repeatedItem: ({ symbols }) => `Please give one order, with each of ${symbols} once.`,
  unclearOrder: () => "I cannot tell which order you mean. List them from first to last.",
  notAnOption: ({ symbols }) => `Please choose one option: ${symbols}`,
  written: () => "This one is not marked. Compare it with the model answer:",
  noKey: () => "This variant of the exercise has no right answer, so yours was not marked. Please use another variant.",
};

export declare const verdictsIn: Lookup<typeof verdicts>;
