import type { Remedies } from "./remedies";

export interface Cluster {
  /** One number in a 1-D toy, two in a 2-D one. */
  mean: number[];
  std?: number;
  weight?: number;
  tags?: string[];
}

export interface Toy {
  clusters: Cluster[];
}

/** A trained network. It is plain data, and needs no freeing. */
export interface Model {
  readonly kind: "trained" | "distilled";
  readonly toy: "castle" | Toy;
  readonly weights: Float32Array;
}

export const PRETRAINED = ["wardrobe"] as const;

/** A network that comes with the package, and draws pictures. It is plain data too. */
export interface PretrainedModel {
  readonly kind: (typeof PRETRAINED)[number];
  readonly weights: Uint8Array<ArrayBuffer>;
}

export const METHODS = ["euler", "heun", "dpmpp_2m", "euler_ancestral"] as const;
export const SCHEDULES = ["karras", "exponential"] as const;

export interface ScheduledSampler {
  method: (typeof METHODS)[number];
  schedule: (typeof SCHEDULES)[number];
  steps: number;
  sigmaMax: number;
  sigmaMin: number;
  /** If false, steps + 1 levels are spread and the run stops at `sigmaMin`. */
  toZero: boolean;
}

export interface ExplicitSampler {
  method?: ScheduledSampler["method"];
  sigmas: number[];
}

export type Sampler = keyof typeof SAMPLERS | Partial<ScheduledSampler> | ExplicitSampler;

/** What to sample. Every field has a default; docs/api.md has the details. */
export interface Scene extends Remedies {
  toy?: "castle" | Toy;
  prompt?: string;
  negative?: string;
  /** The tools' "cfg": 1 is unguided. */
  scale?: number;
  perpNeg?: number;
  /** A network in place of the exact denoiser. */
  model?: Model | PretrainedModel;
  /** A distilled model's number, from 1 to 8. */
  guidance?: number;
  sampler?: Sampler;
  count?: number;
  seed?: number;
  /** Points at the first noise level, as lists or one after another. */
  starts?: number[][] | number[] | Float32Array | Float64Array;
}

export const SAMPLERS = {
  course: { method: "euler", schedule: "exponential", steps: 50, sigmaMax: 50, sigmaMin: 0.15, toZero: false },
  converged: { method: "heun", schedule: "karras", steps: 100, sigmaMax: 1000, sigmaMin: 0.002, toZero: true },
} satisfies Record<string, ScheduledSampler>;

export const GUIDANCE_RANGE = [1, 8] as const;

export const CASTLE: { clusters: Required<Cluster>[] } = {
  clusters: [
    { mean: [0.5, 0.5], std: 0.3, weight: 1, tags: ["castle", "clear", "성", "맑음"] },
    { mean: [0.5, -0.5], std: 0.3, weight: 1, tags: ["castle", "fog", "성", "안개"] },
    { mean: [-0.5, 0.5], std: 0.3, weight: 1, tags: ["forest", "clear", "숲", "맑음"] },
    { mean: [-0.5, -0.5], std: 0.3, weight: 1, tags: ["forest", "fog", "숲", "안개"] },
  ],
};

export const LIMITS = {
  clusters: 64,
  tags: 32,
  tagLength: 64,
  promptLength: 1000,
  count: 2 ** 20,
  gallery: 4096,
  steps: 10_000,
  trainingSteps: 100_000,
  scale: 1000,
  coordinate: 1e4,
  start: 1e6,
  smallestWidth: 1e-6,
  sigma: 1e5,
} as const;
