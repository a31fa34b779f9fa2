import builtIn from "built:exercises";
import type { Exercise } from "./exercise";

declare global {
  /** Instructors' own exercises by name. The script of each `build --exercises` on a page adds its own. */
  var guidanceLabOwn: Record<string, Exercise> | undefined;
}

/** The event that such a script fires on the window. */
export const EXERCISES_ADDED = "guidance-exercises";

export function catalog(): Exercise[] {
  return [...builtIn, ...Object.values(globalThis.guidanceLabOwn ?? {})];
}
