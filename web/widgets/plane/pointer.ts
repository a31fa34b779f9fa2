import type { SamplerEngine, Watched } from "../../engine/sampler";
import type { Frame, Point } from "../../plot/frame";
import { showPicture } from "../../plot/image";
import type { Surface } from "../../plot/surface";
import { fixed, percent } from "../../text/numbers";
import { h, patch } from "../base/dom";
import { Handle, hundredths } from "../base/handle";
import type { Naming } from "./naming";

function nearestDot({ sample: { points }, shrink }: Watched, [x, y]: Point): Point {
  let [best, least] = [0, Infinity];
  for (let i = 0; i < points.length; i += 2) {
    const distance = ((points[i] as number) * shrink - x) ** 2 + ((points[i + 1] as number) * shrink - y) ** 2;
    if (distance < least) [best, least] = [i, distance];
  }
  return [(points[best] as number) * shrink, (points[best + 1] as number) * shrink];
}

/** The castle picture that the dot under the reader's pointer stands for. */
export class DotPicture {
  readonly #canvas = h("canvas", { role: "img", part: "picture" });
  readonly #words = h("p", "facts");
  readonly element = h("div", "pointed result", this.#canvas, this.#words);
  readonly #handle: Handle;
  #frame: Frame | undefined;
  #source: { engine: SamplerEngine; result: Watched } | undefined;
  #at: Point = [0, 0];
  #dot: Point = [0, 0];

  /** A tap or the handle moves the point. A mouse that only passes over borrows the picture until it leaves. */
  constructor(
    plot: HTMLElement,
    private readonly naming: Naming,
    { point, repaint }: { point(at: Point): void; repaint(): void },
  ) {
    this.#handle = new Handle("ink", point);
    const canvas = plot.querySelector("canvas") as HTMLCanvasElement;
    const under = ({ offsetX, offsetY }: MouseEvent) => this.#frame?.value([offsetX, offsetY]) ?? this.#at;
    const glance = (at: Point) => {
      this.#showNear(at);
      repaint();
    };
    plot.append(this.#handle.element);
    canvas.addEventListener("click", (event) => point(hundredths(under(event))));
    canvas.addEventListener("pointermove", (event) => event.pointerType === "mouse" && glance(under(event)));
    canvas.addEventListener("pointerleave", () => glance(this.#at));
  }

  get dragging(): boolean {
    return this.#handle.dragging;
  }

  show(engine: SamplerEngine, result: Watched, at: Point): void {
    this.#source = { engine, result };
    this.#at = at;
    this.#showNear(at);
  }

  #showNear(at: Point): void {
    if (!this.#source) return;
    const { engine, result } = this.#source;
    const { text, common } = this.naming;
    this.#dot = nearestDot(result, at);
    const picture = engine.pictureAt(this.#dot);
    const place = `(${this.#dot.map((value) => fixed(value, 2)).join(", ")})`;
    showPicture(this.#canvas, picture);
    this.#canvas.ariaLabel = `${text.dotPicture} ${place}`;
    patch(
      this.#words,
      h("span", {}, `${text.dotPicture} `, h("b", {}, place)),
      h("span", {}, `${common.clipped} `, h("b", {}, percent(picture.clipped))),
      h("span", {}, text.dotHint),
    );
  }

  draw(surface: Surface, frame: Frame): void {
    const { text, common } = this.naming;
    this.#frame = frame;
    surface.dot(frame.pixel(this.#dot), 6, "paper");
    surface.dot(frame.pixel(this.#dot), 4, "ink");
    this.#handle.place(frame, this.#at, common.movable(text.dotPicture, this.#at.join(", ")));
  }
}
