import { catalog } from "../engine/catalog";
import { Checker, loadExaminer } from "../engine/checker";
import { type CourseRecord, courses } from "../engine/courses";
import type { Exercise } from "../engine/exercise";
import { loadWardrobe } from "../engine/pretrained";
import type { Options } from "./arguments";
import { meter } from "./meter";
import { sourcesOf } from "./paths";

/**
 * A checker for the built-in exercises and the author's. Every file is checked, but only the `rehearsed` ones have
 * their keys sampled beforehand.
 */
export async function loadChecker(
  options: Options,
  rehearsed: (exercise: Exercise) => boolean,
): Promise<{ checker: Checker; course: Pick<CourseRecord, "id" | "title"> }> {
  const examiner = await loadExaminer();
  examiner.simulator.sampler.onProgress = meter.show;
  if (options.course === undefined && options.exercises === undefined)
    return { checker: new Checker(examiner, catalog()), course: courses()[0] };
  const { readForMarking } = await import("../authoring/course");
  const engines = { examiner, wardrobe: await loadWardrobe() };
  const course = readForMarking(sourcesOf(options), engines, { rehearsed, onStage: (label) => meter.stage(label) });
  return { checker: new Checker(examiner, catalog(course.exercises)), course };
}
