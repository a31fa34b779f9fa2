// One training run, as both the worker and the main thread drive it.

import type { Description } from "./models";
import type { Handle } from "./module";

/** What cpp/bindings/learning.cpp reads. */
export interface TrainingRequest {
  /** The toy to learn, and in distilling the teacher. */
  model: Description;
  steps: number;
  seed: number;
  dropout: number;
  distill: boolean;
}

export interface Slice {
  step: number;
  /** The mean over this slice's steps. */
  loss: number;
  weights: Float32Array;
}

export interface TrainingBindings {
  Training: new (request: TrainingRequest) => Handle & { advance(steps: number): number; weights(): Float32Array };
}

export class TrainingJob {
  readonly #training: InstanceType<TrainingBindings["Training"]>;
  readonly #steps: number;
  #step = 0;

  constructor(bindings: TrainingBindings, request: TrainingRequest) {
    this.#training = new bindings.Training(request);
    this.#steps = request.steps;
  }

  /** Trains for about this long. How the steps are sliced makes no difference to the result. */
  work(milliseconds: number): Slice {
    const [end, first] = [performance.now() + milliseconds, this.#step];
    let loss = 0;
    do {
      loss += this.#training.advance(1);
      this.#step++;
    } while (this.#step < this.#steps && performance.now() < end);
    return { step: this.#step, loss: loss / (this.#step - first), weights: this.#training.weights() };
  }

  end(): void {
    this.#training.delete();
  }
}
