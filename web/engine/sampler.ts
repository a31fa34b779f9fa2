import glue from "glue:sampler";
import compile from "wasm:sampler";
import type { FaultCode } from "../text/en/faults";
import type { Picture, Sample, Statistics } from "./api";
import { LabError } from "./fault";
import type { Formulas } from "./formulas";
import { finish, type Job } from "./job";
import { type Handle, instantiate, shared } from "./module";
import { type Request, requestOf } from "./request";
import type { Cluster, Scene } from "./scene";
import type { TrainingBindings } from "./training-job";

export interface PromptPart {
  words: string;
  weight: number;
  clusters: number[];
}

/** Where a run stands, beside its points. */
export interface Moment {
  prompt: PromptPart[];
  negative: PromptPart;
  steps: number;
  sigma: number;
  /** The factor that brings noisy points back to about unit size; 1 at the end. */
  shrink: number;
  /** Step after step, each with the first few points, already shrunk. */
  trails: Float32Array;
}

export interface Predictions {
  positive: Float32Array;
  negative: Float32Array;
  guided: Float32Array;
}

export interface Bins {
  low: number;
  high: number;
  count: number;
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

export interface MarkedPicture extends Picture {
  /** For each pixel, 1 if any of its values was clipped. */
  beyond: Uint8Array;
}

export interface WatchedPicture extends Moment {
  picture: MarkedPicture;
  /** Part of the way, the guided estimate of the finished picture. */
  guess: MarkedPicture | undefined;
  densities: number[] | undefined;
}

interface ShareGoal {
  cluster: number;
  share: number;
}

interface Sampling extends Handle {
  fault(): { field: string; code: FaultCode; detail: string } | undefined;
  advance(steps: number): boolean;
  sample(): Sample;
  picture(): MarkedPicture;
  guess(): MarkedPicture;
  moment(): Moment;
  histogram(bins: Bins): number[];
  probe(place: { at: number[] }): Predictions;
}

interface Bindings extends Formulas, TrainingBindings {
  Sampling: new (request: Request & { progress: number; trails: number }) => Sampling;
  leastScale(request: Request & ShareGoal): number;
}

export function statisticsOf({ points: _, ...statistics }: Sample): Statistics {
  return statistics;
}

function clamped(picture: MarkedPicture): MarkedPicture {
  return { ...picture, pixels: new Uint8ClampedArray(picture.pixels.buffer) };
}

/** The sampling half of the engine. */
export class SamplerEngine {
  readonly #bindings: Bindings;

  constructor(bindings: Bindings) {
    this.#bindings = bindings;
  }

  get formulas(): Formulas {
    return this.#bindings;
  }

  get training(): TrainingBindings {
    return this.#bindings;
  }

  sample(scene: Scene = {}): Sample {
    return finish(this.#run(requestOf(scene), {}, 1e9, (run) => run.sample()));
  }

  picture(scene: Scene = {}): Picture {
    const { beyond: _, ...picture } = finish(
      this.#run(requestOf(scene, "picture"), {}, 1e9, (run) => clamped(run.picture())),
    );
    return picture;
  }

  watchPicture(
    scene: Scene,
    { progress = 1, bins }: { progress?: number; bins?: Bins | undefined } = {},
  ): Job<WatchedPicture> {
    return this.#run(requestOf(scene, "picture"), { progress }, 1, (run) => ({
      ...run.moment(),
      picture: clamped(run.picture()),
      guess: progress < 1 ? clamped(run.guess()) : undefined,
      densities: bins && run.histogram(bins),
    }));
  }

  /** The least scale at which a cluster's share meets a goal, or NaN. */
  leastScale(scene: Scene, goal: ShareGoal): number {
    return this.#bindings.leastScale({ ...requestOf(scene), ...goal });
  }

  /** Samples in small slices, as far as `watch` says, with all that a widget draws. */
  watch(scene: Scene, watch: Watch = {}): Job<Watched> {
    const request = requestOf(scene);
    const { clusters, scale, perpNeg } = request;
    return this.#run(request, watch, request.weights ? 1 : 4, (run) => {
      const sample = run.sample();
      const bins = watch.bins?.(sample);
      const histogram = bins && { ...bins, densities: run.histogram(bins) };
      const predictions = watch.probe && run.probe({ at: watch.probe });
      return { ...run.moment(), sample, clusters, scale, perpNeg, predictions, histogram };
    });
  }

  *#run<Result>(request: Request, watch: Watch, slice: number, read: (run: Sampling) => Result): Job<Result> {
    const run = new this.#bindings.Sampling({ ...request, progress: watch.progress ?? 1, trails: watch.trails ?? 0 });
    try {
      const fault = run.fault();
      if (fault) {
        const words = new Set(request.clusters.flatMap((cluster) => cluster.tags));
        throw new LabError(fault.field, fault.code, fault.detail, [...words].slice(0, 40).join(", "));
      }
      while (!run.advance(slice)) yield;
      // A caller that is out of time gets its pause before the result is read and drawn.
      yield;
      return read(run);
    } finally {
      run.delete();
    }
  }
}

export const compileSampler = shared(compile);
export const loadSampler = shared(
  async () => new SamplerEngine(await instantiate(glue<Bindings>, await compileSampler())),
);
