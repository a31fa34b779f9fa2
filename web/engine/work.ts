// What every piece of work on a scene shares, in either Wasm module.
import type { FaultCode } from "../text/en/faults";
import { LabError } from "./fault";
import type { Job } from "./job";
import type { Handle } from "./module";
import type { Request } from "./request";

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

export interface Bins {
  low: number;
  high: number;
  count: number;
}

/** Nothing else may be called on one that has a fault. */
export interface Work extends Handle {
  fault(): { field: string; code: FaultCode; detail: string; limit: string } | undefined;
}

export interface Sampling extends Work {
  /** Gives the fraction done. */
  advance(steps: number): number;
  moment(): Moment;
  histogram(bins: Bins): number[];
}

/** For showing a run part of the way. */
export interface Stop {
  /** The fraction of the steps to take. */
  progress?: number;
  trails?: number;
  predictions?: boolean;
}

export interface SamplingBindings {
  Sampling: new (request: Request & Stop) => Sampling;
}

/** Steps between two reports of progress, where no page is waiting to draw. */
export const LONG_SLICE = 128;

/** Starts the work, throws its fault if it has one, and frees it however the job ends. */
export function* using<Own extends Work, Result>(start: () => Own, use: (work: Own) => Job<Result>): Job<Result> {
  const work = start();
  try {
    const fault = work.fault();
    if (fault) throw new LabError(fault.field, fault.code, fault.detail, fault.limit);
    return yield* use(work);
  } finally {
    work.delete();
  }
}

/** The last pause lets a caller that is out of time rest before the result is read and drawn. */
export function* toTheEnd<Result>(advance: () => number, read: () => Result): Job<Result> {
  for (let done = 0; done < 1; yield done) done = advance();
  return read();
}

export function sampling<Result>(
  bindings: SamplingBindings,
  request: Request & Stop,
  slice: number,
  read: (run: Sampling) => Result,
): Job<Result> {
  return using(
    () => new bindings.Sampling({ progress: 1, trails: 0, ...request }),
    (run) =>
      toTheEnd(
        () => run.advance(slice),
        () => read(run),
      ),
  );
}

/** Refuses what sampling would, without taking a step. */
export function validate(bindings: SamplingBindings, request: Request): void {
  const job = sampling(bindings, request, 0, () => undefined);
  job.next();
  job.return(undefined);
}
