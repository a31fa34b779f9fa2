import { readFileSync } from "node:fs";
import { Kit } from "../site/kit";
import { isOurPackage, scormPackage } from "../site/scorm";
import type { Command } from "./arguments";
import { loadReader } from "./builder";
import { chosenLanguage, chosenLessons } from "./choices";
import { doubtsIn } from "./failure";
import { meter } from "./meter";
import { outFile } from "./out-file";
import { DIST, sourcesOf } from "./paths";
import { replaceFiles } from "./replace";
import { wordsOf } from "./words";

export const run: Command = async (_, options) => {
  const { out, json } = options;
  const words = wordsOf(options);
  if (!out) throw new Error(words.needsOut("scorm", words.zipFile));
  if (!/\.zip$/i.test(out)) throw new Error(words.outKind(out, ".zip"));
  const target = await outFile(out, [], options, (path) => isOurPackage(readFileSync(path)));
  const content = (await loadReader()).read(sourcesOf(options));
  const { outline } = content;
  const lessons = chosenLessons(outline, chosenLanguage(outline, options), options);
  const { zip, parts } = scormPackage(content, lessons, new Kit(DIST));
  await replaceFiles([[target, zip]]);
  meter.end();

  const placed = outline.exercisesOn(outline.pages);
  const unplaced = outline.course.exercises.filter((exercise) => !placed.includes(exercise)).map(({ name }) => name);
  if (unplaced.length > 0) console.error(words.notPacked(unplaced.join(", ")));
  for (const note of doubtsIn(content.doubts, options)) console.error(note);
  const names = lessons.map(({ name }) => name);
  console.log(json ? JSON.stringify({ out, lessons: names, parts }) : words.packed(out, names.length, parts.length));
  return 0;
};
