import type { WatchedPicture } from "../../engine/pictures";
import { REMEDY_NAMES } from "../../engine/remedies";
import type { Scene } from "../../engine/scene";
import { showPicture } from "../../plot/image";
import type { picture } from "../../text/en/picture";
import { h, patch, setText } from "../base/dom";
import { formula } from "../base/formula";
import type { Common } from "../base/prompts";

const NAMES = ["negative", "positive", "difference", "guided"] as const;

/** The formula in pictures: the two predictions of one step, their difference, and what guidance makes of them. */
export class TermPictures {
  readonly #figures = NAMES.map((name) => ({
    name,
    canvas: h("canvas", { class: "image", role: "img" }),
    caption: h("b"),
  }));
  readonly #formula = h("p", { class: "formula result", part: "formula" }, "\u00a0");
  readonly #note = h("p", "note result", "\u00a0");
  readonly element = h(
    "div",
    "stack",
    h("div", "terms", ...this.#figures.map(({ canvas, caption }) => h("div", {}, canvas, caption))),
    this.#formula,
    this.#note,
  );

  show(
    result: WatchedPicture,
    scene: Scene,
    text: typeof picture,
    common: Common,
    shown: (words: string) => string,
  ): void {
    const { terms, prompt, negative, step, steps } = result;
    if (!terms) return;
    const captions = {
      negative: shown(negative.words) || common.empty,
      positive: prompt.map(({ words }) => shown(words) || common.empty).join(" AND "),
      difference: text.difference,
      guided: common.result,
    };
    for (const { name, canvas, caption } of this.#figures) {
      showPicture(canvas, terms[name]);
      canvas.ariaLabel = captions[name];
      setText(caption, captions[name]);
      caption.className = name === "negative" && !negative.words ? "empty" : name;
    }
    patch(this.#formula, ...formula({ ...result, scale: scene.scale ?? 1, perpNeg: scene.perpNeg }, common, shown));
    const notes = [
      text.terms(Math.max(1, step), steps),
      text.differenceNote(terms.gain),
      scene.perpNeg !== undefined && common.perpendicular,
      REMEDY_NAMES.some((name) => scene[name] !== undefined) && common.remedyNote,
    ];
    setText(this.#note, notes.filter(Boolean).join(" "));
  }
}
