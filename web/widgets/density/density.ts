import { densityIn } from "text:density";
import { FIELDS } from "../../attributes/fields";
import { type TableOf, WIDGETS } from "../../attributes/widgets";
import type { Sample } from "../../engine/api";
import type { Bell, Formulas } from "../../engine/formulas";
import type { Job } from "../../engine/job";
import { loadSampler, type SamplerEngine, statisticsOf, type Watched } from "../../engine/sampler";
import { drawAxes } from "../../plot/axes";
import { Camera } from "../../plot/camera";
import { type Bounds, clamp, Frame, type Point, type Range } from "../../plot/frame";
import { Labels } from "../../plot/labels";
import { fixed, percent, short, tidy } from "../../text/numbers";
import { type Child, fill, h, prefersStillness } from "../base/dom";
import { Handle } from "../base/handle";
import { type Definition, define, Widget } from "../base/widget";
import css from "./density.css";

const ROLES = ["negative", "positive"] as const;
type Role = (typeof ROLES)[number];
const FURTHEST: Range = [-20, 20];
/** A bell's width knob sits this many standard deviations out, on the side away from the other bell's. */
const SHOULDER = { positive: 1.5, negative: -1.5 };

interface Shown extends Record<Role, Bell> {
  formulas: Formulas;
  target: Bell | undefined;
  histogram: NonNullable<Watched["histogram"]>;
}

function bellOf([mean, std]: [number, number]): Bell {
  return { mean, std };
}

function extent({ mean, std }: Bell, reach: number): Range {
  return [
    clamp(mean - reach * std, [FURTHEST[0], FURTHEST[1] - 1e-3]),
    clamp(mean + reach * std, [FURTHEST[0] + 1e-3, FURTHEST[1]]),
  ];
}

function spreadOf({ mean: [mean = 0], std: [std = 0] }: Sample): Bell {
  return { mean, std: Math.max(std, 1e-3) };
}

/** <guidance-density>: what guidance aims at in one dimension, over what it really samples. */
export class DensityWidget extends Widget<TableOf<"density">, SamplerEngine> {
  static override definition: Definition = { attributes: WIDGETS.density, css };

