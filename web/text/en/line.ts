import type { Lookup } from "../language";

export const line = {
  plot: "A number line with two predictions and the guided result. The figures follow as text.",
  base: { empty: "unconditional", negative: "negative" },
  positive: { empty: "conditional", negative: "positive" },
  valid: "valid pixel values",
  cancels: "At scale 1 the negative is multiplied by 0. Drag it: the result stays put.",
  clipped: (value: string) => `Out of range: the picture can only show ${value}.`,
  shade: "The pixel",
  inRange: "The result is within the valid range.",
};

export declare const lineIn: Lookup<typeof line>;
