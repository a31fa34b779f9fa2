// Every kind of model, and which of them a scene asks for. cpp/bindings/*_models.cpp lists the same names.
import * as v from "valibot";
import { LabError } from "./fault";
import { REMEDIES, REMEDY_NAMES, type Remedies } from "./remedies";
import { type Cluster, PRETRAINED, SAMPLERS, type ScheduledSampler } from "./scene";
import { fields, isRecord, option } from "./schema";
import { type CheckedToy, clustersOf, toySchema } from "./toy";

interface Kind {
  draws: "points" | "pictures";
  /** What a scene gets unless it says otherwise. */
  prompt: string;
  sampler: ScheduledSampler;
  /** The settings that suit this model. APG's norm is a length, so it grows with the size of a sample. */
  remedies?: Remedies;
}

export const KINDS = {
  mixture: {
    draws: "points",
    prompt: "castle",
    sampler: SAMPLERS.converged,
    remedies: { interval: [0.15, 0.6], apg: { eta: 0, norm: 0.4, momentum: -0.2 } },
  },
  perceptron: {
    draws: "points",
    prompt: "castle",
    sampler: { method: "dpmpp_2m", schedule: "karras", steps: 50, sigmaMax: 80, sigmaMin: 0.01, toZero: true },
  },
  castle: {
    draws: "pictures",
    prompt: "castle",
    sampler: { method: "euler", schedule: "exponential", steps: 20, sigmaMax: 300, sigmaMin: 0.5, toZero: true },
    remedies: { interval: [1, 20], apg: { eta: 0, norm: 9, momentum: -0.5 } },
  },
  wardrobe: {
    draws: "pictures",
    prompt: "coat",
    sampler: { method: "euler", schedule: "karras", steps: 9, sigmaMax: 40, sigmaMin: 0.15, toZero: true },
    remedies: { interval: [0.3, 3], apg: { eta: 0, norm: 1, momentum: -0.5 } },
  },
} satisfies Record<string, Kind>;

/** What each remedy's switch turns on, for those that suit the model. */
export function usualRemedies(kind: keyof typeof KINDS): Remedies {
  const { draws, remedies }: Kind = KINDS[kind];
  const suited = REMEDY_NAMES.filter((name) => draws === "pictures" || !REMEDIES[name].picturesOnly);
  const settings = suited.map((name) => [name, remedies?.[name] ?? REMEDIES[name].usual]);
  return Object.fromEntries(settings.filter(([, value]) => value !== undefined));
}

export const PICTURE_MODELS = ["castle", ...PRETRAINED] as const;
export type PictureModel = (typeof PICTURE_MODELS)[number];

/** What cpp/bindings/scene.cpp makes a model from. The engine checks the weights. */
export interface Description {
  kind: keyof typeof KINDS;
  clusters: Required<Cluster>[];
  weights?: Uint8Array;
  guidance?: number | undefined;
}

const weightsAre = (value: unknown, type: new () => unknown) => isRecord(value) && value.weights instanceof type;

export const trainedSchema = v.pipe(
  v.custom<unknown>((value) => weightsAre(value, Float32Array), "model"),
  fields({ kind: option(["trained", "distilled"]), toy: toySchema, weights: v.instance(Float32Array) }),
);
const pretrainedSchema = fields({ kind: option(PRETRAINED), weights: v.instance(Uint8Array) });
export const modelSchema = v.lazy((value) => (weightsAre(value, Uint8Array) ? pretrainedSchema : trainedSchema));

interface Asked {
  toy?: CheckedToy | undefined;
  model?: v.InferOutput<typeof modelSchema> | undefined;
  guidance?: number | undefined;
}

export function describe({ toy, model, guidance }: Asked, draws: Kind["draws"]): Description {
  if (guidance !== undefined && model?.kind !== "distilled") throw new LabError("guidance", "notDistilled");
  if (draws === "pictures" && (toy ?? "castle") !== "castle") throw new LabError("toy", "pointsOnly");
  if (!model) return { kind: draws === "points" ? "mixture" : "castle", clusters: clustersOf(toy) };
  const weights = new Uint8Array(model.weights.buffer, model.weights.byteOffset, model.weights.byteLength);
  const description: Description =
    "toy" in model
      ? { kind: "perceptron", clusters: clustersOf(toy, model), weights, guidance }
      : { kind: model.kind, clusters: [], weights };
  if (KINDS[description.kind].draws !== draws)
    throw new LabError("model", draws === "points" ? "drawsPictures" : "pointsOnly");
  return description;
}
