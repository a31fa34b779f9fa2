// The text of the page that marks a class, which lists the course's own parts.
import { pagesIn } from "text:pages";
import { element } from "../authoring/markdown/tree";
import type { Examiner } from "../engine/checker";
import { type Exercise, PART_TYPES } from "../engine/exercise";
import type { Piece } from "../engine/prose";

/** What stands between backticks is code. */
function paragraph(words: string, ...more: Piece[]): Piece {
  return element("p", {}, ...words.split("`").map((each, i) => (i % 2 ? element("code", {}, each) : each)), ...more);
}

export function gradingBody(language: string, exercises: Exercise[], examiner: Examiner, script: string): Piece[] {
  const text = pagesIn(language).grading;
  const parts = exercises.flatMap((exercise) => exercise.parts.map((part) => ({ exercise, part })));
  const examples = parts.filter(({ part }) => PART_TYPES[part.type] !== "explain").slice(0, 2);
  const row = (tag: string, cells: string[]) => element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  const sheet = element(
    "table",
    {},
    row("th", [text.name, ...examples.map(({ part }) => part.id)]),
    row("td", [
      text.student,
      ...examples.map(({ exercise, part }) => examiner.variant(exercise, 0).key(part, language)),
    ]),
  );
  const picker = element("label", { class: "drop" }, text.drop, element("input", { type: "file", multiple: "" }));
  return [
    element("h1", {}, text.title),
    element("p", { class: "lede" }, text.lede),
    element("div", { id: "grader", "data-script": script }, picker),
    element("h2", { id: "format" }, text.layout),
    paragraph(text.columns),
    element("div", { class: "wide", tabindex: "0" }, sheet),
    paragraph(text.exports),
    paragraph(text.parts, ...parts.flatMap(({ part }) => [" ", element("code", {}, part.id)])),
    paragraph(text.practice),
  ];
}
