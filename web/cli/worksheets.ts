import { readFileSync, statSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { gradingIn } from "text:grading";
import { Problems } from "../authoring/problems";
import { type Exercise, foldedName } from "../engine/exercise";
import { explain, LabError } from "../engine/fault";
import { finish } from "../engine/job";
import { checkedEncoding } from "../grading/decode";
import { isEmptyAnswerSheet } from "../grading/recognise";
import { readRoster } from "../grading/roster";
import { Outline } from "../site/outline";
import { deal } from "../site/worksheets/deal";
import { GENERATOR, worksheetFiles } from "../site/worksheets/files";
import type { Command, Options } from "./arguments";
import { loadCourse } from "./checker";
import { chosenLanguage, chosenLessons } from "./choices";
import { meter, printable } from "./meter";
import { outFile } from "./out-file";
import { inputFile } from "./paths";
import { type Content, replaceFiles } from "./replace";
import { speechOf, wordsOf } from "./words";

async function isOurs(path: string): Promise<boolean> {
  if (path.endsWith(".csv")) return isEmptyAnswerSheet(readFileSync(path));
  // An image is named by its content.
  if (!path.endsWith(".html")) return true;
  const file = await open(path);
  const { buffer } = await file.read().finally(() => file.close());
  return buffer.includes(GENERATOR);
}

/** A key that comes from sampling can only be read off a widget. */
function needsWidget({ parts }: Exercise): boolean {
  return parts.some(({ simulation }) => simulation);
}

function chosenExercises(
  outline: Outline,
  language: string,
  options: Options,
): [chosen: Exercise[], leftOut: Exercise[]] {
  const placed = outline.exercisesOn(chosenLessons(outline, language, options));
  const offered = [...new Set([...placed, ...(options.lesson === undefined ? outline.course.exercises : [])])];
  if (options.only === undefined) return [offered.filter((each) => !needsWidget(each)), offered.filter(needsWidget)];
  const named = (options.only.match(/[^\s,;]+/g) ?? []).map((name) => {
    const exercise = outline.exercises.get(foldedName(name).replace(/\.ya?ml$/, ""));
    if (!exercise) throw new LabError("only", "option", JSON.stringify(name), [...outline.exercises.keys()].join(", "));
    return exercise;
  });
  return [[...new Set(named)], []];
}

export const run: Command = async ([path = ""], options) => {
  const { out, json } = options;
  const [words, speech] = [wordsOf(options), speechOf(options)];
  if (!out) throw new Error(words.needsOut("worksheets", words.folder));
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory() === false) throw new Error(words.notFolder(out));
  const reading = readRoster(inputFile(path), gradingIn(speech), checkedEncoding(options.encoding));
  const { roster, warnings } = await reading.catch((error) => {
    throw new Error(`${path}: ${explain(error, speech)}`);
  });
  const { course, examiner } = await loadCourse(options, () => false);
  const problems = new Problems();
  const outline = new Outline(course, problems);
  problems.throwIfAny();
  const language = chosenLanguage(outline, options);
  const [exercises, leftOut] = chosenExercises(outline, language, options);
  const namesOf = (some: Exercise[]) => some.map(({ name }) => name);
  if (leftOut.length > 0) console.error(words.needWidgets(namesOf(leftOut).join(", ")));
  if (exercises.length === 0) throw new Error(words.nothingToPrint);

  meter.stage(out);
  const dealt = finish(deal(roster, exercises, examiner, language), meter.show);
  const files: [string, Content][] = [];
  for (const [name, content] of worksheetFiles(dealt, course, language))
    files.push([await outFile(join(out, name), [path], options, isOurs), content]);
  await replaceFiles(files);
  meter.end();
  for (const warning of warnings) console.error(printable(`${path}: ${warning}`));
  if (dealt.repeats > 0) console.error(words.sameNumbers(dealt.repeats));
  const students = dealt.sheets.map(({ student: { name, id }, variant }) => ({ name, id, variant }));
  console.log(
    json
      ? JSON.stringify({ out, exercises: namesOf(exercises), students })
      : words.printed(out, students.length, exercises.length),
  );
  return 0;
};
