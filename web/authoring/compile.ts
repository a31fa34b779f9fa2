// From an exercise as it is written to the form that the engine reads.
import { type Exercise, PART_TYPES, type Part, type PartSymbol, QUANTITIES } from "../engine/exercise";
import { type Piece, type Prose, plainOf, slotsIn } from "../engine/prose";
import { CASTLE } from "../engine/scene";
import { isRecord } from "../engine/schema";
import { mistake } from "./problems";
import { MOST_CHOICES, type Source, type SourcePart, type Texts } from "./source";
import { migrated } from "./texts";

const NUMBER = /(?<![\w.])\d+(\.\d+)?/g;

function choicesOf(name: string, parameter: Source["parameters"][string]): number[] {
  if ("choices" in parameter) return parameter.choices;
  const { from, to, step } = parameter;
  const length = Math.floor((to - from) / step + 1e-9) + 1;
  if (length < 1 || length > MOST_CHOICES)
    throw mistake(`parameters.${name}`, "list", `[${length}]`, `1 … ${MOST_CHOICES}`);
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

/** Renders the text that stands in a field. */
type Render = (field: string, texts?: Texts) => Prose;

function symbolOf(name: string, label: Prose, also: string[] = [], value = ""): PartSymbol {
  const wordings = [...Object.values(label), ...also.map(migrated)];
  const spellings = wordings.map((words) => plainOf(words, (slot) => `{${slot}}`).trim());
  return { name, spellings, value, label, ...(slotsIn(wordings.flat()).length > 0 && { wordings }) };
}

/** An order is written out, or scores every item by one expression, in which # stands for the item's name. */
function scoresOf(key: string, names: string[]): string[] {
  const listed = key.split(/[>,]/).map((name) => name.trim());
  const isWrittenOut = listed.length === names.length && names.every((name) => listed.includes(name));
  return names.map((name) => (isWrittenOut ? String(-listed.indexOf(name)) : key.replaceAll("#", name)));
}

function particulars(source: Exclude<SourcePart, { type: "explain" }>, render: Render): Partial<Part> {
  if (source.type === "choice") {
    return {
      key: source.options.map(({ right }) => (typeof right === "boolean" ? String(Number(right)) : right)),
      slips: source.options.map(({ feedback }, i) => ({
        values: [],
        feedback: render(`options.${i}.feedback`, feedback),
      })),
      symbols: source.options.map(({ id, text }, i) => symbolOf(id, render(`options.${i}`, text))),
    };
  }
  const entries = "symbols" in source ? Object.entries(source.symbols) : [];
  const names = entries.map(([name]) => name);
  const each = (expression: string) => (source.type === "order" ? scoresOf(expression, names) : [expression]);
  return {
    key: "key" in source ? each(source.key) : [],
    slips: source.slips.map((slip, i) => ({
      values: "value" in slip ? each(slip.value) : [slip.from, slip.to],
      feedback: render(`slips.${i}`, slip.text),
    })),
    symbols: entries.map(([name, symbol]) =>
      symbolOf(
        name,
        render(`symbols.${name}`, symbol.text),
        symbol.also,
        "value" in symbol ? String(symbol.value ?? "") : "",
      ),
    ),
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

function compilePart(source: SourcePart, render: Render): Part {
  const { id, type, load } = source;
  const share = type === "share";
  const question = render("question", source.question);
  const part: Part = {
    ...{ id, type: PART_TYPES.indexOf(share ? "number" : type), share, question, load },
    questions: Object.values(question).map((pieces) => plainOf(pieces)),
    ...{ words: [], others: [], givens: [], scale: "", key: [], slips: [], symbols: [] },
    ...{ margin: 0, quantity: 0, axis: 0, least: false, simplified: true },
  };
  if (source.type === "explain") return { ...part, explanation: render("model", source.model) };
  const { words, others, scale = "", explanation, given } = source;
  return {
    ...{ ...part, words, others, scale, explanation: explanation && render("explanation", explanation) },
    givens: Object.entries(given).map(([value, spellings]) => ({ value, spellings })),
    ...particulars(source, render),
  };
}

function mentionsIn(texts: Prose[]): string[] {
  const pieces = texts.flatMap((prose) => Object.values(prose));
  const expressions = slotsIn(pieces.flat()).filter((slot) => !slot.startsWith("key "));
  return [...new Set([...expressions, ...pieces.flatMap((each) => plainOf(each).match(NUMBER) ?? [])])];
}

export function compile(name: string, source: Source, piecesOf: (field: string, text: string) => Piece[]): Exercise {
  const render: Render = (field, texts = {}) =>
    Object.fromEntries(
      Object.entries(texts).map(([language, text]) => [language, piecesOf(`${field}.${language}`, text)]),
    );
  const [intro, solution] = [render("intro", source.intro), render("solution", source.solution)];
  const parts = source.parts.map((part, i) =>
    compilePart(part, (field, texts) => render(`parts.${i}.${field}`, texts)),
  );
  const hints = source.hints.map((hint, i) => render(`hints.${i}`, hint));
  const parameters = Object.entries(source.parameters).map(([key, parameter]) => ({
    name: key,
    course: parameter.course,
    choices: choicesOf(key, parameter),
  }));
  return {
    name,
    title: render("title", source.title),
    intro,
    parameters,
    requirements: source.require,
    mentions: mentionsIn([intro, ...parts.map(({ question }) => question), ...hints, solution]),
    parts,
    hints,
    solution,
  };
}
