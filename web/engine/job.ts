/**
 * Work that pauses at each `yield`, so that a page can stay responsive, and yields the fraction done.
 * Ending it early frees what it holds.
 */
export type Job<Result = void> = Generator<number, Result, void>;

export function finish<Result>(job: Job<Result>, onProgress?: (done: number) => void): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
}

/** Lets a page draw and answer input. */
export function pause(): Promise<unknown> {
  return new Promise((resolve) => (globalThis.setImmediate ?? setTimeout)(resolve));
}

/** Works for about this long, and tells whether the job is complete. */
export function workFor(job: Job<unknown>, milliseconds: number): boolean {
  const end = performance.now() + milliseconds;
  do {
    if (job.next().done) return true;
  } while (performance.now() < end);
  return false;
}
