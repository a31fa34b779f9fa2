import type { Attempt } from "./attempt";

/** An explanation has no right answer, so writing one is all that it asks. */
export function solvedParts(attempts: Attempt[]): Set<string> {
  return new Set(attempts.filter(({ verdict }) => verdict !== "incorrect").map(({ part }) => part));
}
