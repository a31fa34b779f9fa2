// Checks that every expression of an exercise can be evaluated, wherever it stands.
import type { Examiner } from "../engine/checker";
import { type Exercise, PART_TYPES, type Part, PLACEHOLDER, type Prose } from "../engine/exercise";
import { LabError } from "../engine/fault";
import { expressionsIn } from "../engine/variant";
import { LANGUAGES } from "../text/language";
import { alone, slipField, symbolField, within } from "./blame";

export function verifyExpressions(exercise: Exercise, examiner: Examiner): void {
  const { marker } = examiner.variant(alone(exercise), 0);
  const readable = (field: string, expression: string | undefined) => {
    if (expression && Number.isNaN(marker.evaluate(expression))) {
      throw new LabError(field, "expression", expression, exercise.parameters.map(({ name }) => name).join(", "));
    }
  };
  const text = (field: string, words: string, parts: Part[]) => {
    for (const [, inside = ""] of words.matchAll(PLACEHOLDER)) {
      if (!parts.some(({ id }) => inside === `key ${id}`)) readable(field, inside);
    }
  };
  const prose = (field: string, texts: Prose | undefined, parts = exercise.parts) => {
    for (const language of LANGUAGES) text(`${field}.${language}`, texts?.[language] ?? "", parts);
  };
  const data = (field: string, value: unknown) => {
    if (typeof value !== "object" || value === null) readable(field, expressionsIn(value)[0]);
    else for (const [name, item] of Object.entries(value)) data(`${field}.${name}`, item);
  };

  const verifyPart = (part: Part) => {
    const type = PART_TYPES[part.type];
    const own = (field: string, expression: string) => {
      if (type !== "formula") return readable(field, expression);
      if (!examiner.variant(alone(exercise, { ...part, slips: [] }), 0).marker.isFormula(0, expression)) {
        throw new LabError(field, "expression", expression, part.symbols.map((symbol) => symbol.name).join(", "));
      }
    };
    prose("question", part.question);
    prose("explanation", part.explanation);
    readable("scale", part.scale);
    readable("reach", part.simulation?.reach);
    for (const { value } of part.givens) readable(`given.${value}`, value);
    for (const [i, { value, label, spellings }] of part.symbols.entries()) {
      readable(`${symbolField(part, i)}.value`, value);
      // A key is written in labels, so a label cannot show one.
      prose(symbolField(part, i), label, []);
      text(`${symbolField(part, i)}.also`, spellings.join(" "), []);
    }
    data("scene", part.simulation?.scene);
    data("load", part.load);
    for (const [i, expression] of part.key.entries()) own(type === "choice" ? `options.${i}.right` : "key", expression);
    for (const [i, slip] of part.slips.entries()) {
      prose(type === "choice" ? `options.${i}.feedback` : `slips.${i}`, slip.feedback);
      for (const [end, expression] of slip.values.entries()) own(slipField(part, i, end), expression);
    }
  };

  for (const field of ["title", "intro", "solution"] as const) prose(field, exercise[field]);
  for (const [i, hint] of exercise.hints.entries()) prose(`hints.${i}`, hint);
  for (const [i, requirement] of exercise.requirements.entries()) {
    readable(`require.${i}`, requirement);
    if (marker.evaluate(requirement) !== 1) throw new LabError(`require.${i}`, "unmet", requirement);
  }
  for (const [index, part] of exercise.parts.entries()) within(`parts.${index}`, () => verifyPart(part));
}
