// Run by scripts/build.mjs: compiles the project's own exercises to the JSON file that it is given.
import { writeFileSync } from "node:fs";
import { loadExaminer } from "../engine/checker";
import { loadWardrobe } from "../engine/pretrained";
import { readExercises } from "./folder";

try {
  writeFileSync(
    process.argv[2] as string,
    JSON.stringify(readExercises("exercises", await loadExaminer(), await loadWardrobe())),
  );
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
