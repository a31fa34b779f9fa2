// Where sampling is too slow for a frame, a glimpse of the first few points goes ahead of all of them.
import type { Job } from "../../engine/job";
import { USUAL_POINTS } from "../../engine/request";
import type { SamplerEngine, Watch, Watched } from "../../engine/sampler";
import type { Scene } from "../../engine/scene";

const FEWEST = 64;

export interface Timed extends Watched {
  /** The work alone, without the pauses between its slices. */
  milliseconds: number;
}

function* timed(job: Job<Watched>): Job<Timed> {
  try {
    for (let milliseconds = 0; ; yield 0) {
      const start = performance.now();
      const step = job.next();
      milliseconds += performance.now() - start;
      if (step.done) return { ...step.value, milliseconds };
    }
  } finally {
    job.return(undefined as never);
  }
}

export class Pacer {
  /** As last measured, for one point of every scene. */
  #millisecondsEach = 0;

  /** `budget` is how many milliseconds a glimpse may take. */
  constructor(private readonly budget: number) {}

  *sample(engine: SamplerEngine, scenes: Scene[], watch: Watch, glimpse?: (results: Watched[]) => void): Job<Timed[]> {
    const all = Math.min(...scenes.map(({ starts, count = USUAL_POINTS }) => (starts ? 0 : count)));
    const few = Math.max(FEWEST, Math.round(this.budget / this.#millisecondsEach));
    if (glimpse && 3 * few < all) {
      const fewer = scenes.map((scene) => ({ ...scene, count: few }));
      glimpse(yield* this.sample(engine, fewer, watch));
      yield 0;
    }
    const results: Timed[] = [];
    for (const scene of scenes) results.push(yield* timed(engine.watch(scene, watch)));
    this.#millisecondsEach = results.reduce(
      (sum, { milliseconds, sample }) => sum + (milliseconds * sample.mean.length) / sample.points.length,
      0,
    );
    return results;
  }
}
