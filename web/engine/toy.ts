// Checks toys, and the words that select their clusters.
import * as v from "valibot";
import { LabError } from "./fault";
import { CASTLE, type Cluster, LIMITS } from "./scene";
import { fields, isRecord, list, number, option, text } from "./schema";

/** Full-width forms and decomposed Hangul read as the plain ones. */
function plain(words: string): string {
  return words
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replaceAll("−", "-")
    .trim();
}

export const promptSchema = v.pipe(text(LIMITS.promptLength), v.transform(plain));
const tag = v.pipe(
  text(LIMITS.tagLength),
  v.transform(plain),
  v.check((word) => word !== "" && !/[,:]|\bAND\b/.test(word), "tag"),
);
export const CLUSTER_FIELDS = {
  std: number(LIMITS.smallestWidth, LIMITS.coordinate),
  weight: number(1e-12, 1e12),
  tags: list(tag, 0, LIMITS.tags),
};
const cluster = fields({
  mean: list(number(-LIMITS.coordinate, LIMITS.coordinate), 1, 2),
  std: v.optional(CLUSTER_FIELDS.std, 0.3),
  weight: v.optional(CLUSTER_FIELDS.weight, 1),
  tags: v.optional(CLUSTER_FIELDS.tags, []),
});
const ownToy = fields({ clusters: list(cluster, 1, LIMITS.clusters) });
export const toySchema = v.lazy((value) => (isRecord(value) ? ownToy : option(["castle"])));
export type CheckedToy = v.InferOutput<typeof toySchema>;

export function dimensionOf(clusters: Cluster[]): number {
  return clusters[0]?.mean.length ?? 2;
}

/** A toy's clusters as they stand, whether or not they make a scene. */
export function clustersIn(toy: CheckedToy = "castle"): Required<Cluster>[] {
  return (toy === "castle" ? CASTLE : toy).clusters;
}

/** The clusters of the toy, which must be the model's own if both are given. */
export function clustersOf(given: CheckedToy | undefined, model?: { toy: CheckedToy }): Required<Cluster>[] {
  const clusters = clustersIn(given ?? model?.toy);
  if (model && JSON.stringify(clusters) !== JSON.stringify(clustersOf(model.toy)))
    throw new LabError("toy", "otherToy");
  const dimension = dimensionOf(clusters);
  const odd = clusters.findIndex(({ mean }) => mean.length !== dimension);
  if (odd >= 0) throw new LabError(`toy.clusters.${odd}.mean`, "dimension", "", String(dimension));
  return clusters;
}
