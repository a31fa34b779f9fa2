import type { Lookup } from "../language";

export const plane = {
  plot: "Sampled points in the plane. The figures follow as text.",
  axisX: "← forest    x₁    castle →",
  axisY: "← fog    x₂    clear →",
  axes: "Across: forest → castle · up: fog → clear",
  partWay: (step: number, steps: number) => `Part of the way (step ${step} of ${steps})`,
  box: "data box ±1",
  castleClusters: ["clear castle", "foggy castle", "clear forest", "foggy forest"],
  cluster: (number: number) => `cluster ${number}`,
  outside: "outside box",
  callCount: (each: string, steps: number, total: number) => `${each} per step × ${steps} steps = ${total}`,
  rule: "Rule",
  plainRule: "Plain CFG",
  probe: "Show arrows",
  probeNote: "Drag the small round handle. Each arrow points to one prediction of where that noisy point will end up.",
  noiseNote: (sigma: string) => `Noise level σ = ${sigma}. Noisy points are drawn shrunk to fit.`,
  dotPicture: "This dot",
  dotHint: "Drag the handle, or tap the plot.",
  problem: "Problem 12",
  cases: ["(a) against fog, w = 1", "(b) against castle, w = 8", "(c) against fog, w = 8"],
  samplerSettings: "Sampler settings",
  samplerNote:
    "The lessons quote “course”, which stops after 50 steps with a little noise left; “converged” removes it all, so its figures differ slightly.",
  edit: "Edit the clusters",
  editNote: "Drag a handle on the plot to move its cluster.",
  add: "Add",
  remove: "Remove",
  reset: "Back to castles",
  copyLink: "Copy link",
  copyEmbed: "Copy embed code",
  saveCsv: "Save CSV",
  brokenLink: "The link was cut short or comes from a newer release, so its settings were not loaded.",
  sweep: "Chart of the share and the overshoot against the scale",
};

export declare const planeIn: Lookup<typeof plane>;
