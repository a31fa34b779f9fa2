import type { Lookup } from "../language";

export const gallery = {
  scale: (scale: string) => `scale ${scale}`,
  verdict: (seen: string) => `the judge says: ${seen}`,
  drawing: (seed: number) => `seed ${seed}, not drawn yet`,
  notAsked: "Not what the prompt asks for",
  unwanted: "Shows what the negative should remove",
  close: "Close",
  match: "Match",
  variety: "Variety",
  negativeSeen: (words: string) => `Unwanted “${words}”`,
  outOf: (some: number, all: number) => `${some}/${all}`,
  few: (count: number) =>
    `These figures rest on just ${count} ${count === 1 ? "picture" : "pictures"}. The judge is a second network, and can be wrong too. It puts ✕ on a picture that does not look like the prompt.`,
  negativeNote: "− marks one that fits the negative.",
  chart: "Chart of match against variety as the scale changes, with the real photographs for comparison",
  axisVariety: "← alike    variety    varied →",
  real: "real photos",
  chartNote: "The number by each dot is its scale.",
  seeds: (first: number, last: number) => (first === last ? `seed ${first}` : `seeds ${first}–${last}`),
  keep: "Keep to compare",
  kept: "Kept",
  table: "Table of scales",
};

export declare const galleryIn: Lookup<typeof gallery>;
