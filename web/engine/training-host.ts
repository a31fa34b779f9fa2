// Where training runs: in a worker, or in short slices of the main thread where the host allows none.
import source from "built:worker";
import glue from "glue:sampler";
import { pause } from "./job";
import { compileSampler, loadSampler } from "./sampler";
import { type Slice, TrainingJob, type TrainingRequest } from "./training-job";

const SLICE_MS = 12;

/** Yields nothing if the worker cannot start. */
async function* inWorker(request: TrainingRequest): AsyncGenerator<Slice> {
  let worker: Worker | undefined;
  let url = "";
  try {
    url = URL.createObjectURL(new Blob([`const samplerGlue = ${glue};`, source], { type: "text/javascript" }));
    const own = new Worker(url);
    worker = own;
    const ask = (message: unknown) =>
      new Promise<Slice | null>((resolve) => {
        own.onmessage = ({ data }) => resolve(data);
        own.onerror = (event) => {
          event.preventDefault();
          resolve(null);
        };
        own.postMessage(message);
      });
    let slice = await ask({ compiled: await compileSampler(), request });
    while (slice) {
      // Asked for before this one is shown, so that the worker does not wait for the page.
      const next = slice.step < request.steps ? ask(null) : null;
      yield slice;
      slice = await next;
    }
  } catch {
    // A host that forbids workers throws here, and the main thread takes over.
  } finally {
    worker?.terminate();
    URL.revokeObjectURL(url);
  }
}

/** Training goes on only while its slices are asked for, and leaving the loop ends it. */
export async function* trainingSlices(request: TrainingRequest): AsyncGenerator<Slice> {
  let reached = 0;
  if (typeof Worker !== "undefined") {
    for await (const slice of inWorker(request)) {
      reached = slice.step;
      yield slice;
    }
    if (reached === request.steps) return;
  }
  const job = new TrainingJob((await loadSampler()).training, request);
  try {
    for (let step = 0; step < request.steps;) {
      await pause();
      const slice = job.work(SLICE_MS);
      step = slice.step;
      if (step > reached) yield slice;
    }
  } finally {
    job.end();
  }
}
