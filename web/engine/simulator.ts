import { LabError } from "./fault";
import type { SamplerEngine, Statistics } from "./sampler";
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

/** Computes the keys that come from a scene, each scene once. */
export class Simulator {
  readonly #statistics = new Map<string, Statistics>();
  readonly #scales = new Map<string, number>();

  constructor(private readonly sampler: SamplerEngine) {}

  /** The figure under the course sampler and under the converged one, unless the scene names its own. */
  measure(scene: Scene, measure: string, reach: number | undefined): [course: number, converged: number] {
    const under = (sampler: "course" | "converged") =>
      reach === undefined
        ? measured(this.#sample({ sampler, ...scene }), measure)
        : this.#search({ sampler, count: SEARCH_COUNT, ...scene }, measure, reach);
    return [under("course"), under("converged")];
  }

  #sample(scene: Scene): Statistics {
    return remembered(this.#statistics, scene, () => {
      const { points: _, ...statistics } = this.sampler.sample(scene);
      return statistics;
    });
  }

  #search(scene: Scene, measure: string, share: number): number {
    return remembered(this.#scales, [scene, measure, share], () => {
      // One point is enough to refuse a bad scene or measure.
      measured(this.sampler.sample({ ...scene, count: 1 }), measure);
      return this.sampler.leastScale(scene, { cluster: Number(measure.split(".")[1]), share });
    });
  }
}

function remembered<Value>(known: Map<string, Value>, subject: unknown, compute: () => Value): Value {
  const key = JSON.stringify(subject);
  const value = known.get(key) ?? compute();
  known.set(key, value);
  return value;
}
