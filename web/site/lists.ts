// The parts of a page that no author writes out: contents, cards, previous and next, and an exercise as plain HTML.

import { exerciseIn } from "text:exercise";
import { pagesIn } from "text:pages";
import { siteIn } from "text:site";
import { changed, type Element, element, elementsIn } from "../authoring/markdown/tree";
import { PART_TYPES } from "../engine/exercise";
import type { Piece, Prose } from "../engine/prose";
import type { Variant } from "../engine/variant";
import { type Lesson, summaryOf } from "./lesson";
import { pageAddress } from "./links";
import { INDEX, type Outline } from "./outline";

/** The page's script writes the reader's progress into this. */
function progressMark(lesson: Lesson, outline: Outline): Piece {
  const parts = outline.exercisesOn([lesson]).flatMap((exercise) => exercise.parts.map(({ id }) => id));
  const words = siteIn(lesson.language).solved(0, parts.length);
  return parts.length === 0 ? "" : element("span", { class: "mark", "data-parts": parts.join(" ") }, words);
}

export function cards(language: string, outline: Outline): Element {
  const card = (lesson: Lesson, i: number) =>
    element(
      "a",
      { href: pageAddress(lesson.name) },
      element("small", {}, pagesIn(language).lesson(i + 1)),
      element("b", {}, lesson.title),
      element("span", {}, summaryOf(lesson)),
      progressMark(lesson, outline),
    );
  return element("div", { class: "cards" }, ...outline.lessons(language).map(card));
}

export function contents(lesson: Lesson, outline: Outline): Element {
  const text = pagesIn(lesson.language);
  const sections = elementsIn(lesson.body).filter(({ tag }) => tag === "h2");
  const item = ({ attributes, children }: Element) => {
    const words = changed(children, (each) =>
      each.tag === "a" ? each.children : { ...each, attributes: withoutId(each) },
    );
    return element(
      "li",
      attributes.class?.includes("optional") ? { class: "extra" } : {},
      element("a", { href: `#${attributes.id}` }, ...words),
    );
  };
  return element(
    "nav",
    { class: "contents", "aria-label": `${text.contents}: ${lesson.title}` },
    element("p", {}, element("b", {}, text.contents), progressMark(lesson, outline)),
    { tag: "ol", children: sections.map(item) },
  );
}

function withoutId({ attributes: { id: _, ...others } }: Element): Record<string, string> {
  return others;
}

/** The start page stands before the first lesson and after the last. */
export function pager({ name, language }: Lesson, outline: Outline): Element {
  const text = pagesIn(language);
  const { lessons } = outline.course;
  const link = (step: number, rel: string, label: string) => {
    const other = outline.find(language, lessons[lessons.indexOf(name) + step] ?? "");
    const attributes = { rel, href: pageAddress(other?.name ?? INDEX) };
    return element("a", attributes, element("small", {}, label), element("b", {}, other?.title ?? text.start));
  };
  const links = [link(-1, "prev", text.previous), link(1, "next", text.next)];
  return element("nav", { class: "cards pager", "aria-label": text.pages }, ...links);
}

/** What the element holds until its script has run, and all that a reader without JavaScript gets. */
export function plainExercise(variant: Variant, language: string): Piece[] {
  const { title, intro, parts, solution } = variant.exercise;
  const shown = (tag: string, prose: Prose = {}) => {
    const pieces = changed(variant.pieces(prose, language), (each) => {
      if (each.attributes.src?.startsWith("file-")) each.attributes.src = `../assets/${each.attributes.src}`;
      return each;
    });
    return pieces.length === 0 ? "" : element(tag, { class: "told" }, ...pieces);
  };
  const questions = parts.flatMap(({ question, type, symbols }) => [
    shown("div", question),
    PART_TYPES[type] === "choice" ? element("ol", {}, ...symbols.map(({ label }) => shown("li", label))) : "",
  ]);
  const models = parts
    .filter(({ type }) => PART_TYPES[type] === "explain")
    .map((part) => shown("div", part.explanation));
  const summary = element("summary", {}, exerciseIn(language).solution);
  return [
    shown("h3", title),
    shown("div", intro),
    ...questions,
    element("details", {}, summary, shown("div", solution), ...models),
  ];
}
