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
import { withAdjectives } from "./toy";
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
  /** The step that it has reached, of all `steps`. */
  step: number;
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

/** Nothing else may be called on one that has a fault. */
interface Work extends Handle {
  fault(): { field: string; code: FaultCode; detail: string; limit: string } | undefined;
  /** Gives the fraction done. */
  advance(steps: number): number;
}

interface Sampling extends Work {
  sample(): Sample;
  picture(): MarkedPicture;
  guess(): MarkedPicture;
  moment(): Moment;
  histogram(bins: Bins): number[];
  probe(place: { at: number[] }): Predictions;
}

interface Bindings extends Formulas, TrainingBindings {
  Sampling: new (request: Request & { progress: number; trails: number }) => Sampling;
  Search: new (request: Request & ShareGoal) => Work & { scale(): number };
}

/** Steps of a block between two reports of progress, where no page is waiting to draw. */
const LONG_SLICE = 128;

function* perform<Own extends Work, Result>(
  request: Request,
  start: () => Own,
  slice: number,
  read: (work: Own) => Result,
): Job<Result> {
  const work = start();
  try {
    const fault = work.fault();
    if (fault) {
      const words = new Set(request.clusters.flatMap((cluster) => cluster.tags));
      throw new LabError(fault.field, fault.code, fault.detail, fault.limit || [...words].slice(0, 40).join(", "));
    }
    // The last pause lets a caller that is out of time rest before the result is read and drawn.
    for (let done = 0; done < 1; yield done) done = work.advance(slice);
    return read(work);
  } finally {
    work.delete();
  }
}

export function statisticsOf({ points: _, ...statistics }: Sample): Statistics {
  return statistics;
}

function clamped(picture: MarkedPicture): MarkedPicture {
  return { ...picture, pixels: new Uint8ClampedArray(picture.pixels.buffer) };
}

/** The sampling half of the engine. */
export class SamplerEngine {
  /** Hears how far a `sample` or a `leastScale` has come, since both block until they are done. */
  onProgress: ((done: number) => void) | undefined;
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
    return finish(
      this.#run(requestOf(scene), {}, LONG_SLICE, (run) => run.sample()),
      this.onProgress,
    );
  }

  /** Refuses what `sample` or `picture` would, without taking a step. */
  validate(scene: Scene, kind: "points" | "picture" = "points"): void {
    const job = this.#run(requestOf(scene, kind), {}, 0, () => undefined);
    job.next();
    job.return(undefined);
  }

  picture(scene: Scene = {}): Picture {
    const { beyond: _, ...picture } = finish(
      this.#run(requestOf(scene, "picture"), {}, LONG_SLICE, (run) => clamped(run.picture())),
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
    // Checked at a guided scale, so that the limit on work counts the negative's calls.
    const request = requestOf({ ...scene, scale: 2 });
    const start = () => new this.#bindings.Search({ ...request, clusters: withAdjectives(request.clusters), ...goal });
    return finish(
      perform(request, start, LONG_SLICE, (search) => search.scale()),
      this.onProgress,
    );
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

  #run<Result>(request: Request, watch: Watch, slice: number, read: (run: Sampling) => Result): Job<Result> {
    const { progress = 1, trails = 0 } = watch;
    return perform(
      request,
      () => new this.#bindings.Sampling({ ...request, clusters: withAdjectives(request.clusters), progress, trails }),
      slice,
      read,
    );
  }
}

export const compileSampler = shared(compile);
export const loadSampler = shared(
  async () => new SamplerEngine(await instantiate(glue<Bindings>, await compileSampler())),
);
