// Checks a scene and fills in its defaults, giving what cpp/bindings/scene.cpp reads.
import * as v from "valibot";
import { LabError } from "./fault";
import { CASTLE, type Cluster, LIMITS, METHODS, SAMPLERS, SCHEDULES, type ScheduledSampler } from "./scene";
import { boolean, checked, fields, integer, isRecord, list, number, option, text } from "./schema";

export interface Request {
  clusters: Required<Cluster>[];
  prompt: string;
  negative: string;
  scale: number;
  perpNeg?: number | undefined;
  sampler: (Omit<ScheduledSampler, "method" | "schedule"> | { sigmas: number[] }) & {
    method: number;
    schedule: number;
  };
  count: number;
  seed: number;
  starts: ArrayLike<number> | undefined;
}

/** Full-width forms and decomposed Hangul read as the plain ones. */
function plain(words: string): string {
  return words
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replaceAll("−", "-")
    .trim();
}

const prompt = v.pipe(text(LIMITS.promptLength), v.transform(plain));
const tag = v.pipe(
  text(LIMITS.tagLength),
  v.transform(plain),
  v.check((word) => word !== "" && !/[,:]|\bAND\b/.test(word), "tag"),
);
const cluster = fields({
  mean: list(number(-LIMITS.coordinate, LIMITS.coordinate), 1, 2),
  std: v.optional(number(LIMITS.smallestWidth, LIMITS.coordinate), 0.3),
  weight: v.optional(number(1e-12, 1e12), 1),
  tags: v.optional(list(tag, 0, LIMITS.tags), []),
});
const ownToy = fields({ clusters: list(cluster, 1, LIMITS.clusters) });
export const toySchema = v.optional(
  v.lazy((value) => (isRecord(value) ? ownToy : option(["castle"]))),
  "castle",
);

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
export const seedSchema = v.optional(integer(0, 2 ** 32 - 1), 0);

const sceneSchema = fields({
  toy: toySchema,
  prompt: v.optional(prompt, "castle"),
  negative: v.optional(prompt, ""),
  scale: v.optional(strength, 1),
  perpNeg: v.optional(strength),
  sampler: v.optional(v.lazy((value) => (isRecord(value) ? ownSampler : samplerName))),
  count: v.optional(integer(1, LIMITS.count)),
  seed: seedSchema,
  starts: v.optional(v.unknown()),
});

export function clustersOf(toy: v.InferOutput<typeof toySchema>): Required<Cluster>[] {
  const { clusters } = toy === "castle" ? CASTLE : toy;
  const dimension = dimensionOf(clusters);
  const odd = clusters.findIndex(({ mean }) => mean.length !== dimension);
  if (odd >= 0) throw new LabError(`toy.clusters.${odd}.mean`, "dimension", "", String(dimension));
  return clusters;
}

export function dimensionOf(clusters: Cluster[]): number {
  return clusters[0]?.mean.length ?? 2;
}

function samplerOf(given: v.InferOutput<typeof sceneSchema>["sampler"], usual: ScheduledSampler): Request["sampler"] {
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

export function requestOf(scene: unknown): Request {
  const { toy, sampler, starts: givenStarts, count: givenCount, ...rest } = checked(sceneSchema, scene, "scene");
  const clusters = clustersOf(toy);
  const dimension = dimensionOf(clusters);
  const starts = givenStarts === undefined ? undefined : startsOf(givenStarts, dimension);
  const count = starts ? starts.length / dimension : (givenCount ?? 8192);
  if (count !== (givenCount ?? count)) throw new LabError("count", "conflict", "", "starts");
  return { ...rest, clusters, sampler: samplerOf(sampler, SAMPLERS.converged), starts, count };
}
