import glue from "glue:sampler";
import compile from "wasm:sampler";
import type { Sample, Statistics } from "./api";
import type { Formulas } from "./formulas";
import { finish, type Job } from "./job";
import { instantiate, shared } from "./module";
import { type Image, type PictureBindings, PictureEngine } from "./pictures";
import { type Request, requestOf } from "./request";
import type { Cluster, Scene } from "./scene";
import type { TrainingBindings } from "./training-job";
import {
  type Bins,
  LONG_SLICE,
  type Moment,
  type Sampling,
  sampling,
  toTheEnd,
  using,
  validate,
  type Work,
} from "./work";

export interface Predictions {
  positive: Float32Array;
  negative: Float32Array;
  guided: Float32Array;
}

export interface Watch {
  /** How to bin the result, which may depend on where it fell. */
  bins?: (sample: Sample) => Bins;
  /** The fraction of the steps to take. */
  progress?: number;
  trails?: number;
  /** Where to ask for the predictions, in shrunk coordinates. */
  probe?: number[] | undefined;
}

export interface Watched extends Moment {
  sample: Sample;
  clusters: Required<Cluster>[];
  scale: number;
  perpNeg: number | undefined;
  predictions: Predictions | undefined;
  histogram: (Bins & { densities: number[] }) | undefined;
}

interface ShareGoal {
  cluster: number;
  share: number;
}

interface Bindings extends Formulas, TrainingBindings, PictureBindings {
  sampleOf(run: Sampling): Sample;
  probeOf(run: Sampling, place: { at: number[] }): Predictions;
  pictureAt(place: { at: readonly number[] }): Image;
  Search: new (request: Request & ShareGoal) => Work & { advance(steps: number): number; scale(): number };
}

export function statisticsOf({ points: _, ...statistics }: Sample): Statistics {
  return statistics;
}

/** The module of the toys: their points, the castle's pictures, training and the closed forms. */
export class SamplerEngine {
  /** Hears how far a `sample` or a `leastScale` has come, since both block until they are done. */
  onProgress: ((done: number) => void) | undefined;
  readonly pictures: PictureEngine;
  readonly #bindings: Bindings;

  constructor(bindings: Bindings) {
    this.#bindings = bindings;
    this.pictures = new PictureEngine(bindings);
  }

  get formulas(): Formulas {
    return this.#bindings;
  }

  get training(): TrainingBindings {
    return this.#bindings;
  }

  sample(scene: Scene = {}): Sample {
    const bindings = this.#bindings;
    return finish(
      sampling(bindings, requestOf(scene), LONG_SLICE, (run) => bindings.sampleOf(run)),
      this.onProgress,
    );
  }

  /** The picture that a point of the castle toy stands for. */
  pictureAt(at: readonly number[]): Image {
    return this.#bindings.pictureAt({ at });
  }

  validate(scene: Scene): void {
    validate(this.#bindings, requestOf(scene));
  }

  /** The least scale at which a cluster's share meets a goal, or NaN. */
  leastScale(scene: Scene, goal: ShareGoal): number {
    // Checked at a guided scale, so that the limit on work counts the negative's calls.
    const request = requestOf({ ...scene, scale: 2 });
    const job = using(
      () => new this.#bindings.Search({ ...request, ...goal }),
      (search) =>
        toTheEnd(
          () => search.advance(LONG_SLICE),
          () => search.scale(),
        ),
    );
    return finish(job, this.onProgress);
  }

  /** Samples in small slices, as far as `watch` says, with all that a widget draws. */
  watch(scene: Scene, watch: Watch = {}): Job<Watched> {
    const bindings = this.#bindings;
    const request = requestOf(scene);
    const { model, scale, perpNeg } = request;
    const { progress = 1, trails = 0 } = watch;
    return sampling(bindings, { ...request, progress, trails }, model.weights ? 1 : 4, (run) => {
      const sample = bindings.sampleOf(run);
      const bins = watch.bins?.(sample);
      const histogram = bins && { ...bins, densities: run.histogram(bins) };
      const predictions = watch.probe && bindings.probeOf(run, { at: watch.probe });
      return { ...run.moment(), sample, clusters: model.clusters, scale, perpNeg, predictions, histogram };
    });
  }
}

export const compileSampler = shared(compile);
export const loadSampler = shared(
  async () => new SamplerEngine(await instantiate(glue<Bindings>, await compileSampler())),
);
