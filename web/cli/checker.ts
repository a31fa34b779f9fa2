import { catalog } from "../engine/catalog";
import { Checker, loadExaminer } from "../engine/checker";

/** A checker for the built-in exercises, and those in the folder if one is given. */
export async function loadChecker(folder: string | undefined): Promise<Checker> {
  const examiner = await loadExaminer();
  const own =
    folder === undefined ? [] : (await import("../authoring/folder")).readExercises(folder, examiner, catalog());
  return new Checker(examiner, [...catalog(), ...own]);
}
