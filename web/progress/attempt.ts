import type * as v from "valibot";
import { ANSWER_LIMITS, HIGHEST_VARIANT } from "../engine/exercise";
import { fields, integer, number, option, text } from "../engine/schema";

export const attemptSchema = fields({
  id: text(64),
  part: text(64),
  variant: integer(0, HIGHEST_VARIANT),
  answer: text(ANSWER_LIMITS.stored),
  verdict: option(["correct", "incorrect", "written"]),
  /** Milliseconds since 1970. */
  time: number(0, 1e15),
});

/** One marked answer. It never changes once made, so records merge without conflict. */
export type Attempt = v.InferOutput<typeof attemptSchema>;
