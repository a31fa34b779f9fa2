// The networks that the reader has trained on this page. Training is seeded, so one serves wherever its options recur.
import type { TrainOptions } from "../../engine/api";
import type { Model } from "../../engine/scene";
import { train, USUAL_DROPOUT } from "../../engine/training";

const MOST_KEPT = 16;
const kept = new Map<string, Model>();

function keyOf({ toy = "castle", seed, steps, dropout = USUAL_DROPOUT }: TrainOptions): string {
  return JSON.stringify([toy, seed, steps, dropout]);
}

export function trainedBefore(options: TrainOptions): Model | undefined {
  return kept.get(keyOf(options));
}

export async function trainAndKeep(options: TrainOptions): Promise<Model> {
  const model = await train(options);
  if (kept.size >= MOST_KEPT) kept.clear();
  kept.set(keyOf(options), model);
  return model;
}
