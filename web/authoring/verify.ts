// Tries a compiled exercise on the engine, to find what its shape alone does not show.
import type { Examiner } from "../engine/checker";
import { type Exercise, PART_TYPES, type Part, PLACEHOLDER, type Prose } from "../engine/exercise";
import { LabError } from "../engine/fault";
import { expressionsIn, type Variant } from "../engine/variant";
import { LANGUAGES } from "../text/language";

const VARIANTS_TRIED = 20;

function bare(exercise: Exercise, parts: Part[] = []): Exercise {
  return { ...exercise, requirements: [], parts };
}

function verifyExpressions(exercise: Exercise, examiner: Examiner): void {
  const { marker } = examiner.variant(bare(exercise), 0);
  const readable = (field: string, expression: string) => {
    if (Number.isNaN(marker.evaluate(expression))) {
      throw new LabError(field, "expression", expression, exercise.parameters.map(({ name }) => name).join(", "));
    }
  };
  const placeholders = (field: string, text: string) => {
    for (const [, inside = ""] of text.matchAll(PLACEHOLDER)) {
      if (!exercise.parts.some(({ id }) => inside === `key ${id}`)) readable(field, inside);
    }
  };
  const prose = (field: string, texts: Prose | undefined) => {
    for (const language of LANGUAGES) placeholders(`${field}.${language}`, texts?.[language] ?? "");
  };

  for (const field of ["title", "intro", "solution"] as const) prose(field, exercise[field]);
  for (const [i, hint] of exercise.hints.entries()) prose(`hints.${i}`, hint);
  for (const [i, requirement] of exercise.requirements.entries()) {
    readable(`require.${i}`, requirement);
    if (marker.evaluate(requirement) !== 1) throw new LabError(`require.${i}`, "unmet", requirement);
  }
  for (const [index, part] of exercise.parts.entries()) {
    const field = `parts.${index}`;
    const own = (name: string, expression: string) => {
      if (PART_TYPES[part.type] !== "formula") return readable(name, expression);
      if (!examiner.variant(bare(exercise, [{ ...part, slips: [] }]), 0).marker.isFormula(0, expression)) {
        throw new LabError(name, "expression", expression, part.symbols.map((symbol) => symbol.name).join(", "));
      }
    };
    prose(`${field}.question`, part.question);
    prose(`${field}.explanation`, part.explanation);
    if (part.scale) readable(`${field}.scale`, part.scale);
    if (part.simulation?.reach) readable(`${field}.reach`, part.simulation.reach);
    for (const { name, value } of part.symbols) if (value) readable(`${field}.symbols.${name}.value`, value);
    for (const [name, data] of Object.entries({ scene: part.simulation?.scene, load: part.load })) {
      for (const inside of expressionsIn(data)) readable(`${field}.${name}`, inside);
    }
    for (const expression of part.key) own(`${field}.key`, expression);
    for (const [i, slip] of part.slips.entries()) {
      prose(`${field}.slips.${i}`, slip.feedback);
      for (const expression of slip.values) own(`${field}.slips.${i}`, expression);
    }
  }
}

/** Runs the step, and blames the field for whatever it refuses. */
function within(field: string, step: () => void): void {
  try {
    step();
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    if (error.code === "noVariant") throw new LabError(field, "unsound");
    throw new LabError(
      `${field}.${error.field === "measure" ? "" : "scene."}${error.field}`,
      error.code,
      error.got,
      error.want,
    );
  }
}

function verifyKey(variant: Variant, part: Part): void {
  const key = variant.key(part, "en");
  if (variant.check(part, key, "en").verdict !== "correct") throw new LabError("measure", "keyRefused", key);
}

export function verify(exercise: Exercise, examiner: Examiner): void {
  const names = exercise.parameters.map(({ name }) => name.toLowerCase());
  const repeated = exercise.parameters.find(({ name }, i) => names.indexOf(name.toLowerCase()) < i);
  if (repeated) throw new LabError(`parameters.${repeated.name}`, "repeated", repeated.name);
  verifyExpressions(exercise, examiner);
  for (const [index, part] of exercise.parts.entries()) {
    if (part.simulation?.reach && !part.simulation.measure.startsWith("shares.")) {
      throw new LabError(`parts.${index}.measure`, "option", part.simulation.measure, "shares.N");
    }
    within(`parts.${index}`, () => examiner.variant(bare(exercise, [part]), 0).marker);
  }
  for (let number = 0; number < VARIANTS_TRIED; number++) {
    const variant = examiner.variant(exercise, number);
    within("parameters", () => variant.marker);
    for (const [index, part] of exercise.parts.entries()) within(`parts.${index}`, () => verifyKey(variant, part));
  }
}
