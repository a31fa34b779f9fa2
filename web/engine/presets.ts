import type { Scene } from "./scene";

/** What each remedy's button switches on. APG's norm is a length, so it differs between 2 numbers and a picture's. */
export const REMEDY_PRESETS = {
  points: { interval: [0.15, 0.6], apg: { eta: 0, norm: 0.4, momentum: -0.2 } },
  picture: { interval: [1, 20], apg: { eta: 0, norm: 9, momentum: -0.5 }, rescale: 0.7, threshold: 0.995 },
} satisfies Record<string, Scene>;
