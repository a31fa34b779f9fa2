// Run by scripts/dist.mjs: compiles the built-in exercises to the JSON file that it is given.
import { writeFileSync } from "node:fs";
import { loadExaminer } from "../engine/checker";
import { loadWardrobe } from "../engine/pretrained";
import { LANGUAGES } from "../text/language";
import { Folder } from "./files";
import { ExerciseReader, exerciseFiles } from "./folder";
import { Problems } from "./problems";

const problems = new Problems();
const reader = new ExerciseReader({ examiner: await loadExaminer(), wardrobe: await loadWardrobe() }, []);
const { exercises } = reader.read(exerciseFiles(new Folder("exercises"), "."), [...LANGUAGES], problems);
writeFileSync(process.argv[2] as string, JSON.stringify(exercises));
for (const line of problems.lines("en")) console.error(line);
process.exitCode = Math.min(1, problems.count);
