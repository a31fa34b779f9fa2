import { type Job, workFor } from "../../engine/job";

/** Long enough for a usual update to finish within its own frame, and short enough never to block. */
const SLICE_MS = 18;
/** A job that is out of date may finish if it is quick, so that dragging shows results on a slow phone too. */
const PATIENCE_MS = 120;

/** Runs one job at a time, in slices, and always ends on the newest request. */
export class Scheduler {
  #job: Job | undefined;
  #startedAt = 0;
  #wanted = false;
  #beganThisFrame = false;
  #frame = 0;
  #channel: MessageChannel | undefined;

  constructor(private readonly start: () => Job) {}

  get busy(): boolean {
    return this.#wanted || this.#job !== undefined;
  }

  request(): void {
    this.#wanted = true;
    if (this.#job || this.#frame) return;
    const begin = () => {
      if (!this.#frame) return;
      cancelAnimationFrame(this.#frame);
      this.#frame = 0;
      this.#work(SLICE_MS);
    };
    this.#frame = requestAnimationFrame(begin);
    // The first change of a frame need not wait for it. Later ones do, and are taken together.
    if (this.#beganThisFrame) return;
    this.#beganThisFrame = true;
    requestAnimationFrame(() => {
      this.#beganThisFrame = false;
    });
    queueMicrotask(begin);
  }

  /** Lets a newer request end the job under way at once. */
  giveWay(): void {
    this.#startedAt = -Infinity;
  }

  /** Drops whatever is under way and completes a fresh job before returning. */
  flush(): void {
    this.stop();
    this.#work(Infinity);
  }

  stop(): void {
    cancelAnimationFrame(this.#frame);
    this.#channel?.port1.close();
    this.#channel = undefined;
    this.#job?.return();
    this.#job = undefined;
    this.#frame = 0;
    this.#wanted = false;
  }

  #work(milliseconds: number): void {
    if (this.#wanted && performance.now() - this.#startedAt > PATIENCE_MS) this.stop();
    if (!this.#job) {
      this.#wanted = false;
      this.#startedAt = performance.now();
      this.#job = this.start();
    }
    if (workFor(this.#job, milliseconds)) {
      this.#job = undefined;
      if (this.#wanted) this.request();
    } else {
      // A timer would idle 4 ms between slices.
      this.#channel ??= new MessageChannel();
      const channel = this.#channel;
      channel.port1.onmessage = () => channel === this.#channel && this.#work(SLICE_MS);
      channel.port2.postMessage(null);
    }
  }
}
