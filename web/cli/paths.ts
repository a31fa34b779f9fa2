import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Sources } from "../authoring/course";
import type { InputFile } from "../grading/files";
import type { Options } from "./arguments";

/** This code is bundled into dist/node/. */
export const DIST = join(import.meta.dirname, "..");

/** Without --course, a command is about the one that comes with the package. */
export function sourcesOf({ course = join(DIST, "course"), exercises }: Options): Sources {
  return { course, exercises };
}

export function inputFile(name: string): InputFile {
  return { name, size: statSync(name).size, bytes: async () => readFileSync(name) };
}
