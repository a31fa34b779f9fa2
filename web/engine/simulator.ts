import type { Statistics } from "./api";
import type { Simulation } from "./exercise";
import { LabError } from "./fault";
import type { SamplerEngine } from "./sampler";
import type { Scene } from "./scene";

/** A search samples a dozen times, so it uses fewer points each time. */
const SEARCH_COUNT = 1024;

/** One figure of a result, by a name such as "outside" or "shares.0". */
export function measured(statistics: Statistics, measure: string): number {
  const [name, index] = measure.split(".");
  const figure = statistics[name as keyof Statistics];
  const value = Array.isArray(figure) ? figure[Number(index)] : figure;
  if (typeof value !== "number")
    throw new LabError("measure", "option", measure, "shares.N, mean.N, std.N, outside, diverged, calls");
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

  constructor(private readonly sampler: SamplerEngine) {}

  /** Under both named samplers, unless the scene names its own. `numbers` tells one variant's setting from another's. */
  figures(simulation: Simulation, numbers: string, setting: () => Setting): Figures {
    const known = this.#known.get(simulation) ?? new Map<string, Figures>();
    let figures = known.get(numbers);
    if (!figures) {
      const { scene, reach } = setting();
      const under = (sampler: "course" | "converged") =>
        this.#figure({ scene: { sampler, ...scene }, reach }, simulation.measure);
      figures = [under("course"), under("converged")];
      this.#known.set(simulation, known.set(numbers, figures));
    }
    return figures;
  }

  #figure({ scene, reach }: Setting, measure: string): number {
    if (reach === undefined) return measured(this.sampler.sample(scene), measure);
    // One point is enough to refuse a bad scene or measure.
    measured(this.sampler.sample({ ...scene, count: 1 }), measure);
    return this.sampler.leastScale(
      { count: SEARCH_COUNT, ...scene },
      { cluster: Number(measure.split(".")[1]), share: reach },
    );
  }
}
