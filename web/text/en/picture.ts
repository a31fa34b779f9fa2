import type { Lookup } from "../language";

export const picture = {
  alt: (scale: string, clipped: string) => `A sampled picture at scale ${scale}, with ${clipped} of its values clipped`,
  strip: "The same noise at other scales",
  histogram: "Histogram of the pixel values, with those beyond ±1 marked",
  values: "pixel value",
  noise: "Noise",
  difference: "difference",
  terms: (step: number, steps: number) => `Step ${step} of ${steps}: the guesses at the finished picture.`,
  differenceNote: (gain: number) =>
    gain > 1 ? `The difference is amplified ${gain}×; grey means none.` : "Grey means no difference.",
  guess: "best guess",
};

export declare const pictureIn: Lookup<typeof picture>;
