import type { Lookup } from "../language";

export const arrows = {
  plot: "Arrows from the empty prediction to the positive, the negative and the two results. The figures follow as text.",
  plain: "Plain CFG",
  perpendicular: "perpendicular",
};

export declare const arrowsIn: Lookup<typeof arrows>;
