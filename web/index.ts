import { catalog } from "./engine/catalog";
import { Checker, type CheckOptions, loadExaminer } from "./engine/checker";
import { loadSampler, type Sample } from "./engine/sampler";
import type { Scene } from "./engine/scene";
import type { Marking } from "./engine/verdict";

export type { CheckOptions } from "./engine/checker";
export { LabError } from "./engine/fault";
export type { Sample, Statistics } from "./engine/sampler";
export type { Cluster, Sampler, Scene, Toy } from "./engine/scene";
export type { Marking, Reason, Verdict } from "./engine/verdict";

export interface Lab {
  /** Samples points from a toy. A bad scene throws a LabError that names the field. */
  sample(scene?: Scene): Sample;
  /** Marks an answer to one part of an exercise, such as "cfg-1". */
  check(part: string, answer: string | number, options?: CheckOptions): Marking;
}

/** Starts the engine. Every call shares the same WebAssembly. */
export async function load(): Promise<Lab> {
  const [sampler, examiner] = await Promise.all([loadSampler(), loadExaminer()]);
  const checker = new Checker(examiner, catalog());
  return {
    sample: (scene) => sampler.sample(scene),
    check: (part, answer, options) => checker.check(part, answer, options),
  };
}
