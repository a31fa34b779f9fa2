// The worker's own script. Its first message sets it up, and it answers every message with one slice.
import { instantiate, type ModuleOptions } from "./module";
import { type TrainingBindings, TrainingJob, type TrainingRequest } from "./training-job";

/** The page's own glue, which it puts before this script. */
declare const samplerGlue: (options: ModuleOptions) => Promise<TrainingBindings>;

const SLICE_MS = 40;

let job: TrainingJob | undefined;

self.onmessage = async ({ data }: MessageEvent<{ compiled: WebAssembly.Module; request: TrainingRequest }>) => {
  try {
    job ??= new TrainingJob(await instantiate(samplerGlue, data.compiled), data.request);
    postMessage(job.work(SLICE_MS));
  } catch {
    postMessage(null);
  }
};
self.onmessageerror = () => postMessage(null);
