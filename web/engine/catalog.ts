import builtIn from "built:exercises";
import { courses } from "./courses";
import type { Exercise } from "./exercise";

/** The built-in exercises and an author's own, which replace any of the same name. */
export function catalog(own = courses().flatMap(({ exercises }) => exercises)): Exercise[] {
  return [...new Map([...builtIn, ...own].map((exercise) => [exercise.name, exercise])).values()];
}
