// The engine's closed forms, as cpp/bindings/formulas.cpp offers them.

// In the order of the C++ enums.
export const FAMILIES = ["sd15", "sdxl", "flow", "distilled"] as const;
export const SYMPTOMS = ["ignoresPrompt", "washedOut", "soft", "crisp", "harsh", "burnt"] as const;

export interface Bell {
  mean: number;
  std: number;
}

export interface Advice {
  usual: [low: number, high: number];
  callsPerStep: number;
  negativeActs: boolean;
  /** cfg, times a distilled model's guidance number. */
  strength: number;
  usualStrength: [low: number, high: number];
  symptom: number;
}

type Arrow = readonly [number, number];

/** `shared` is the part of the negative that lies along the positive. */
export type Arrows = Record<"shared" | "plain" | "perpNeg", Arrow>;

export interface Formulas {
  guide(terms: { negative: number; positive: number; scale: number }): number;
  /** Undefined where the target is no density. */
  target(terms: { negative: Bell; positive: Bell; scale: number }): Bell | undefined;
  densities(bell: Bell & { at: number[] }): number[];
  arrows(terms: { positive: Arrow; negative: Arrow; scale: number }): Arrows;
  advise(settings: { family: number; cfg: number; guidance: number; hasNegative: boolean }): Advice;
}
