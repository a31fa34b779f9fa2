// Values inside an attribute that have a control of their own.
import * as v from "valibot";
import { LIMITS } from "../engine/scene";
import { integer, number } from "../engine/schema";
import { CLUSTER_FIELDS } from "../engine/toy";
import type { Field } from "./table";

const positive = v.custom<number>((value) => typeof value === "number" && value > 0, "positive");

export const FIELDS = {
  clusterWidth: {
    schema: v.pipe(positive, CLUSTER_FIELDS.std),
    label: "std",
    slider: { range: [0.05, 1], step: 0.01 },
  },
  clusterWeight: {
    schema: v.pipe(positive, CLUSTER_FIELDS.weight),
    label: "weight",
    slider: { range: [0.1, 5], step: 0.1 },
  },
  samplerSteps: { schema: integer(1, LIMITS.steps), label: "steps", slider: { range: [1, 200], step: 1 } },
  bellMean: { schema: number(-10, 10), label: "mean" },
  bellWidth: { schema: number(0.01, 10), label: "std" },
  coatScore: { schema: number(0, 1000), label: "coats" },
} satisfies Record<string, Field<number>>;
