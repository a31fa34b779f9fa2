// The shape of an exercise's YAML; docs/exercises.md describes it.
import * as v from "valibot";
import { WIDGET_NAMES } from "../attributes/widgets";
import { PART_TYPES, QUANTITIES } from "../engine/exercise";
import { boolean, fields, integer, isRecord, list, number, option, text } from "../engine/schema";
import { LANGUAGES } from "../text/language";

export const MOST_CHOICES = 10_000;
/** Of an exercise, a part or an option. Hangul has no case, and counts as lower. */
export const NAME = /^[\p{Ll}\p{Lo}\p{M}\d]+(-[\p{Ll}\p{Lo}\p{M}\d]+)*$/u;

/** By language tag. */
export type Texts = Record<string, string>;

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
/** An expression that scores each item, or the items' names in order. */
const ranking = v.pipe(
  v.unknown(),
  v.transform((value) => (Array.isArray(value) ? value.join(" > ") : value)),
  expression,
);
const real = number(-1e12, 1e12);
const id = v.pipe(orNumber(64), v.regex(NAME, "id"));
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
  return fields({ course: real, from: real, to: real, step: v.optional(number(1e-100, 1e12), 1) });
});

/** A course's languages are required. Those of the built-in exercises may stay in a file that was copied from one. */
function languageFields(languages: string[]): Record<string, v.GenericSchema> {
  const spare = LANGUAGES.filter((language) => !languages.includes(language));
  return Object.fromEntries([
    ...languages.map((language) => [language, sentence]),
    ...spare.map((language) => [language, v.optional(sentence)]),
  ]);
}

/** A text for each language, or one `shared` by all. With a single language, that is the same thing. */
export function textsSchema(languages: string[], shared = false): v.GenericSchema<unknown, Texts> {
  const each = fields(languageFields(languages)) as v.GenericSchema<unknown, Texts>;
  const one = v.pipe(
    sentence,
    v.check(() => shared || languages.length === 1, `translated|${languages.join(", ")}`),
    v.transform((words) => Object.fromEntries(languages.map((language) => [language, words]))),
  );
  // An unquoted text that begins with a brace or holds ": " is a mapping to YAML, and has no language for a key.
  const misread = v.custom<Texts>(() => false, "unquoted");
  const isMisread = (value: object) => !Object.keys(value).some((key) => /^[a-z]{2,3}(-\w+)*$/i.test(key));
  return v.lazy((value) => (!isRecord(value) ? one : isMisread(value) ? misread : each));
}

/** These fields and a text, which stands under `text` or has its languages among them. */
function withText<const Entries extends v.ObjectEntries>(entries: Entries, languages: string[], shared = false) {
  type Output = v.InferOutput<v.StrictObjectSchema<Entries, undefined>> & { text: Texts };
  const translations = languageFields(languages);
  const apart = fields({ ...entries, text: textsSchema(languages, shared) });
  const among = v.pipe(
    fields({ ...entries, ...translations }) as v.GenericSchema<unknown, Record<string, unknown>>,
    v.transform((all) => {
      const written = Object.keys(translations).filter((language) => all[language] !== undefined);
      return { ...all, text: Object.fromEntries(written.map((language) => [language, all[language]])) };
    }),
  );
  // Indonesian is "id".
  const hasLanguages = (value: unknown) =>
    isRecord(value) && Object.keys(translations).some((tag) => tag in value && !(tag in entries));
  return v.lazy((value) => (hasLanguages(value) ? among : apart)) as v.GenericSchema<unknown, Output>;
}

function partSchema(languages: string[]) {
  const prose = textsSchema(languages);
  const asked = {
    id,
    question: prose,
    load: v.optional(
      v.pipe(data, v.looseObject({ widget: option(WIDGET_NAMES.filter((name) => name !== "exercise")) }, "missing")),
    ),
  };
  const common = {
    ...asked,
    scale: v.optional(expression),
    words,
    others: words,
    given: v.optional(named(text(500), list(word, 1, 100), 0), {}),
    explanation: v.optional(prose),
  };
  const valueSlip = withText({ value: expression }, languages);
  const rangeSlip = withText({ from: expression, to: expression }, languages);
  const valueSlips = v.optional(list(valueSlip, 0, 20), []);
  const anySlip = v.lazy((slip) => (isRecord(slip) && "from" in slip ? rangeSlip : valueSlip));
  const symbol = <const Entries extends v.ObjectEntries>(entries: Entries) =>
    v.pipe(
      v.unknown(),
      v.transform((value): unknown => (isRecord(value) ? value : { text: value })),
      withText({ ...entries, also: words }, languages, true),
    );
  const numeric = {
    ...common,
    type: option(["number", "share"]),
    quantity: v.optional(option(QUANTITIES), "none"),
    axis: v.optional(integer(1, 2)),
    slips: v.optional(list(anySlip, 0, 20), []),
  };
  const right = v.lazy((value) => (typeof value === "boolean" ? boolean : expression));
  const choice = withText({ id, right: v.optional(right, false), feedback: v.optional(prose) }, languages, true);

  const exact = fields({ ...numeric, key: expression, margin: v.optional(number(0, 1e12), 0) });
  const simulated = fields({
    ...numeric,
    scene: data,
    measure: word,
    reach: v.optional(expression),
    margin: number(0, 1e12),
  });
  const others = {
    formula: fields({
      ...common,
      type: option(["formula"]),
      symbols: named(text(64), symbol({ value: v.optional(expression) }), 1),
      key: expression,
      simplified: v.optional(boolean, true),
      slips: valueSlips,
    }),
    order: fields({
      ...common,
      type: option(["order"]),
      symbols: named(text(64), symbol({}), 2),
      key: ranking,
      slips: v.optional(list(withText({ value: ranking }, languages), 0, 20), []),
    }),
    choice: fields({ ...common, type: option(["choice"]), options: list(choice, 2, 9) }),
    explain: fields({ ...asked, type: option(["explain"]), model: prose }),
  };
  const anyType = v.pipe(data, v.looseObject({ type: option(["share", ...PART_TYPES]) }, "missing"));
  return v.lazy((value) => {
    const type = isRecord(value) ? String(value.type) : "";
    if (Object.hasOwn(others, type)) return others[type as keyof typeof others];
    if (type === "number" || type === "share") return "scene" in (value as object) ? simulated : exact;
    return anyType as unknown as typeof exact;
  });
}

export function sourceSchema(languages: string[]) {
  const prose = textsSchema(languages);
  return fields({
    format: v.optional(
      v.custom<1 | 2>((format) => format === 1 || format === 2, "format"),
      1,
    ),
    title: prose,
    parameters: v.optional(named(v.pipe(text(32), v.regex(/^[A-Za-z]+$/, "parameterName")), parameter, 0), {}),
    require: v.optional(list(expression, 0, 20), []),
    intro: v.optional(prose),
    parts: list(partSchema(languages), 1, 26),
    hints: v.optional(
      v.pipe(
        v.unknown(),
        v.transform((hints) => [hints].flat()),
        list(prose, 0, 10),
      ),
      [],
    ),
    solution: prose,
  });
}

export type Source = v.InferOutput<ReturnType<typeof sourceSchema>>;
export type SourcePart = Source["parts"][number];
