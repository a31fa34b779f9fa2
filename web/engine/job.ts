/** Work that pauses at each `yield`, so that a page can stay responsive. Ending it early frees what it holds. */
export type Job<Result = void> = Generator<void, Result, void>;

export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

/** Works for about this long, and tells whether the job is complete. */
export function workFor(job: Job<unknown>, milliseconds: number): boolean {
  const end = performance.now() + milliseconds;
  do {
    if (job.next().done) return true;
  } while (performance.now() < end);
  return false;
}
