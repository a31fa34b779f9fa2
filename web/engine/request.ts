// Checks a scene and fills in its defaults, giving what cpp/bindings/scene.cpp reads.
import * as v from "valibot";
import type { FaultCode } from "../text/en/faults";
import { LabError } from "./fault";
import {
  type Cluster,
  GUIDANCE_RANGE,
  LIMITS,
  METHODS,
  SAMPLERS,
  SCHEDULES,
  type ScheduledSampler,
  USUAL_SAMPLERS,
} from "./scene";
import { boolean, checked, fields, integer, isRecord, list, number, option } from "./schema";
import { clustersOf, dimensionOf, modelSchema, promptSchema, toySchema } from "./toy";

export interface Request extends Omit<Checked, "toy" | "model" | "sampler"> {
  clusters: Required<Cluster>[];
  picture: boolean;
  weights: Float32Array | undefined;
  sampler: (Omit<ScheduledSampler, "method" | "schedule"> | { sigmas: number[] }) & {
    method: number;
    schedule: number;
  };
  count: number;
  starts: ArrayLike<number> | undefined;
}

const sigma = number(LIMITS.smallestWidth, LIMITS.sigma);
const lastOrSigma = v.lazy((value) => (value === 0 ? number(0, 0) : sigma));
const ownSampler = fields({
  method: v.optional(option(METHODS)),
  schedule: v.optional(option(SCHEDULES)),
  steps: v.optional(integer(1, LIMITS.steps)),
  sigmaMax: v.optional(sigma),
  sigmaMin: v.optional(sigma),
  toZero: v.optional(boolean),
  sigmas: v.optional(list(lastOrSigma, 2, LIMITS.steps + 1)),
});
const samplerName = option(Object.keys(SAMPLERS) as (keyof typeof SAMPLERS)[]);
const strength = number(-LIMITS.scale, LIMITS.scale);

export const SCENE_FIELDS = {
  toy: toySchema,
  prompt: promptSchema,
  negative: promptSchema,
  scale: strength,
  perpNeg: strength,
  interval: v.pipe(
    list(number(0, Infinity), 2, 2),
    v.check(([low = 0, high = 0]) => low <= high, "interval"),
  ),
  apg: fields({
    eta: v.optional(number(-10, 10), 1),
    norm: v.optional(number(0, 1e6), 0),
    momentum: v.optional(number(-1, 1), 0),
  }),
  rescale: number(0, 1),
  threshold: number(0, 1),
  model: modelSchema,
  guidance: number(...GUIDANCE_RANGE),
  sampler: v.lazy((value) => (isRecord(value) ? ownSampler : samplerName)),
  count: integer(1, LIMITS.count),
  seed: integer(0, 2 ** 32 - 1),
  starts: v.unknown(),
};

const sceneSchema = fields({
  ...v.partial(v.object(SCENE_FIELDS)).entries,
  prompt: v.optional(promptSchema, "castle"),
  negative: v.optional(promptSchema, ""),
  scale: v.optional(strength, 1),
  seed: v.optional(SCENE_FIELDS.seed, 0),
});

type Checked = v.InferOutput<typeof sceneSchema>;

function samplerOf(given: Checked["sampler"], usual: ScheduledSampler): Request["sampler"] {
  const own = typeof given === "string" ? SAMPLERS[given] : (given ?? {});
  const stated = Object.entries(own).filter(([, value]) => value !== undefined);
  const sampler: ScheduledSampler & { sigmas?: number[] } = { ...usual, ...Object.fromEntries(stated) };
  const { sigmas } = sampler;
  if (sigmas) {
    const other = stated.find(([name]) => name !== "sigmas" && name !== "method");
    if (other) throw new LabError(`sampler.${other[0]}`, "conflict", "", "sampler.sigmas");
    const rising = sigmas.findIndex((level, i) => level >= (sigmas[i - 1] ?? Infinity));
    if (rising >= 0) throw new LabError(`sampler.sigmas.${rising}`, "falling");
  } else if (sampler.sigmaMin * (1 + 1e-6) > sampler.sigmaMax) {
    throw new LabError("sampler.sigmaMin, sampler.sigmaMax", "falling");
  }
  return { ...sampler, method: METHODS.indexOf(sampler.method), schedule: SCHEDULES.indexOf(sampler.schedule) };
}

// Read by a plain loop, since a schema would take longer over a million points than sampling them does.
function startsOf(given: unknown, dimension: number): Float32Array {
  const isList = Array.isArray(given) || given instanceof Float32Array || given instanceof Float64Array;
  const items: ArrayLike<unknown> = isList ? given : [];
  const nested = Array.isArray(items[0]);
  const count = nested ? items.length : items.length / dimension;
  if (count === 0 || count > LIMITS.count) {
    throw new LabError("starts", "list", isList ? `[${items.length}]` : typeof given, `1 … ${LIMITS.count}`);
  }
  if (!Number.isInteger(count)) throw new LabError("starts", "dimension", "", String(dimension));
  const starts = new Float32Array(count * dimension);
  for (let point = 0; point < count; point++) {
    const row = nested ? items[point] : undefined;
    if (nested && !(Array.isArray(row) && row.length === dimension)) {
      throw new LabError(`starts.${point}`, "dimension", "", String(dimension));
    }
    for (let axis = 0; axis < dimension; axis++) {
      const value = nested ? (row as unknown[])[axis] : items[point * dimension + axis];
      const fits = typeof value === "number" && Math.abs(value) <= LIMITS.start;
      starts[point * dimension + axis] = fits
        ? value
        : checked(number(-LIMITS.start, LIMITS.start), value, `starts.${point}`);
    }
  }
  return starts;
}

/** Refuses the first of these fields that the scene has. */
function refuse(scene: Checked, names: (keyof Checked)[], code: FaultCode, want = ""): void {
  const field = names.find((name) => scene[name] !== undefined);
  if (field) throw new LabError(field, code, "", want);
}

export function requestOf(given: unknown, kind: "points" | "picture" = "points"): Request {
  const scene = checked(sceneSchema, given, "scene");
  const { toy, model, sampler, starts: givenStarts, count: givenCount, ...rest } = scene;
  const picture = kind === "picture";
  if (picture)
    refuse({ ...scene, toy: toy === "castle" ? undefined : toy }, ["toy", "model", "count", "starts"], "pointsOnly");
  else refuse(scene, ["rescale", "threshold"], "picturesOnly");
  if (scene.perpNeg !== undefined) refuse(scene, ["apg"], "conflict", "perpNeg");
  if (model?.kind !== "distilled") refuse(scene, ["guidance"], "notDistilled");

  const clusters = clustersOf(toy, model);
  const dimension = dimensionOf(clusters);
  const starts = givenStarts === undefined ? undefined : startsOf(givenStarts, dimension);
  const count = picture ? 1 : starts ? starts.length / dimension : (givenCount ?? 8192);
  if (count !== (givenCount ?? count)) throw new LabError("count", "conflict", "", "starts");
  const usual = picture ? USUAL_SAMPLERS.picture : model ? USUAL_SAMPLERS.network : SAMPLERS.converged;
  return { ...rest, clusters, picture, weights: model?.weights, sampler: samplerOf(sampler, usual), starts, count };
}
