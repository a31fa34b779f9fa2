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
  /** The one scale that an ordinary model would need to push as hard. */
  strength: number;
  symptom: number;
  pictureScale: number;
  pictureNegative: number;
}

export interface Formulas {
  guide(terms: { negative: number; positive: number; scale: number }): number;
  /** Undefined where the target is no density. */
  target(terms: { negative: Bell; positive: Bell; scale: number }): Bell | undefined;
  densities(bell: Bell & { at: number[] }): number[];
  advise(settings: { family: number; cfg: number; guidance: number; hasNegative: boolean }): Advice;
}
