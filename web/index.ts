import type { CheckOptions, DistillOptions, Picture, Sample, TrainOptions } from "./engine/api";
import { catalog } from "./engine/catalog";
import { Checker, loadExaminer } from "./engine/checker";
import { loadSampler } from "./engine/sampler";
import type { Model, Scene } from "./engine/scene";
import { distill, train } from "./engine/training";
import type { Marking } from "./engine/verdict";

export type * from "./engine/api";
export { LabError } from "./engine/fault";
export type { Cluster, Model, Sampler, Scene, Toy } from "./engine/scene";
export type { Marking, Reason, Verdict } from "./engine/verdict";

export interface Lab {
  /** Samples points from a toy. A bad scene throws a LabError that names the field. */
  sample(scene?: Scene): Sample;
  /** Samples one picture of a castle or a forest. */
  picture(scene?: Scene): Picture;
  /** Trains a network on samples of a toy, for `scene.model`. */
  train(options?: TrainOptions): Promise<Model>;
  /** Trains a network to give a teacher's guided estimate in one call, for `scene.model` with `scene.guidance`. */
  distill(options?: DistillOptions): Promise<Model>;
  /** Marks an answer to one part of an exercise, such as "cfg-1". */
  check(part: string, answer: string | number, options?: CheckOptions): Marking;
}

/** Starts the engine. Every call shares the same WebAssembly. */
export async function load(): Promise<Lab> {
  const [sampler, examiner] = await Promise.all([loadSampler(), loadExaminer()]);
  const checker = new Checker(examiner, catalog());
  return {
    sample: (scene) => sampler.sample(scene),
    picture: (scene) => sampler.picture(scene),
    train: (options) => train(options),
    distill: (options) => distill(options),
    check: (part, answer, options) => checker.check(part, answer, options),
  };
}
