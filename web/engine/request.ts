// Checks a scene and fills in its defaults, giving what cpp/bindings/scene.cpp reads.
import * as v from "valibot";
import type { FaultCode } from "../text/en/faults";
import { LabError } from "./fault";
import { type Description, describe, KINDS, modelSchema } from "./models";
import {
  type Dial,
  isOneDial,
  perRemedy,
  REMEDIES,
  REMEDY_NAMES,
  type Remedies,
  type Remedy,
  type RemedyName,
} from "./remedies";
import {
  GUIDANCE_RANGE,
  LIMITS,
  METHODS,
  type PretrainedModel,
  SAMPLERS,
  SCHEDULES,
  type ScheduledSampler,
} from "./scene";
import { boolean, checked, fields, integer, isRecord, list, number, option } from "./schema";
import { dimensionOf, promptSchema, toySchema } from "./toy";

export interface Request extends Omit<Checked, "toy" | "model" | "guidance" | "sampler"> {
  model: Description;
  prompt: string;
  sampler: ScheduledSampler & { sigmas?: number[] };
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

type RemedySchemas = { [Name in RemedyName]: v.GenericSchema<unknown, Required<Remedies>[Name]> };

function remedySchema({ dials }: Remedy): v.GenericSchema {
  if (isOneDial(dials)) return number(...dials.limits);
  if (Array.isArray(dials)) {
    const isRising = (values: number[]) => values.every((value, i) => value >= (values[i - 1] ?? value));
    return v.pipe(
      list(number(...(dials[0] as Dial).limits), dials.length, dials.length),
      v.check(isRising, "interval"),
    );
  }
  const named = Object.entries(dials).map(([key, { limits, initial }]) => [
    key,
    v.optional(number(...limits), initial),
  ]);
  return fields(Object.fromEntries(named));
}

export const SCENE_FIELDS = {
  toy: toySchema,
  prompt: promptSchema,
  negative: promptSchema,
  scale: strength,
  perpNeg: strength,
  ...(perRemedy(remedySchema) as RemedySchemas),
  model: modelSchema,
  guidance: number(...GUIDANCE_RANGE),
  sampler: v.lazy((value) => (isRecord(value) ? ownSampler : samplerName)),
  count: integer(1, LIMITS.count),
  seed: integer(0, 2 ** 32 - 1),
  starts: v.unknown(),
};

const sceneSchema = fields({
  ...v.partial(v.object(SCENE_FIELDS)).entries,
  negative: v.optional(promptSchema, ""),
  scale: v.optional(strength, 1),
  seed: v.optional(SCENE_FIELDS.seed, 0),
});

type Checked = v.InferOutput<typeof sceneSchema>;

function samplerOf(given: Checked["sampler"], usual: ScheduledSampler): Request["sampler"] {
  const own = typeof given === "string" ? SAMPLERS[given] : (given ?? {});
  const stated = Object.entries(own).filter(([, value]) => value !== undefined);
  const sampler: Request["sampler"] = { ...usual, ...Object.fromEntries(stated) };
  const { sigmas } = sampler;
  if (sigmas) {
    const other = stated.find(([name]) => name !== "sigmas" && name !== "method");
    if (other) throw new LabError(`sampler.${other[0]}`, "conflict", "", "sampler.sigmas");
    const rising = sigmas.findIndex((level, i) => level >= (sigmas[i - 1] ?? Infinity));
    if (rising >= 0) throw new LabError(`sampler.sigmas.${rising}`, "falling");
  } else if (sampler.sigmaMin * (1 + 1e-6) > sampler.sigmaMax) {
    throw new LabError("sampler.sigmaMin, sampler.sigmaMax", "falling");
  }
  return sampler;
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
function refuse(scene: Checked, names: readonly (keyof Checked)[], code: FaultCode, want = ""): void {
  const field = names.find((name) => scene[name] !== undefined);
  if (field) throw new LabError(field, code, "", want);
}

export const USUAL_POINTS = 8192;

const USES = {
  points: {
    draws: "points",
    count: USUAL_POINTS,
    most: LIMITS.count,
    refused: REMEDY_NAMES.filter((name) => REMEDIES[name].picturesOnly),
    why: "picturesOnly",
  },
  picture: { draws: "pictures", count: 1, most: 1, refused: ["count", "starts"], why: "pointsOnly" },
  gallery: { draws: "pictures", count: 12, most: LIMITS.gallery, refused: ["starts"], why: "pointsOnly" },
} as const;

/** `usualModel` is for a scene that names none. */
export function requestOf(given: unknown, use: keyof typeof USES = "points", usualModel?: PretrainedModel): Request {
  const scene = checked(sceneSchema, given, "scene");
  const {
    toy,
    model: givenModel = usualModel,
    guidance,
    sampler,
    starts: givenStarts,
    count: givenCount,
    ...rest
  } = scene;
  const { draws, count: usualCount, most, refused, why } = USES[use];
  const model = describe({ toy, model: givenModel, guidance }, draws);
  refuse(scene, refused, why);
  for (const name of REMEDY_NAMES) {
    const { replaces } = REMEDIES[name];
    if (replaces && scene[replaces] !== undefined) refuse(scene, [name], "conflict", replaces);
  }

  const dimension = dimensionOf(model.clusters);
  const starts = givenStarts === undefined ? undefined : startsOf(givenStarts, dimension);
  const count = starts ? starts.length / dimension : checked(integer(1, most), givenCount ?? usualCount, "count");
  if (count !== (givenCount ?? count)) throw new LabError("count", "conflict", "", "starts");
  const usual = KINDS[model.kind];
  return {
    ...rest,
    model,
    prompt: scene.prompt ?? usual.prompt,
    sampler: samplerOf(sampler, usual.sampler),
    starts,
    count,
  };
}
