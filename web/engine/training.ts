import * as v from "valibot";
import type { DistillOptions, LearningOptions, TrainOptions } from "./api";
import { LabError } from "./fault";
import { describe, trainedSchema } from "./models";
import { SCENE_FIELDS } from "./request";
import { loadSampler } from "./sampler";
import { LIMITS, type Model } from "./scene";
import { checked, fields, integer, number } from "./schema";
import { type CheckedToy, toySchema } from "./toy";
import { trainingSlices } from "./training-host";

export const USUAL_DROPOUT = 0.1;

const shared = {
  toy: v.optional(toySchema),
  seed: v.optional(SCENE_FIELDS.seed, 0),
  steps: v.optional(integer(1, LIMITS.trainingSteps), 4000),
  signal: v.optional(v.custom<AbortSignal>((value) => value instanceof AbortSignal, "kind|AbortSignal")),
  onProgress: v.optional(
    v.custom<NonNullable<LearningOptions["onProgress"]>>((value) => typeof value === "function", "kind|Function"),
  ),
};
const trainSchema = fields({ ...shared, dropout: v.optional(number(0, 1), USUAL_DROPOUT) });
const distillSchema = fields({ ...shared, teacher: v.optional(trainedSchema) });

type Checked = v.InferOutput<typeof distillSchema> & { dropout: number };

async function verifyTeacher(teacher: Model): Promise<void> {
  if (teacher.kind === "distilled") throw new LabError("teacher", "distilledTeacher");
  const sampler = await loadSampler();
  try {
    sampler.validate({ model: teacher, prompt: "" });
  } catch {
    throw new LabError("teacher", "model");
  }
}

async function learn(
  kind: Model["kind"],
  { toy: given, teacher, signal, onProgress, ...course }: Checked,
): Promise<Model> {
  const request = {
    ...course,
    model: describe({ toy: given, model: teacher }, "points"),
    distill: kind === "distilled",
  };
  if (teacher) await verifyTeacher(teacher);
  const toy = given ?? teacher?.toy ?? "castle";
  let model: Model | undefined;
  signal?.throwIfAborted();
  for await (const { step, loss, weights } of trainingSlices(request)) {
    signal?.throwIfAborted();
    model = { kind, toy, weights };
    await untilAborted(onProgress?.({ step, steps: course.steps, loss, model }), signal);
  }
  return model as Model;
}

function untilAborted(waiting: unknown, signal: AbortSignal | undefined): Promise<unknown> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    Promise.resolve(waiting)
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener("abort", abort));
  });
}

export async function train(options: TrainOptions = {}): Promise<Model> {
  return learn("trained", checked(trainSchema, options, "options"));
}

export async function distill(options: DistillOptions = {}): Promise<Model> {
  return learn("distilled", { ...checked(distillSchema, options, "options"), dropout: 0 });
}

/** A network that has learned nothing, and so takes all data for one round blob. */
export function untrained(kind: Model["kind"], toy: CheckedToy = "castle"): Model {
  return { kind, toy, weights: new Float32Array() };
}
