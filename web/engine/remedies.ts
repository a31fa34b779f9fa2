// Each remedy, declared once. Its scene field, attribute, switch and sliders all come from here, and
// cpp/guidance/remedies.h reads it by the same names.
import type { Label } from "../text/en/labels";

export interface Remedies {
  /** Guides only where low < σ ≤ high. */
  interval?: [low: number, high: number] | number[];
  apg?: { eta?: number; norm?: number; momentum?: number };
  /** φ, from 0 to 1. Pictures only. */
  rescale?: number;
  /** The quantile of dynamic thresholding. Pictures only. */
  threshold?: number;
}

export type RemedyName = keyof Remedies;

type Range = readonly [low: number, high: number];

/** One of a remedy's numbers. */
export interface Dial {
  label: Label;
  limits: Range;
  /** For a named one that a scene leaves out. */
  initial?: number;
  /** Noise levels and lengths differ from model to model, so this is told what the switches turn on. */
  slider(usual: Remedies): { range: Range; step: number };
}

export interface Remedy {
  /** As a scene gives them: one number, a rising list, or numbers by name. */
  dials: Dial | Dial[] | Record<string, Dial>;
  /** What its switch turns on, unless a model has a setting of its own. */
  usual?: number;
  picturesOnly?: true;
  /** A scene cannot have both. */
  replaces?: "perpNeg";
}

const between = (range: Range, step: number) => () => ({ range, step });
const around = (size = 1) => ({ range: [0, 4 * size] as const, step: size > 4 ? 0.5 : 0.05 });

export const REMEDIES: Record<RemedyName, Remedy> = {
  interval: {
    dials: [
      { label: "intervalLow", limits: [0, Infinity], slider: ({ interval }) => around((interval?.[1] ?? 1) / 4) },
      { label: "intervalHigh", limits: [0, Infinity], slider: ({ interval }) => around(interval?.[1]) },
    ],
  },
  apg: {
    dials: {
      eta: { label: "eta", limits: [-10, 10], initial: 1, slider: between([0, 1], 0.05) },
      norm: { label: "norm", limits: [0, 1e6], initial: 0, slider: ({ apg }) => around(apg?.norm) },
      momentum: { label: "momentum", limits: [-1, 1], initial: 0, slider: between([-1, 0], 0.05) },
    },
    replaces: "perpNeg",
  },
  rescale: {
    dials: { label: "rescaleShare", limits: [0, 1], slider: between([0, 1], 0.05) },
    usual: 0.7,
    picturesOnly: true,
  },
  threshold: {
    dials: { label: "quantile", limits: [0, 1], slider: between([0.9, 1], 0.001) },
    usual: 0.995,
    picturesOnly: true,
  },
};

export const REMEDY_NAMES = Object.keys(REMEDIES) as RemedyName[];

export function isOneDial(dials: Remedy["dials"]): dials is Dial {
  return "limits" in dials;
}

/** Something for each remedy, by its name. */
export function perRemedy<Value>(make: (remedy: Remedy, name: RemedyName) => Value): Record<RemedyName, Value> {
  return Object.fromEntries(REMEDY_NAMES.map((name) => [name, make(REMEDIES[name], name)])) as never;
}
