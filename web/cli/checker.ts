import type { Course } from "../authoring/course";
import { catalog } from "../engine/catalog";
import { Checker, type Examiner, loadExaminer } from "../engine/checker";
import { type CourseRecord, courses } from "../engine/courses";
import type { Exercise } from "../engine/exercise";
import { loadWardrobe } from "../engine/pretrained";
import type { Options } from "./arguments";
import { meter } from "./meter";
import { sourcesOf } from "./paths";

type Rehearsed = (exercise: Exercise) => boolean;

export async function meteredExaminer(): Promise<Examiner> {
  const examiner = await loadExaminer();
  examiner.simulator.sampler.onProgress = meter.show;
  return examiner;
}

/** Every exercise is checked, but only the `rehearsed` ones have their keys sampled beforehand. */
export async function loadCourse(
  options: Options,
  rehearsed: Rehearsed,
): Promise<{ course: Course; examiner: Examiner }> {
  const { readForMarking } = await import("../authoring/course");
  const engines = { examiner: await meteredExaminer(), wardrobe: await loadWardrobe() };
  const course = readForMarking(sourcesOf(options), engines, { rehearsed, onStage: (label) => meter.stage(label) });
  return { course, examiner: engines.examiner };
}

/** A checker for the built-in exercises and the author's. */
export async function loadChecker(
  options: Options,
  rehearsed: Rehearsed,
): Promise<{ checker: Checker; course: Pick<CourseRecord, "id" | "title"> }> {
  if (options.course === undefined && options.exercises === undefined)
    return { checker: new Checker(await meteredExaminer(), catalog()), course: courses()[0] };
  const { course, examiner } = await loadCourse(options, rehearsed);
  return { checker: new Checker(examiner, catalog(course.exercises)), course };
}
