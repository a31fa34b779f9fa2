// The results and options of the public API. Nothing here may name a library, since users do not install ours.
import type { Model, Toy } from "./scene";

export interface Statistics {
  /** For each cluster, the fraction of points nearest its centre. */
  shares: number[];
  mean: number[];
  std: number[];
  /** The fraction beyond ±1 on any axis. */
  outside: number;
  /** The fraction that ran past ±1e6, and is held there. */
  diverged: number;
  /** The denoiser calls for each sample that a real tool would make. */
  calls: number;
}

export interface Sample extends Statistics {
  /** Point after point. */
  points: Float32Array;
}

export interface Picture {
  width: number;
  height: number;
  /** RGBA, as in ImageData. */
  pixels: Uint8ClampedArray<ArrayBuffer>;
  /** The fraction of values that were beyond ±1 before they became bytes. */
  clipped: number;
  calls: number;
}

export interface Score {
  /** The share in which the judge sees what the prompt asks for. */
  match: number;
  /** How much two of them differ in shape on average, as the judge sees them: 0 if all are alike. */
  variety: number;
}

export interface Gallery extends Score {
  /** From one seed after another. */
  pictures: Picture[];
  clipped: number;
  /** For each picture. */
  calls: number;
}

export interface CheckOptions {
  /** 0, the default, is the course's own. */
  variant?: number;
  /** Of the message: "ko", the default, or "en". */
  lang?: string;
}

export interface Progress {
  step: number;
  steps: number;
  /** The mean since the last report. */
  loss: number;
  /** The network as it stands. */
  model: Model;
}

export interface LearningOptions {
  toy?: "castle" | Toy;
  seed?: number;
  /** 4,000 by default. */
  steps?: number;
  /** Aborting rejects the promise with the signal's reason. */
  signal?: AbortSignal;
  /** Training waits for a promise that this returns, which is how to pause it. */
  onProgress?: (progress: Progress) => unknown;
}

export interface TrainOptions extends LearningOptions {
  /** The share of examples that lose their prompt; 0.1 by default. */
  dropout?: number;
}

export interface DistillOptions extends LearningOptions {
  /** A trained model; by default the exact denoiser teaches. */
  teacher?: Model;
}
