// One exercise on paper, with gaps for a variant's numbers.
import { pagesIn } from "text:pages";
import { escapeHtml } from "../../authoring/markdown/parse";
import { element } from "../../authoring/markdown/tree";
import { type Exercise, PART_TYPES, type Part } from "../../engine/exercise";
import { isTag, type Piece, type Prose } from "../../engine/prose";
import type { Variant } from "../../engine/variant";
import { inLanguage } from "../../text/language";
import { htmlOf } from "../html";

/** Where the images are, from the page. */
export const IMAGES = "images/";
/** No text of an exercise holds it. */
const GAP = "\0";

/** What differs from one variant to another. */
export interface Filling {
  values: string[];
  keys: string[];
}

/** As the checker reads it back. */
function numbered(option: number): string {
  return option < 9 ? String.fromCharCode("①".charCodeAt(0) + option) : `(${option + 1})`;
}

export class Form {
  readonly #slots: string[] = [];
  /** HTML, with a slot's index at every odd place. */
  readonly #template: string[];

  constructor(
    readonly exercise: Exercise,
    private readonly language: string,
  ) {
    const { title, intro, parts } = exercise;
    const opening = [this.#shown("h2", title), this.#shown("div", intro)];
    // A title and its figures stay with the first question.
    const blocks = parts.map((part, i) =>
      element("div", { class: "part" }, ...(i ? [] : opening), ...this.#asked(part)),
    );
    this.#template = htmlOf(blocks).split(GAP);
  }

  #withGaps(pieces: Piece[]): Piece[] {
    return pieces.map((piece) => {
      if (typeof piece === "string") return piece;
      if (!isTag(piece)) {
        if (!this.#slots.includes(piece.slot)) this.#slots.push(piece.slot);
        return GAP + this.#slots.indexOf(piece.slot) + GAP;
      }
      const { src } = piece.attributes ?? {};
      const attributes = { ...piece.attributes, ...(src?.startsWith("file-") && { src: IMAGES + src }) };
      return { tag: piece.tag, attributes, children: this.#withGaps(piece.children) };
    });
  }

  #shown(tag: string, prose: Prose): Piece {
    const pieces = this.#withGaps(inLanguage(prose, this.language) ?? []);
    return pieces.length === 0 ? "" : element(tag, {}, ...pieces);
  }

  #asked(part: Part): Piece[] {
    const type = PART_TYPES[part.type] as string;
    const items = part.symbols.map(({ label }, i) =>
      element("li", {}, type === "choice" ? `${numbered(i)} ` : "", this.#shown("span", label)),
    );
    const text = pagesIn(this.language).worksheet;
    return [
      this.#shown("div", part.question),
      type === "choice" || type === "order" ? element("ul", { class: type }, ...items) : "",
      element(
        "p",
        { class: `answer ${type}` },
        element("small", {}, part.id),
        type === "order" ? text.inOrder : text.answer,
      ),
    ];
  }

  /** Undefined if the variant cannot be answered. */
  filling(variant: Variant): Filling | undefined {
    const { exercise, language } = this;
    if (!exercise.parts.every((part) => variant.hasKey(part))) return undefined;
    const keyOf = (part: Part, i: number) => {
      const type = PART_TYPES[part.type];
      if (type === "explain") return variant.text(part.explanation ?? {}, language);
      const key = variant.key(part, language);
      return type === "choice" ? `${numbered(variant.marker.rightSymbols(i)[0] ?? 0)} ${key}` : key;
    };
    return {
      values: this.#slots.map((slot) => variant.text({ [language]: [{ slot }] }, language)),
      keys: exercise.parts.map(keyOf),
    };
  }

  html({ values }: Filling): string {
    return this.#template.map((piece, i) => (i % 2 ? escapeHtml(values[Number(piece)] ?? "") : piece)).join("");
  }
}
