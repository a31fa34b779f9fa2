// From an exercise as it is written to the form that the engine reads.
import { type Exercise, PART_TYPES, type Part, PLACEHOLDER, QUANTITIES } from "../engine/exercise";
import { LabError } from "../engine/fault";
import { CASTLE } from "../engine/scene";
import { isRecord } from "../engine/schema";
import { MOST_CHOICES, type Source, type SourcePart } from "./source";

const NOTHING = { ko: "", en: "" };
const NUMBER = /(?<![\w.])\d+(\.\d+)?/g;

function choicesOf(name: string, parameter: Source["parameters"][string]): number[] {
  if ("choices" in parameter) return parameter.choices;
  const { from, to, step } = parameter;
  const length = Math.floor((to - from) / step + 1e-9) + 1;
  if (length < 1 || length > MOST_CHOICES)
    throw new LabError(`parameters.${name}`, "list", `[${length}]`, `1 … ${MOST_CHOICES}`);
  // Rounded to nine places, or to six past a finer step, to be rid of floating-point dust.
  const places = Math.min(100, step < 1e-9 ? 6 - Math.floor(Math.log10(step)) : 9);
  return Array.from({ length }, (_, i) => Number((from + i * step).toFixed(places)));
}

/** A share is called by its own cluster's tags and by no other's, and a mean by its own axis. */
function namesFromScene({
  scene,
  measure,
  words,
  others,
  axis,
}: Extract<SourcePart, { measure: string }>): Partial<Part> {
  const [figure, index] = measure.split(".");
  const clusters: unknown[] = isRecord(scene.toy) ? [scene.toy.clusters].flat() : CASTLE.clusters;
  const tagsOf = (cluster: unknown) =>
    isRecord(cluster) && Array.isArray(cluster.tags) ? cluster.tags.map(String) : [];
  if (figure === "mean" || figure === "std") return { axis: axis ?? (index === "1" ? 2 : 1) };
  if (figure !== "shares") return {};
  return {
    words: [...words, ...tagsOf(clusters[Number(index)])],
    others: [...others, ...new Set(clusters.flatMap(tagsOf))],
  };
}

function particulars(source: SourcePart): Partial<Part> {
  if (source.type === "choice") {
    return {
      key: source.options.map(({ right }) => (typeof right === "boolean" ? String(Number(right)) : right)),
      slips: source.options.map(({ feedback }) => ({ values: [], feedback: feedback ?? NOTHING })),
      symbols: source.options.map(({ id, ko, en }) => ({
        name: id,
        spellings: [ko, en],
        value: "",
        label: { ko, en },
      })),
    };
  }
  const entries = "symbols" in source ? Object.entries(source.symbols) : [];
  // An ordering scores every item by one expression, in which # stands for the item's name.
  const each = (expression: string) =>
    source.type === "order" ? entries.map(([name]) => expression.replaceAll("#", name)) : [expression];
  return {
    key: "key" in source ? each(source.key) : [],
    slips: source.slips.map(({ ko, en, ...slip }) => ({
      values: "value" in slip ? each(slip.value) : [slip.from, slip.to],
      feedback: { ko, en },
    })),
    symbols: entries.map(([name, symbol]) => ({
      name,
      spellings: [symbol.ko, symbol.en, ...symbol.also],
      value: "value" in symbol ? String(symbol.value ?? "") : "",
      label: { ko: symbol.ko, en: symbol.en },
    })),
    ...("margin" in source && {
      margin: source.margin,
      quantity: QUANTITIES.indexOf(source.quantity),
      axis: source.axis ?? 0,
    }),
    ...("simplified" in source && { simplified: source.simplified }),
    ...("scene" in source && {
      ...namesFromScene(source),
      least: source.reach !== undefined,
      simulation: { scene: source.scene, measure: source.measure, reach: source.reach },
      load: source.load ?? { widget: "plane", ...source.scene, controls: "scale formula calls" },
    }),
  };
}

function compilePart(source: SourcePart): Part {
  const { id, type, question, words, others, scale = "", explanation, load } = source;
  const share = type === "share";
  return {
    ...{
      id,
      type: PART_TYPES.indexOf(share ? "number" : type),
      share,
      question,
      words,
      others,
      scale,
      explanation,
      load,
    },
    questions: Object.values(question).map((text) => text.replace(PLACEHOLDER, " ")),
    givens: Object.entries(source.given).map(([value, spellings]) => ({ value, spellings })),
    ...{ key: [], slips: [], symbols: [], margin: 0, quantity: 0, axis: 0, least: false, simplified: true },
    ...particulars(source),
  };
}

function mentionsOf({ intro, parts, hints, solution }: Source): string[] {
  const texts = [intro, ...parts.map(({ question }) => question), ...hints, solution];
  const text = texts.flatMap((prose) => Object.values(prose ?? {})).join("\n");
  const expressions = Array.from(text.matchAll(PLACEHOLDER), ([, inside = ""]) => inside);
  const numbers = text.replace(PLACEHOLDER, " ").match(NUMBER) ?? [];
  return [...new Set([...expressions.filter((inside) => !inside.startsWith("key ")), ...numbers])];
}

export function compile(name: string, source: Source): Exercise {
  const { title, intro = NOTHING, hints, solution } = source;
  const parameters = Object.entries(source.parameters).map(([key, parameter]) => ({
    name: key,
    course: parameter.course,
    choices: choicesOf(key, parameter),
  }));
  return {
    name,
    title,
    intro,
    parameters,
    requirements: source.require,
    mentions: mentionsOf(source),
    parts: source.parts.map(compilePart),
    hints,
    solution,
  };
}
