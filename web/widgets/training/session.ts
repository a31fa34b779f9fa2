import type { Progress } from "../../engine/api";

/** Networks to train one after another, each with these options passed along to `train` or `distill`. */
export type Recipe = ((options: {
  signal: AbortSignal;
  onProgress(progress: Progress): unknown;
}) => Promise<unknown>)[];

/** A training run that a reader can start, pause and reset. */
export class Session {
  state: "idle" | "running" | "paused" | "done" = "idle";
  latest: Progress | undefined;
  /** Pairs of the fraction done and the loss, for the network now in training. */
  losses: [number, number][] = [];
  /** The fraction of the whole recipe. */
  done = 0;
  seconds = 0;
  failure: unknown;
  #abort: AbortController | undefined;
  #wake: (() => void) | undefined;

  constructor(private readonly changed: () => void) {}

  async start(recipe: Recipe): Promise<void> {
    this.reset();
    const abort = new AbortController();
    this.#abort = abort;
    this.state = "running";
    let stage = 0;
    let since = performance.now();
    const onProgress = async (progress: Progress) => {
      if (progress.model.kind !== this.latest?.model.kind) this.losses = [];
      this.seconds += (performance.now() - since) / 1000;
      this.latest = progress;
      this.done = (stage + progress.step / progress.steps) / recipe.length;
      this.losses.push([progress.step / progress.steps, progress.loss]);
      this.changed();
      if (this.state === "paused") {
        await new Promise<void>((resolve) => {
          this.#wake = resolve;
        });
      }
      since = performance.now();
    };
    try {
      for (const learn of recipe) {
        await learn({ signal: abort.signal, onProgress });
        stage++;
      }
      if (!abort.signal.aborted) this.state = "done";
    } catch (error) {
      if (!abort.signal.aborted) Object.assign(this, { state: "idle", failure: error });
    }
    this.changed();
  }

  pause(): void {
    if (this.state !== "running") return;
    this.state = "paused";
    this.changed();
  }

  resume(): void {
    if (this.state !== "paused") return;
    this.state = "running";
    this.#wake?.();
    this.changed();
  }

  reset(): void {
    this.#abort?.abort();
    Object.assign(this, { state: "idle", latest: undefined, losses: [], done: 0, seconds: 0, failure: undefined });
    this.changed();
  }
}
