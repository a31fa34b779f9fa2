import { courseOf } from "../../engine/courses";
import type { Exercise, Part } from "../../engine/exercise";
import type { MarkedClass } from "../../grading/marks";
import { h } from "../../widgets/base/dom";
import { Telling } from "../../widgets/exercise/telling";
import { words } from "./words";

/** As variant 0 has it. */
export function tellingOf({ checker }: MarkedClass, exercise: Exercise): Telling {
  const { images } = courseOf(exercise.name);
  return new Telling(checker.examiner.variant(exercise, 0), document.documentElement.lang, images);
}

/** A part's title and question, with what the exercise says before that folded away. */
export function partHeading(marked: MarkedClass, exercise: Exercise, part: Part): HTMLElement {
  const telling = tellingOf(marked, exercise);
  const intro = telling.block({ class: "question" }, exercise.intro);
  return h(
    "div",
    {},
    h("h3", {}, h("code", {}, part.id), " ", ...telling.nodes(exercise.title)),
    telling.block({ class: "question" }, part.question),
    intro.hasChildNodes() && h("details", "note", h("summary", {}, words().givens), intro),
  );
}
