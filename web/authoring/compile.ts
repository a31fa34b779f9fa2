// From an exercise as it is written to the form that the engine reads.
import { type Exercise, PART_TYPES, type Part, QUANTITIES } from "../engine/exercise";
import { LabError } from "../engine/fault";
import { MOST_CHOICES, type Source, type SourcePart } from "./source";

const NOTHING = { ko: "", en: "" };
const KOREAN_LETTERS = "가나다라마바사아자";

function choicesOf(name: string, parameter: Source["parameters"][string]): number[] {
  if ("choices" in parameter) return parameter.choices;
  const { from, to, step } = parameter;
  const length = Math.floor((to - from) / step + 1e-9) + 1;
  if (length < 1 || length > MOST_CHOICES)
    throw new LabError(`parameters.${name}`, "list", `[${length}]`, `1 … ${MOST_CHOICES}`);
  return Array.from({ length }, (_, i) => Number((from + i * step).toFixed(9)));
}

function particulars(source: SourcePart): Partial<Part> {
  if (source.type === "choice") {
    return {
      key: source.options.map(({ right }) => (typeof right === "boolean" ? String(Number(right)) : right)),
      slips: source.options.map(({ feedback }) => ({ values: [], feedback: feedback ?? NOTHING })),
      symbols: source.options.map(({ id, ko, en }, i) => ({
        name: id,
        spellings: [ko, en, String.fromCharCode(97 + i), KOREAN_LETTERS.charAt(i)],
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
    ...("margin" in source && { margin: source.margin, quantity: QUANTITIES.indexOf(source.quantity) }),
    ...("simplified" in source && { simplified: source.simplified }),
    ...("scene" in source && {
      simulation: { scene: source.scene, measure: source.measure, reach: source.reach },
      load: source.load ?? { widget: "plane", ...source.scene, controls: "scale formula" },
    }),
  };
}

function compilePart(source: SourcePart): Part {
  const { id, type, question, words, scale = "", explanation, load } = source;
  const usual = { key: [], slips: [], symbols: [], margin: 0, quantity: 0, simplified: true };
  const share = type === "share";
  const kind = PART_TYPES.indexOf(share ? "number" : type);
  return { id, type: kind, share, question, words, scale, explanation, load, ...usual, ...particulars(source) };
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
    parts: source.parts.map(compilePart),
    hints,
    solution,
  };
}
