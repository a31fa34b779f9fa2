// Checks that every expression of an exercise can be evaluated, wherever it stands.
import type { Examiner } from "../engine/checker";
import { type Exercise, PART_TYPES, type Part } from "../engine/exercise";
import { type Piece, type Prose, slotsIn } from "../engine/prose";
import { expressionsIn } from "../engine/variant";
import { alone, explanationField, slipField, symbolField } from "./fields";
import { type Mistake, mistake, under } from "./problems";

/** Answers are read without regard to letter case. */
function twins(names: string[], field: (index: number) => string): Mistake[] {
  const folded = names.map((name) => name.toLowerCase());
  return folded.flatMap((name, i) =>
    folded.indexOf(name) < i ? mistake(field(i), "sameButCase", names[i], names[folded.indexOf(name)]) : [],
  );
}

export function verifyExpressions(exercise: Exercise, examiner: Examiner): Mistake[] {
  const { marker } = examiner.variant(alone(exercise), 0);
  const parameters = exercise.parameters.map(({ name }) => name);
  const keyed = exercise.parts.filter(({ type }) => PART_TYPES[type] !== "explain");
  const readable = (field: string, expression: string | undefined): Mistake[] =>
    expression && Number.isNaN(marker.evaluate(expression))
      ? [mistake(field, "expression", expression, parameters.join(", "))]
      : [];
  const text = (field: string, pieces: Piece[], parts: Part[]) =>
    slotsIn(pieces).flatMap((slot) => (parts.some(({ id }) => slot === `key ${id}`) ? [] : readable(field, slot)));
  const prose = (field: string, texts: Prose = {}, parts = keyed) =>
    Object.entries(texts).flatMap(([language, pieces]) => text(`${field}.${language}`, pieces, parts));
  const data = (field: string, value: unknown): Mistake[] =>
    typeof value !== "object" || value === null
      ? readable(field, expressionsIn(value)[0])
      : Object.entries(value).flatMap(([name, item]) => data(`${field}.${name}`, item));

  const inPart = (part: Part): Mistake[] => {
    const type = PART_TYPES[part.type];
    const symbols = part.symbols.map(({ name }) => name);
    const own = (field: string, expression: string) => {
      if (type !== "formula") return readable(field, expression);
      const { marker } = examiner.variant(alone(exercise, { ...part, slips: [] }), 0);
      return marker.isFormula(0, expression) ? [] : [mistake(field, "expression", expression, symbols.join(", "))];
    };
    return [
      twins(symbols, (i) => symbolField(part, i) + (type === "choice" ? ".id" : "")),
      prose("question", part.question),
      prose(explanationField(part), part.explanation),
      readable("scale", part.scale),
      readable("reach", part.simulation?.reach),
      part.givens.flatMap(({ value }) => readable(`given.${value}`, value)),
      part.symbols.flatMap(({ value, label, wordings = [] }, i) => [
        ...readable(`${symbolField(part, i)}.value`, value),
        // A key is written in labels, so a label cannot show one.
        ...prose(symbolField(part, i), label, []),
        ...text(`${symbolField(part, i)}.also`, wordings.slice(Object.keys(label).length).flat(), []),
      ]),
      data("scene", part.simulation?.scene),
      data("load", part.load),
      part.key.flatMap((expression, i) => own(type === "choice" ? `options.${i}.right` : "key", expression)),
      part.slips.flatMap(({ feedback, values }, i) => [
        ...prose(type === "choice" ? `options.${i}.feedback` : `slips.${i}`, feedback),
        ...values.flatMap((expression, end) => own(slipField(part, i, end), expression)),
      ]),
    ].flat();
  };

  const requirement = (expression: string, i: number) => {
    const unreadable = readable(`require.${i}`, expression);
    const isUnmet = unreadable.length === 0 && marker.evaluate(expression) !== 1;
    return isUnmet ? [mistake(`require.${i}`, "unmet", expression)] : unreadable;
  };
  return [
    twins(parameters, (i) => `parameters.${parameters[i]}`),
    (["title", "intro", "solution"] as const).flatMap((field) => prose(field, exercise[field])),
    exercise.hints.flatMap((hint, i) => prose(`hints.${i}`, hint)),
    exercise.requirements.flatMap(requirement),
    exercise.parts.flatMap((part, index) => inPart(part).map((each) => under(`parts.${index}`, each))),
  ].flat();
}
