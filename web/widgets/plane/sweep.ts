import type { Statistics } from "../../engine/api";
import type { Job } from "../../engine/job";
import { type SamplerEngine, statisticsOf, type Watched } from "../../engine/sampler";
import type { Scene } from "../../engine/scene";
import { drawAxes } from "../../plot/axes";
import { Frame, type Point } from "../../plot/frame";
import { Labels } from "../../plot/labels";
import type { Surface } from "../../plot/surface";
import { percent } from "../../text/numbers";
import type { Naming } from "./naming";

const SCALES = [0, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.75, 2, 2.25, 2.5, 3, 3.5, 4, 5, 6, 7, 8, 10];
const COUNT = 2048;

/** One cluster's share and the overshoot, at every scale. */
export class Sweep {
  #scene = "";
  #results: Statistics[] = [];

  /** Samples the scales still missing. Moving only the scale keeps those it has. */
  *measure(engine: SamplerEngine, scene: Scene): Job {
    const { scale: _, ...others } = scene;
    if (JSON.stringify(others) !== this.#scene) this.#results = [];
    this.#scene = JSON.stringify(others);
    for (const scale of SCALES.slice(this.#results.length)) {
      const { sample } = yield* engine.watch({ ...others, scale, ...(!others.starts && { count: COUNT }) });
      this.#results.push(statisticsOf(sample));
    }
  }

  draw(surface: Surface, now: Watched, naming: Naming): void {
    const frame = new Frame({ x: [0, 10], y: [0, 1] }, surface, { left: 42, right: 10, top: 10, bottom: 35 });
    const y = { format: (value: number) => percent(value, 0) };
    drawAxes(surface, frame, { x: { title: naming.common.scale("w") }, y });
    const labels = new Labels(surface, frame);
    // The cluster that strong guidance favours is the one worth following.
    const strongest = (this.#results.at(-1) ?? now.sample).shares;
    const favoured = strongest.findIndex((share) => share > Math.max(...strongest) - 0.01);
    const curves = [
      [
        naming.cluster(now.clusters[favoured] ?? { mean: [] }, favoured),
        "guided",
        (s: Statistics) => s.shares[favoured] ?? 0,
        [],
      ],
      [naming.text.outside, "warning", (s: Statistics) => s.outside, [5, 5]],
    ] as const;
    const shown = now.scale >= 0 && now.scale <= 10;
    if (shown) surface.line([frame.pixel([now.scale, 0]), frame.pixel([now.scale, 1])], "muted");
    for (const [name, colour, read, dash] of curves) {
      const path = this.#results.map((result, i): Point => frame.pixel([SCALES[i] ?? 0, read(result)]));
      surface.line(path, colour, { width: 2.25, dash: [...dash] });
      const here = frame.pixel([now.scale, read(now.sample)]);
      if (shown) surface.dot(here, 4.5, colour);
      const label = `${name} ${percent(read(now.sample))}`;
      const reach = (surface.measure(label, { bold: true }) / 2 + 10) * (now.scale < 5 ? 1 : -1);
      const [x, y] = frame.inside(here);
      labels.add(
        [label],
        [14, 30, -14].map((down): Point => [x + reach, y + down]),
        colour,
        { bold: true },
      );
    }
  }
}
