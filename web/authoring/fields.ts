// What the checks of an exercise share: naming the field of its YAML that is at fault.
import { type Exercise, PART_TYPES, type Part } from "../engine/exercise";

export const VARIANTS_TRIED = 20;

export function explanationField(part: Pick<Part, "type">): string {
  return PART_TYPES[part.type] === "explain" ? "model" : "explanation";
}

export function symbolField(part: Part, index: number): string {
  return PART_TYPES[part.type] === "choice" ? `options.${index}` : `symbols.${part.symbols[index]?.name}`;
}

export function slipField(part: Part, index: number, end = 0): string {
  const isRange = PART_TYPES[part.type] === "number" && part.slips[index]?.values.length === 2;
  return `slips.${index}.${isRange ? ["from", "to"][end] : "value"}`;
}

/** The exercise with one part or none, and no requirement, so that a fault can only be that part's. */
export function alone(exercise: Exercise, part?: Part): Exercise {
  return { ...exercise, requirements: [], parts: part ? [part] : [] };
}
