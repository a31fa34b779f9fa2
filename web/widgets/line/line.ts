import { lineIn } from "text:line";
import { type TableOf, WIDGETS } from "../../attributes/widgets";
import { loadSampler, type SamplerEngine } from "../../engine/sampler";
import { Camera } from "../../plot/camera";
import { type Bounds, clamp } from "../../plot/frame";
import type { line } from "../../text/en/line";
import { operand, short, tidy } from "../../text/numbers";
import { type Child, fill, h, prefersStillness } from "../base/dom";
import { Handle } from "../base/handle";
import { type Definition, define, Widget } from "../base/widget";
import { drawLine, grey, LANES, type Pixel } from "./drawing";
import css from "./line.css";

const TABLE_SCALES = [0, 1, 3, 7];

function swatch(value: number): HTMLElement {
  const element = h("span", "swatch");
  element.style.background = grey(value);
  return element;
}

/** <guidance-line>: guidance on one pixel. */
export class LineWidget extends Widget<TableOf<"line">, SamplerEngine> {
  static override definition: Definition = { attributes: WIDGETS.line, css };

  readonly #camera = new Camera();
  readonly #canvas = h("canvas", { role: "img", part: "plot" });
  readonly #handles = {
    base: new Handle("empty", ([base]) => this.state.write({ base: clamp(base, [-1, 1]) }), true),
    positive: new Handle("positive", ([positive]) => this.state.write({ positive: clamp(positive, [-1, 1]) }), true),
  };
  readonly #formula = h("p", { class: "formula result", part: "formula" });
  readonly #verdict = h("p", "verdict result");
  readonly #table = h("table", "result");
  #pixel: Pixel | undefined;
  #bounds: Bounds | undefined;

  protected loadEngine = loadSampler;

  get #text(): typeof line {
    return lineIn(this.language);
  }

  protected build(): Child[] {
    const text = this.#text;
    this.#canvas.ariaLabel = text.plot;
    return [
      h("div", "plot", this.#canvas, this.#handles.base.element, this.#handles.positive.element),
      this.has("scale") && this.ui.slider("scale", { label: this.common.scale("s") }),
      this.#formula,
      this.#verdict,
      this.has("table") && this.#table,
      this.has("start") &&
        this.ui.choice<string>(this.ui.labelOf("start"), this.state.binding("start"), Object.entries(text.base)),
    ];
  }

  protected update({ formulas }: SamplerEngine): undefined {
    const { base, positive, scale, start: slot } = this.state.values();
    const at = (each: number) => tidy(formulas.guide({ negative: base, positive, scale: each }));
    const result = at(scale);
    const text = this.#text;
    const from = () => h("b", slot, operand(base));
    const to = () => h("b", "positive", operand(positive));
    const baseWeight = tidy(formulas.guide({ negative: 1, positive: 0, scale }));
    const multipliedOut =
      slot === "negative" &&
      h("span", {}, h("br"), `= ${operand(scale)} × `, to(), ` + ${operand(baseWeight)} × `, from());
    fill(
      this.#formula,
      from(),
      ` + ${operand(scale)} × (`,
      to(),
      " − ",
      from(),
      ") ",
      multipliedOut,
      " = ",
      h("b", "guided", short(result)),
    );

    const clipped = Math.abs(result) > 1;
    const verdict =
      slot === "negative" && scale === 1
        ? text.cancels
        : clipped
          ? text.clipped(short(Math.sign(result)))
          : text.inRange;
    fill(this.#verdict, h("span", "shade", text.shade, swatch(result)), h("span", clipped ? "warning" : "", verdict));
    const cell = (value: number) => h("td", Math.abs(value) > 1 ? "warning" : "", swatch(value), short(value, 4));
    fill(
      this.#table,
      h("tr", {}, h("th", { scope: "row" }, "s"), ...TABLE_SCALES.map((each) => h("td", {}, String(each)))),
      h("tr", {}, h("th", { scope: "row" }, this.common.result), ...TABLE_SCALES.map((each) => cell(at(each)))),
    );
    this.#pixel = { base, positive, result, slot };
    this.publish({ result, clipped }, `${this.common.result} ${short(result)}. ${verdict}`);
  }

  protected override paint(): void {
    const pixel = this.#pixel;
    if (!pixel) return;
    const values = [pixel.base, pixel.positive, pixel.result];
    const [low, high] = [Math.min(-1.1, ...values), Math.max(1.6, ...values)];
    const margin = 0.06 * (high - low);
    const held = Object.values(this.#handles).some((handle) => handle.dragging) && this.#bounds;
    this.#bounds = held || this.#camera.follow({ x: [low - margin, high + margin], y: [0, 1] }, prefersStillness());
    const text = this.#text;
    const frame = drawLine(this.surface(this.#canvas), this.#bounds, pixel, text, this.common.result);
    this.#handles.base.colour = pixel.slot;
    for (const name of ["base", "positive"] as const) {
      this.#handles[name].place(
        frame,
        [pixel[name], LANES[name]],
        this.common.movable(text[name][pixel.slot], short(pixel[name])),
      );
    }
    if (this.#camera.moving && !held) this.repaint();
  }
}

define("guidance-line", LineWidget);
