import glue from "glue:checker";
import compile from "wasm:checker";
import { knownLanguage, LANGUAGES, type Language, languageOf } from "../text/language";
import type { CheckOptions } from "./api";
import { type Exercise, foldedName, HIGHEST_VARIANT, type Part } from "./exercise";
import { LabError } from "./fault";
import { instantiate, shared } from "./module";
import { loadSampler } from "./sampler";
import { checked, integer, isRecord, option } from "./schema";
import { Simulator } from "./simulator";
import { type Marker, Variant } from "./variant";
import type { Marking } from "./verdict";

interface Bindings {
  Marker: new (exercise: Exercise) => Marker;
}

const variantSchema = integer(0, HIGHEST_VARIANT);

/** Makes variants of any exercise. */
export class Examiner {
  readonly #bindings: Bindings;
  /** For each exercise, its marker in Wasm memory and the variant last asked for. */
  readonly #open = new WeakMap<Exercise, { marker: Marker; last?: Variant }>();
  readonly #cleaner = new FinalizationRegistry<Marker>((marker) => marker.delete());

  constructor(
    bindings: Bindings,
    readonly simulator: Simulator,
  ) {
    this.#bindings = bindings;
  }

  variant(exercise: Exercise, number: unknown): Variant {
    let open = this.#open.get(exercise);
    if (!open) {
      open = { marker: new this.#bindings.Marker(exercise) };
      this.#open.set(exercise, open);
      this.#cleaner.register(exercise, open.marker);
    }
    if (!open.last || open.last.number !== number) {
      open.last = new Variant(exercise, checked(variantSchema, number, "variant"), open.marker, this.simulator);
    }
    return open.last;
  }
}

export const loadExaminer = shared(async () => {
  const [bindings, sampler] = await Promise.all([
    compile().then((module) => instantiate(glue<Bindings>, module)),
    loadSampler(),
  ]);
  return new Examiner(bindings, new Simulator(sampler));
});

/** Marks answers to a set of exercises, by their parts' ids. */
export class Checker {
  readonly parts = new Map<string, { exercise: Exercise; part: Part }>();

  constructor(
    readonly examiner: Examiner,
    readonly exercises: readonly Exercise[],
  ) {
    for (const exercise of exercises) {
      for (const part of exercise.parts) this.parts.set(part.id, { exercise, part });
    }
  }

  /** An `entered` answer is one that the widget stored. */
  check(id: string, answer: string | number, options: CheckOptions = {}, entered = false): Marking {
    const found = this.parts.get(id) ?? this.parts.get(foldedName(String(id)));
    if (!found) {
      const named = this.exercises.find(({ name }) => name === id)?.parts.map((part) => part.id);
      throw new LabError("part", "option", JSON.stringify(id), (named ?? [...this.parts.keys()]).join(", "));
    }
    if (!isRecord(options as unknown)) throw new LabError("options", "object", String(options));
    const { variant = 0, lang, ...others } = options;
    for (const name in others) throw new LabError(name, "unknownField", "", "variant, lang");
    if (typeof answer === "object" && answer !== null) throw new LabError("answer", "text", "{…}", "500");
    const drawn = this.examiner.variant(found.exercise, variant);
    return drawn[entered ? "checkEntered" : "check"](found.part, String(answer ?? ""), checkedLanguage(lang));
  }
}

export function checkedLanguage(lang: unknown): Language {
  const known = lang === undefined || (typeof lang === "string" && knownLanguage(lang));
  return known ? languageOf(lang) : checked(option(LANGUAGES), lang, "lang");
}
