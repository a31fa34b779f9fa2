import { courseOf } from "../../engine/courses";
import type { Exercise } from "../../engine/exercise";
import type { MarkedClass } from "../../grading/marks";
import { report as en } from "../../text/en/report";
import { report as ko } from "../../text/ko/report";
import { languageOf } from "../../text/language";
import { Telling } from "../../widgets/exercise/telling";

/** In the page's language, which changes in place. */
export function words(): typeof en {
  return { ko, en }[languageOf(document.documentElement.lang)];
}

export function tellingOf({ checker }: MarkedClass, exercise: Exercise, variant = 0): Telling {
  const { images } = courseOf(exercise.name);
  return new Telling(checker.examiner.variant(exercise, variant), document.documentElement.lang, images);
}
