// The shape of an exercise's YAML; docs/exercises.md describes it.
import * as v from "valibot";
import { WIDGET_NAMES } from "../attributes/widgets";
import { QUANTITIES } from "../engine/exercise";
import { boolean, fields, integer, isRecord, list, number, option, text } from "../engine/schema";

export const MOST_CHOICES = 10_000;

const orNumber = (limit: number) =>
  v.pipe(
    v.unknown(),
    v.transform((value) => (typeof value === "number" ? String(value) : value)),
    text(limit),
  );
const sentence = v.pipe(
  orNumber(4000),
  v.transform((words) => words.trim()),
  v.check((words) => words !== "", "missing"),
);
const word = orNumber(200);
const expression = orNumber(500);
const real = number(-1e12, 1e12);
const translated = { ko: sentence, en: sentence };
const prose = fields(translated);
const id = v.pipe(orNumber(64), v.regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, "id"));
const data = v.custom<Record<string, unknown>>(isRecord, "object");
const words = v.optional(list(word, 0, 100), []);

function named<Item extends v.GenericSchema>(name: v.GenericSchema<string>, item: Item, least: number) {
  const fits = (value: Record<string, unknown>) =>
    Object.keys(value).length >= least && Object.keys(value).length <= 26;
  return v.pipe(data, v.check(fits, `list|${least} … 26`), v.record(name, item));
}

const parameter = v.lazy((value) => {
  if (!isRecord(value))
    return v.pipe(
      real,
      v.transform((course) => ({ course, choices: [] as number[] })),
    );
  if ("choices" in value) return fields({ course: real, choices: list(real, 1, MOST_CHOICES) });
  return fields({ course: real, from: real, to: real, step: number(1e-100, 1e12) });
});

const common = {
  id,
  question: prose,
  scale: v.optional(expression),
  words,
  others: words,
  given: v.optional(named(text(500), list(word, 1, 100), 0), {}),
  explanation: v.optional(prose),
  load: v.optional(
    v.pipe(data, v.looseObject({ widget: option(WIDGET_NAMES.filter((name) => name !== "exercise")) }, "missing")),
  ),
};
const valueSlip = fields({ value: expression, ...translated });
const rangeSlip = fields({ from: expression, to: expression, ...translated });
const valueSlips = v.optional(list(valueSlip, 0, 20), []);
const symbol = { ...translated, also: words };
const numeric = {
  ...common,
  type: option(["number", "share"]),
  quantity: v.optional(option(QUANTITIES), "none"),
  axis: v.optional(integer(1, 2)),
  slips: v.optional(
    list(
      v.lazy((slip) => (isRecord(slip) && "from" in slip ? rangeSlip : valueSlip)),
      0,
      20,
    ),
    [],
  ),
};

const PARTS = {
  exact: fields({ ...numeric, key: expression, margin: v.optional(number(0, 1e12), 0) }),
  simulated: fields({ ...numeric, scene: data, measure: word, reach: v.optional(expression), margin: number(0, 1e12) }),
  formula: fields({
    ...common,
    type: option(["formula"]),
    symbols: named(text(64), fields({ ...symbol, value: v.optional(expression) }), 1),
    key: expression,
    simplified: v.optional(boolean, true),
    slips: valueSlips,
  }),
  order: fields({
    ...common,
    type: option(["order"]),
    symbols: named(text(64), fields(symbol), 2),
    key: expression,
    slips: valueSlips,
  }),
  choice: fields({
    ...common,
    type: option(["choice"]),
    options: list(
      fields({
        id,
        ...translated,
        right: v.optional(
          v.lazy((right) => (typeof right === "boolean" ? boolean : expression)),
          false,
        ),
        feedback: v.optional(prose),
      }),
      2,
      9,
    ),
  }),
};
const anyType = v.pipe(
  data,
  v.looseObject({ type: option(["number", "share", "formula", "order", "choice"]) }, "missing"),
);

const part = v.lazy((value) => {
  const type = isRecord(value) ? value.type : undefined;
  if (type === "formula" || type === "order" || type === "choice") return PARTS[type];
  if (type === "number" || type === "share") return "scene" in (value as object) ? PARTS.simulated : PARTS.exact;
  return anyType as unknown as typeof PARTS.exact;
});

export const sourceSchema = fields({
  title: prose,
  parameters: v.optional(named(v.pipe(text(32), v.regex(/^[A-Za-z]+$/, "parameterName")), parameter, 0), {}),
  require: v.optional(list(expression, 0, 20), []),
  intro: v.optional(prose),
  parts: list(part, 1, 26),
  hints: v.optional(list(prose, 0, 10), []),
  solution: prose,
});

export const nameSchema = id;
export type Source = v.InferOutput<typeof sourceSchema>;
export type SourcePart = Source["parts"][number];
