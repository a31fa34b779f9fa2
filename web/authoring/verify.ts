// Tries a compiled exercise on the engine, to find what its shape alone does not show. Nothing here samples.
import { written } from "../attributes/readers";
import type { WidgetName } from "../attributes/widgets";
import type { Examiner } from "../engine/checker";
import { ANSWER_LIMITS, type Exercise, ORDER_SIGN, PART_TYPES, type Part } from "../engine/exercise";
import type { Variant } from "../engine/variant";
import { short } from "../text/numbers";
import { alone, slipField, symbolField, VARIANTS_TRIED } from "./fields";
import { type Mistake, mistake, under, within } from "./problems";
import { type Engines, verifyWidget } from "./widgets";

/** Wider than this on each side, a share's key would take in more than half of all shares. */
const WIDEST_SHARE_MARGIN = 0.25;
/** Up to this many items, every order is tried. */
const MOST_PERMUTED = 5;

function verifySoundness(exercise: Exercise, part: Part, examiner: Examiner): void {
  const flaw = examiner.variant(alone(exercise, part), 0).flaw(part);
  if (!flaw) return;
  const [slip, equalsKey] = flaw;
  if (equalsKey && !part.simulation && part.margin > 0)
    verifyMargin(part, [Math.abs(examiner.variant(alone(exercise), 0).marker.evaluate(part.key.join()))]);
  if (slip >= 0) throw mistake(slipField(part, slip), equalsKey ? "slipIsKey" : "tie");
  throw PART_TYPES[part.type] === "choice" ? mistake("options", "rightOptions") : mistake("key", "tie");
}

function verifyShare(variant: Variant, part: Part): void {
  const reach = part.simulation?.reach;
  const fraction = (field: string, expression: string) => {
    const value = variant.marker.evaluate(expression);
    if (!(value >= 0 && value <= 1)) throw mistake(field, "share", short(value));
  };
  if (reach !== undefined) fraction("reach", reach);
  if (!part.share) return;
  for (const expression of part.key) fraction("key", expression);
  if (part.margin > WIDEST_SHARE_MARGIN)
    throw mistake("margin", "shareMargin", short(part.margin), short(WIDEST_SHARE_MARGIN));
  // A mistake may well give something past 1 in some variant, but not by design.
  for (const [i, { values }] of variant.number === 0 ? part.slips.entries() : [])
    fraction(slipField(part, i), values[0] ?? "");
}

function ordersOf(items: number[]): number[][] {
  if (items.length > MOST_PERMUTED) {
    const turns = items.map((_, i) => [...items.slice(i), ...items.slice(0, i)]);
    return [...turns, ...turns.map((turn) => turn.toReversed())];
  }
  if (items.length < 2) return [items];
  return items.flatMap((first) => ordersOf(items.filter((item) => item !== first)).map((rest) => [first, ...rest]));
}

/** Every option and every order must be read as itself. Typed, it may also be found unreadable. */
function verifySymbols(variant: Variant, part: Part): void {
  const type = PART_TYPES[part.type];
  if (type !== "choice" && type !== "order") return;
  const twin = variant.twin(part);
  if (twin)
    throw mistake(`${symbolField(part, twin.index)}.${twin.language}`, "twin", twin.label, String(variant.number));
  const all = [...part.symbols.keys()];
  for (const language of variant.languages) {
    const labels = variant.labels(part, language);
    const orders = variant.number === 0 ? ordersOf(all) : [all];
    for (const symbols of type === "choice" ? all.map((option) => [option]) : orders) {
      const words = symbols.map((symbol) => labels[symbol]);
      const expected = words.join(ORDER_SIGN);
      const fault = () => mistake(`${symbolField(part, symbols[0] ?? 0)}.${language}`, "misread", expected);
      const tapped = variant.check(part, expected, language).reading;
      if (type === "order" && (tapped !== expected || expected.length > ANSWER_LIMITS.stored)) throw fault();
      if (![expected, ""].includes(variant.check(part, words.join(", "), language).reading)) throw fault();
    }
  }
}

function verifyLoad({ widget, ...attributes }: Record<string, unknown>, engines: Engines): void {
  const stated = Object.entries(attributes).filter(([name, value]) => name !== "lang" && value !== null);
  verifyWidget(
    widget as WidgetName,
    stated.map(([name, value]) => [name, written(value)]),
    engines,
  );
}

/** The key as the solution shows it must be a right answer. */
export function verifyKey(variant: Variant, part: Part): void {
  for (const language of /choice|explain/.test(PART_TYPES[part.type] as string) ? [] : variant.languages) {
    const key = variant.key(part, language);
    if (variant.check(part, key, language).verdict !== "correct")
      throw mistake(part.simulation ? "margin" : "key", "keyRefused", key);
  }
}

/** `sizes` are those of the keys. A margin beyond the largest takes in 0, twice the key and the wrong sign. */
export function verifyMargin(part: Part, sizes: number[]): void {
  const largest = Math.max(...sizes) || 1;
  if (!part.share && part.margin >= largest) throw mistake("margin", "margin", short(part.margin), short(largest));
}

function verifyInVariant(variant: Variant, part: Part, engines: Engines): void {
  const { simulation, load } = part;
  verifyShare(variant, part);
  verifySymbols(variant, part);
  if (simulation) {
    if (part.least && !simulation.measure.startsWith("shares."))
      throw mistake("measure", "option", simulation.measure, "shares.N");
    const { simulator } = engines.examiner;
    within("scene", () => simulator.validate(variant.filled(simulation.scene), simulation.measure), "measure");
  } else {
    verifyKey(variant, part);
  }
  if (load) within("load", () => verifyLoad(variant.filled(load), engines));
}

/** The first mistake of each part. Its expressions must have been found readable. */
export function verify(exercise: Exercise, engines: Engines): Mistake[] {
  const { examiner } = engines;
  const found = new Map<Part, Mistake>();
  const forSoundParts = (step: (part: Part, index: number) => void) => {
    for (const [index, part] of exercise.parts.entries()) {
      try {
        if (!found.has(part)) step(part, index);
      } catch (error) {
        found.set(part, under(`parts.${index}`, error));
      }
    }
  };
  forSoundParts((part) => {
    verifyShare(examiner.variant(alone(exercise), 0), part);
    verifySoundness(exercise, part, examiner);
  });

  const hasMargin = (part: Part) => !part.simulation && part.margin > 0;
  const sizes = exercise.parts.map((): number[] => []);
  for (let number = 0; number < VARIANTS_TRIED; number++) {
    const variant = examiner.variant(exercise, number);
    // One failure costs thousands of draws, and `rehearse` reports it.
    if (!variant.isDrawn) return [...found.values()];
    forSoundParts((part, index) => {
      verifyInVariant(variant, part, engines);
      if (hasMargin(part)) sizes[index]?.push(Math.abs(variant.marker.evaluate(part.key.join())));
    });
  }
  forSoundParts((part, index) => hasMargin(part) && verifyMargin(part, sizes[index] ?? []));
  return [...found.values()];
}
