import type { Lookup } from "../language";

export const density = {
  plot: "Two bells, the target curve and a histogram of samples. The figures follow as text.",
  target: "Target",
  samples: "Samples",
  shape: (mean: string, std: string) => `mean ${mean}, std ${std}`,
  meanOf: (name: string) => `Mean of the ${name.toLowerCase()}`,
  widthOf: (name: string) => `Width of the ${name.toLowerCase()}`,
  agree: "The samples match the target.",
  differ: "The widths differ, and the samples miss the target.",
  noDensity: "The target has no density: it grows without end on both sides.",
};

export declare const densityIn: Lookup<typeof density>;