  readonly #camera = new Camera();
  readonly #canvas = h("canvas", { role: "img", part: "plot" });
  readonly #figures = h("div", { class: "figures result", part: "readout" });
  readonly #knobs = ROLES.map((role) => {
    const current = () => (this.#shown as Shown)[role];
    const moveMean = ([mean]: Point) => this.state.write({ [role]: [clamp(mean, [-10, 10]), current().std] });
    const widen = ([x]: Point) => {
      const std = Math.round((100 * (x - current().mean)) / SHOULDER[role]) / 100;
      this.state.write({ [role]: [current().mean, clamp(std, [0.1, 1.5])] });
    };
    return { role, mean: new Handle(role, moveMean, true), width: new Handle(role, widen, true) };
  });
  #shown: Shown | undefined;
  #bounds: Bounds | undefined;

  protected loadEngine = loadSampler;

  get #handles(): Handle[] {
    return this.#knobs.flatMap(({ mean, width }) => [mean, width]);
  }

  protected build(): Child[] {
    this.#canvas.ariaLabel = densityIn(this.language).plot;
    return [
      h("div", "plot", this.#canvas, ...this.#handles.map(({ element }) => element)),
      this.ui.slider("scale", { label: this.common.scale("w") }),
      h("div", "boxes", ...this.#boxes("positive"), ...this.#boxes("negative")),
      this.#figures,
    ];
  }

  /** A bell's name, and boxes for its mean and width. */
  #boxes(role: Role): Child[] {
    const { ui, state } = this;
    const text = densityIn(this.language);
    const name = ui.labelOf(role);
    const part = (index: number) => ({
      get: () => state.read(role)[index],
      set: (value: number) => state.set(role, state.read(role).with(index, value)),
    });
    return [
      h("b", role, name),
      h("label", "name", ui.labels.mean, ui.numberBox(text.meanOf(name), FIELDS.bellMean, part(0))),
      h("label", "name", ui.labels.std, ui.numberBox(text.widthOf(name), FIELDS.bellWidth, part(1))),
    ];
  }

  protected *update(engine: SamplerEngine): Job {
    const { positive, negative, scale } = this.state.values();
    const bells = { positive: bellOf(positive), negative: bellOf(negative), scale };
    const clusters = ROLES.map((role) => ({ mean: [bells[role].mean], std: bells[role].std, tags: [role] }));
    const scene = { toy: { clusters }, prompt: "positive", negative: "negative", scale: bells.scale, count: 4096 };
    const bins = (sample: Sample) => {
      const [low, high] = extent(spreadOf(sample), 4);
      return { low, high, count: 24 };
    };
    const { sample, histogram } = yield* engine.watch(scene, { bins });
    const target = engine.formulas.target(bells);
    const text = densityIn(this.language);
    const shape = ({ mean, std }: Bell) => text.shape(fixed(mean, 2), fixed(std, 2));
    const agrees = bells.positive.std === bells.negative.std || bells.scale === 0 || bells.scale === 1;
    const verdict = [
      !target ? text.noDensity : agrees ? text.agree : text.differ,
      sample.diverged > 0 ? this.common.diverged(percent(sample.diverged)) : "",
    ].join(" ");
    fill(
      this.#figures,
      h("p", {}, h("b", {}, h("span", "key curve"), text.target), ` ${target ? shape(target) : "—"} `),
      h("p", {}, h("b", "guided", h("span", "key"), text.samples), ` ${shape(spreadOf(sample))} `),
      h("p", target && agrees ? "note" : "note warning", verdict),
    );
    this.#shown = { ...bells, formulas: engine.formulas, target, histogram: histogram as Shown["histogram"] };
    this.publish({ ...statisticsOf(sample), target: target ?? null }, this.#figures.textContent ?? "");
  }

  protected override paint(): void {
    const shown = this.#shown;
    if (!shown) return;
    const { formulas, target, histogram } = shown;
    const heightOf = (each: Bell, x: number) => formulas.densities({ ...each, at: [x] })[0] ?? 0;
    const held = this.#handles.some((handle) => handle.dragging) && this.#bounds;
    const edges = [
      -1.6,
      1.6,
      histogram.low,
      histogram.high,
      ...[shown.positive, shown.negative, target ?? shown.positive].flatMap((each) => extent(each, 3.3)),
    ];
    const tallest = Math.max(...ROLES.map((role) => heightOf(shown[role], shown[role].mean)));
    const top = clamp(Math.max(...histogram.densities, target ? heightOf(target, target.mean) : 0), [
      tallest,
      3 * tallest,
    ]);
    this.#bounds =
      held ||
      this.#camera.follow({ x: [Math.min(...edges), Math.max(...edges)], y: [0, 1.3 * top] }, prefersStillness());

    const surface = this.surface(this.#canvas);
    const frame = new Frame(this.#bounds, surface, { left: 8, right: 8, top: 4, bottom: 20 });
    const text = densityIn(this.language);
    const curve = (each: Bell) => {
      const at = Array.from({ length: 81 }, (_, i) => each.mean + (i / 10 - 4) * each.std);
      return formulas.densities({ ...each, at }).map((y, i) => frame.pixel([at[i] ?? 0, y]));
    };
    drawAxes(surface, frame, { x: {} });
    surface.line(
      [
        [frame.left, frame.bottom],
        [frame.right, frame.bottom],
      ],
      "muted",
    );
    surface.within(frame, () => {
      const width = (histogram.high - histogram.low) / histogram.count;
      histogram.densities.forEach((height, i) => {
        const left = histogram.low + i * width;
        surface.rectangle(frame.pixel([left, height]), frame.pixel([left + 0.92 * width, 0]), "guided", 0.45);
      });
      const labels = new Labels(surface, frame);
      for (const { role, mean: meanKnob, width: widthKnob } of this.#knobs) {
        const { mean, std } = shown[role];
        const name = role === "positive" ? this.common.prompt : this.common.negative;
        const peak: Point = [mean, heightOf(shown[role], mean)];
        const shoulder = tidy(mean + SHOULDER[role] * std);
        surface.area(curve(shown[role]), role, 0.08);
        surface.line(curve(shown[role]), role, { width: 2, dash: role === "negative" ? [5, 5] : [] });
        meanKnob.place(frame, peak, this.common.movable(text.meanOf(name), short(mean)));
        widthKnob.place(
          frame,
          [shoulder, heightOf(shown[role], shoulder)],
          this.common.movable(text.widthOf(name), short(std)),
        );
        const [x, y] = frame.pixel(peak);
        labels.add(
          [name],
          [
            [x, y - 23],
            [x, y - 38],
          ],
          role,
          { bold: true },
        );
      }
      if (target) surface.line(curve(target), "ink", { width: 2 });
    });
    if (this.#camera.moving && !held) this.repaint();
  }
}

define("guidance-density", DensityWidget);
