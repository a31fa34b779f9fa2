import { catalog } from "../engine/catalog";
import { Checker, loadExaminer } from "../engine/checker";
import type { Exercise } from "../engine/exercise";
import { loadWardrobe } from "../engine/pretrained";
import { meter } from "./meter";

/**
 * A checker for the built-in exercises, and those in the folder if one is given. Every file is checked, but only the
 * `rehearsed` ones have their keys sampled beforehand.
 */
export async function loadChecker(
  folder: string | undefined,
  rehearsed: (exercise: Exercise) => boolean,
): Promise<Checker> {
  const examiner = await loadExaminer();
  examiner.simulator.sampler.onProgress = meter.show;
  if (folder === undefined) return new Checker(examiner, catalog());
  const { readExercises } = await import("../authoring/folder");
  const own = readExercises(folder, examiner, await loadWardrobe(), {
    existing: catalog(),
    rehearsed,
    onStage: (label) => meter.stage(label),
  });
  return new Checker(examiner, [...catalog(), ...own]);
}
