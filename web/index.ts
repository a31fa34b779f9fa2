import type { CheckOptions, DistillOptions, Gallery, Picture, Sample, TrainOptions } from "./engine/api";
import { catalog } from "./engine/catalog";
import { Checker, loadExaminer } from "./engine/checker";
import { LabError } from "./engine/fault";
import type { GalleryEngine } from "./engine/gallery";
import { loadWardrobe } from "./engine/pretrained";
import { loadSampler } from "./engine/sampler";
import { type Model, PRETRAINED, type PretrainedModel, type Scene } from "./engine/scene";
import { checked, option } from "./engine/schema";
import { distill, train } from "./engine/training";
import type { Marking } from "./engine/verdict";

export type * from "./engine/api";
export { LabError } from "./engine/fault";
export type { Cluster, Model, PretrainedModel, Sampler, Scene, Toy } from "./engine/scene";
export type { Marking, Reason, Verdict } from "./engine/verdict";

export interface Lab {
  /** Samples points from a toy. A bad scene throws a LabError that names the field. */
  sample(scene?: Scene): Sample;
  /** Samples one picture: of a castle or a forest, or from a pretrained `scene.model`. */
  picture(scene?: Scene): Picture;
  /** Loads a network that comes with the package, for `scene.model`. */
  pretrained(name: PretrainedModel["kind"]): Promise<PretrainedModel>;
  /** Samples `count` pictures from a pretrained model, and has its judge score them. */
  gallery(scene: Scene & { model: PretrainedModel }): Gallery;
  /** Trains a network on samples of a toy, for `scene.model`. */
  train(options?: TrainOptions): Promise<Model>;
  /** Trains a network to give a teacher's guided estimate in one call, for `scene.model` with `scene.guidance`. */
  distill(options?: DistillOptions): Promise<Model>;
  /** Marks an answer to one part of an exercise, such as "cfg-1". */
  check(part: string, answer: string | number, options?: CheckOptions): Marking;
}

const pretrained = new Map<unknown, GalleryEngine>();

function engineOf(scene: Scene | undefined): GalleryEngine | undefined {
  return pretrained.get(scene?.model?.kind);
}

/** Starts the engine. Every call shares the same WebAssembly. */
export async function load(): Promise<Lab> {
  const [sampler, examiner] = await Promise.all([loadSampler(), loadExaminer()]);
  const checker = new Checker(examiner, catalog());
  return {
    sample: (scene) => sampler.sample(scene),
    picture: (scene) => (engineOf(scene) ?? sampler.pictures).picture(scene),
    async pretrained(name) {
      const kind = checked(option(PRETRAINED), name, "name");
      const engine = await loadWardrobe();
      pretrained.set(kind, engine);
      // A copy, so that no caller can spoil another's.
      return structuredClone(engine.model as PretrainedModel);
    },
    gallery(scene) {
      const engine = engineOf(scene);
      if (!engine) throw new LabError("model", "needsPretrained");
      return engine.gallery(scene);
    },
    train: (options) => train(options),
    distill: (options) => distill(options),
    check: (part, answer, options) => checker.check(part, answer, options),
  };
}
