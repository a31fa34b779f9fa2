import builtIn from "built:exercises";
import type { Exercise } from "./exercise";

declare global {
  /** An instructor's own exercises, which `guidance-lab build --exercises` puts before the script. */
  var guidanceLabExercises: Exercise[] | undefined;
}

export function catalog(): Exercise[] {
  return [...builtIn, ...(globalThis.guidanceLabExercises ?? [])];
}
