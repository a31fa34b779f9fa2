import type { Picture } from "./api";
import { finish, type Job } from "./job";
import { type Request, requestOf } from "./request";
import type { PretrainedModel, Scene } from "./scene";
import { type Bins, LONG_SLICE, type Moment, type Sampling, type SamplingBindings, sampling, validate } from "./work";

export interface Image extends Omit<Picture, "calls"> {
  /** For each pixel, 1 if any of its values was clipped. */
  beyond: Uint8Array;
}

export type MarkedPicture = Image & Picture;

/** The formula's terms at one step, each a guess at the finished picture. */
export interface Terms extends Record<"negative" | "positive" | "difference" | "guided", Image> {
  /** How much the difference is magnified. */
  gain: number;
}

export interface WatchedPicture extends Moment {
  picture: MarkedPicture;
  terms: Terms | undefined;
  densities: number[] | undefined;
}

export interface PictureBindings extends SamplingBindings {
  pictureOf(run: Sampling): MarkedPicture;
  termsOf(run: Sampling): Terms;
}

export function unmarked({ beyond: _, ...picture }: MarkedPicture): Picture {
  return picture;
}

/** Samples pictures in one Wasm module, from its own model unless a scene brings another. */
export class PictureEngine<Bindings extends PictureBindings = PictureBindings> {
  constructor(
    protected readonly bindings: Bindings,
    readonly model?: PretrainedModel,
  ) {}

  protected request(scene: Scene, use: "picture" | "gallery" = "picture"): Request {
    return requestOf(scene, use, this.model);
  }

  validate(scene: Scene): void {
    validate(this.bindings, this.request(scene));
  }

  picture(scene: Scene = {}): Picture {
    const { bindings } = this;
    return unmarked(finish(sampling(bindings, this.request(scene), LONG_SLICE, (run) => bindings.pictureOf(run))));
  }

  watch(
    scene: Scene,
    watch: { progress?: number; terms?: boolean; bins?: Bins | undefined } = {},
  ): Job<WatchedPicture> {
    const { bindings } = this;
    const { progress = 1, terms = false, bins } = watch;
    return sampling(bindings, { ...this.request(scene), progress, predictions: terms }, 1, (run) => ({
      ...run.moment(),
      picture: bindings.pictureOf(run),
      terms: terms ? bindings.termsOf(run) : undefined,
      densities: bins && run.histogram(bins),
    }));
  }
}
