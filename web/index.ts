import { loadSampler, type Sample } from "./engine/sampler";
import type { Scene } from "./engine/scene";

export { LabError } from "./engine/fault";
export type { Sample, Statistics } from "./engine/sampler";
export type { Cluster, Sampler, Scene, Toy } from "./engine/scene";

export interface Lab {
  /** Samples points from a toy. A bad scene throws a LabError that names the field. */
  sample(scene?: Scene): Sample;
}

/** Starts the engine. Every call shares the same WebAssembly. */
export async function load(): Promise<Lab> {
  const sampler = await loadSampler();
  return { sample: (scene) => sampler.sample(scene) };
}
