import type { Statistics } from "./api";
import type { Simulation } from "./exercise";
import { LabError } from "./fault";
import { type SamplerEngine, statisticsOf } from "./sampler";
import type { Scene } from "./scene";

/** One figure of a result, by a name such as "outside" or "shares.0". */
export function measured(statistics: Statistics, measure: string): number {
  const [name, index] = measure.split(".");
  const figure = statistics[name as keyof Statistics];
  const value = Array.isArray(figure) ? figure[Number(index)] : figure;
  if (typeof value !== "number") {
    const names = Object.entries(statistics).flatMap(([each, own]) =>
      Array.isArray(own) ? `${each}.0 … ${each}.${own.length - 1}` : typeof own === "number" ? each : [],
    );
    throw new LabError("measure", "option", measure, names.join(", "));
  }
  return value;
}

export type Figures = readonly [course: number, converged: number];

interface Setting {
  scene: Scene;
  reach: number | undefined;
}

/** Computes the keys that come from a scene, each once. */
export class Simulator {
  readonly #known = new WeakMap<Simulation, Map<string, Figures>>();
  readonly #statistics = new Map<string, Statistics>();

  constructor(readonly sampler: SamplerEngine) {}

  /**
   * Under both named samplers, unless the scene names its own. A goal is met or missed as the widget shows it, so
   * under `course` alone; if no scale meets it, the figures are NaN. `numbers` tells one setting from another.
   */
  figures(simulation: Simulation, numbers: string, setting: () => Setting): Figures {
    const known = this.#known.get(simulation) ?? new Map<string, Figures>();
    let figures = known.get(numbers);
    if (!figures) {
      figures = this.#compute(setting(), simulation.measure);
      this.#known.set(simulation, known.set(numbers, figures));
    }
    return figures;
  }

  /** Parts, exercises and lessons often ask several things of one scene. */
  statistics(scene: Scene): Statistics {
    const key = JSON.stringify(scene);
    const statistics = this.#statistics.get(key) ?? statisticsOf(this.sampler.sample(scene));
    this.#statistics.set(key, statistics);
    return statistics;
  }

  /** Refuses a bad scene or measure, without sampling. */
  validate(scene: Scene, measure: string): void {
    this.sampler.validate({ sampler: "converged", ...scene });
    const { starts: _, ...rest } = scene;
    measured(this.sampler.sample({ ...rest, count: 1, sampler: { steps: 1 } }), measure);
  }

  #compute({ scene, reach }: Setting, measure: string): Figures {
    const under = (sampler: "course" | "converged") => measured(this.statistics({ sampler, ...scene }), measure);
    if (reach === undefined) return [under("course"), under("converged")];
    this.validate(scene, measure);
    const goal = { cluster: Number(measure.split(".")[1]), share: reach };
    const least = this.sampler.leastScale({ sampler: "course", ...scene }, goal);
    return [least, least];
  }
}
