import { arrowsIn } from "text:arrows";
import { type TableOf, WIDGETS } from "../../attributes/widgets";
import type { Arrows } from "../../engine/formulas";
import { loadSampler, type SamplerEngine } from "../../engine/sampler";
import { drawAxes } from "../../plot/axes";
import { Camera } from "../../plot/camera";
import { type Bounds, Frame, type Point, type Range } from "../../plot/frame";
import { around, Labels } from "../../plot/labels";
import type { Surface } from "../../plot/surface";
import type { arrows } from "../../text/en/arrows";
import { short, tidy } from "../../text/numbers";
import { type Child, h, patch, prefersStillness } from "../base/dom";
import { Handle } from "../base/handle";
import { type Definition, define, Widget } from "../base/widget";
import css from "./arrows.css";

const ROLES = ["positive", "negative"] as const;
const CORNER = 11;

type Drawn = Arrows & Record<(typeof ROLES)[number], Point>;

function written(point: Point): string {
  return `(${point.map((value) => short(tidy(value), 3)).join(", ")})`;
}

/** The square that marks a right angle, at a corner between two other points. */
function markRightAngle(surface: Surface, [x, y]: Point, ...ends: [Point, Point]): void {
  const lengths = ends.map((end) => Math.hypot(end[0] - x, end[1] - y));
  if (Math.min(...lengths) < 1.5 * CORNER) return;
  const [a, b] = ends.map((end, i) =>
    [end[0] - x, end[1] - y].map((way) => (CORNER * way) / (lengths[i] as number)),
  ) as [[number, number], [number, number]];
  surface.line(
    [
      [x + a[0], y + a[1]],
      [x + a[0] + b[0], y + a[1] + b[1]],
      [x + b[0], y + b[1]],
    ],
    "ink",
    { width: 1.5 },
  );
}

/** <guidance-arrows>: plain CFG and Perp-Neg on one pair of predictions, measured from the empty one. */
export class ArrowsWidget extends Widget<TableOf<"arrows">, SamplerEngine> {
  static override definition: Definition = { attributes: WIDGETS.arrows, css };

  readonly #camera = new Camera();
  readonly #canvas = h("canvas", { role: "img", part: "plot" });
  readonly #handles = ROLES.map((role) => new Handle(role, (to) => this.state.set(role, to)));
  readonly #facts = h("p", { class: "facts result", part: "readout" }, "\u00a0");
  #drawn: Drawn | undefined;
  #bounds: Bounds | undefined;

  protected loadEngine = loadSampler;

  get #text(): typeof arrows {
    return arrowsIn(this.language);
  }

  protected build(): Child[] {
    this.#canvas.ariaLabel = this.#text.plot;
    return [
      h("div", "plot", this.#canvas, ...this.#handles.map(({ element }) => element)),
      this.#facts,
      this.ui.slider("scale", { label: this.common.scale("w") }),
    ];
  }

  protected update({ formulas }: SamplerEngine): undefined {
    const { positive, negative, scale } = this.state.values();
    const arrows = formulas.arrows({ positive, negative, scale });
    const { plain, perpNeg } = arrows;
    this.#drawn = { ...arrows, positive, negative };
    patch(
      this.#facts,
      h("span", {}, `${this.#text.plain} `, h("b", {}, written(plain))),
      h("span", "guided", "Perp-Neg ", h("b", {}, written(perpNeg))),
    );
    this.publish({ plain, perpNeg }, `${this.#text.plain} ${written(plain)}. Perp-Neg ${written(perpNeg)}`);
  }

  protected override paint(): void {
    const drawn = this.#drawn;
    if (!drawn) return;
    const rangeOn = (axis: 0 | 1): Range => {
      const values = [0, ...Object.values(drawn).map((point) => point[axis])];
      const [low, high] = [Math.min(...values), Math.max(...values)];
      const margin = 0.14 * (high - low) + 0.15;
      return [low - margin, high + margin];
    };
    const held = this.#handles.some(({ dragging }) => dragging) && this.#bounds;
    this.#bounds = held || this.#camera.follow({ x: rangeOn(0), y: rangeOn(1) }, prefersStillness());
    const surface = this.surface(this.#canvas);
    // One scale for both axes, or the right angle would not look like one.
    const frame = new Frame(this.#bounds, surface, { left: 30, right: 4, top: 4, bottom: 20 }).squared();
    drawAxes(surface, frame, { x: {}, y: {} });
    surface.within(frame, () => this.#drawArrows(surface, frame, drawn));
    for (const [i, role] of ROLES.entries())
      this.#handles[i]?.place(frame, drawn[role], this.common.movable(this.common[role], written(drawn[role])));
    if (this.#camera.moving && !held) this.repaint();
  }

  #drawArrows(surface: Surface, frame: Frame, drawn: Drawn): void {
    const { common } = this;
    const at = (name: keyof Drawn) => frame.pixel(drawn[name]);
    const [origin, foot, negative] = [frame.pixel([0, 0]), at("shared"), at("negative")];
    surface.line([origin, foot], "negative", { dash: [1, 4], width: 1.5 });
    surface.line([negative, at("positive"), at("plain")], "muted", { dash: [1, 4], width: 1.5 });
    surface.arrow(origin, at("plain"), "muted", { width: 2 });
    surface.arrow(origin, at("perpNeg"), "guided", { width: 3.5 });
    surface.arrow(origin, negative, "negative", { dash: [5, 5], width: 1.5 });
    surface.arrow(origin, at("positive"), "positive");
    surface.arrow(foot, negative, "negative", { width: 3.5 });
    markRightAngle(surface, foot, origin, negative);
    surface.dot(origin, 4, "empty");

    const labels = new Labels(surface, frame);
    for (const role of ROLES) labels.reserve(at(role), 20);
    const beside = ([x, y]: Point): Point[] => [[x + 48, y], [x, y + 20], ...around([x, y])];
    const [x, y] = [(foot[0] + negative[0]) / 2, (foot[1] + negative[1]) / 2];
    labels.add([common.positive], beside(at("positive")), "positive", { bold: true });
    labels.add([common.negative], beside(negative), "negative", { bold: true });
    labels.add([this.#text.perpendicular], [[x + 56, y], ...around([x, y])], "negative");
    labels.add(["Perp-Neg"], around(at("perpNeg")), "guided", { bold: true });
    labels.add([this.#text.plain], around(at("plain")), "muted", { bold: true });
    labels.add([common.empty], [[origin[0] - 16, origin[1] - 16], ...around(origin)], "empty");
  }
}

define("guidance-arrows", ArrowsWidget);
