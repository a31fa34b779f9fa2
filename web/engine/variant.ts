import { verdicts as en } from "../text/en/verdicts";
import { verdicts as ko } from "../text/ko/verdicts";
import type { Language } from "../text/language";
import { fixed, percent, short, tidy } from "../text/numbers";
import {
  ANSWER_LIMITS,
  type Exercise,
  HIGHEST_VARIANT,
  PART_TYPES,
  type Part,
  PLACEHOLDER,
  type Prose,
  type Simulation,
} from "./exercise";
import { LabError } from "./fault";
import type { Handle } from "./module";
import { isRecord } from "./schema";
import type { Figures, Simulator } from "./simulator";
import { type Marking, REASONS, type Reason, verdictOf } from "./verdict";

export interface Marker extends Handle {
  choose(variant: number): boolean;
  evaluate(expression: string): number;
  isFormula(part: number, expression: string): boolean;
  rightSymbols(part: number): number[];
  check(
    part: number,
    answer: string,
    course: number,
    converged: number,
  ): [reason: number, index: number, quote: string, pattern: string, values: number | number[] | undefined];
}

/** One variant of an exercise: its numbers, its text and its marking. */
export class Variant {
  readonly #marker: Marker;
  readonly #simulator: Simulator;

  constructor(
    readonly exercise: Exercise,
    readonly number: number,
    marker: Marker,
    simulator: Simulator,
  ) {
    this.#marker = marker;
    this.#simulator = simulator;
  }

  /** The variants of an exercise share one marker, which must be turned to this one before each use. */
  get marker(): Marker {
    if (!this.#marker.choose(this.number))
      throw new LabError("variant", "noVariant", String(this.number), this.exercise.name);
    return this.#marker;
  }

  /** The first later variant with other numbers, or else simply the next. */
  next(): Variant {
    const numbers = (variant: Variant) =>
      this.exercise.parameters.map(({ name }) => variant.marker.evaluate(name)).join();
    const later = (ahead: number) =>
      new Variant(this.exercise, (this.number + ahead) % (HIGHEST_VARIANT + 1), this.#marker, this.#simulator);
    const own = numbers(this);
    return later([1, 2, 3, 4, 5, 6, 7, 8].find((ahead) => numbers(later(ahead)) !== own) ?? 1);
  }

  /** Data with each "{expression}" replaced by its value. */
  filled<Data>(data: Data): Data {
    if (Array.isArray(data)) return data.map((item) => this.filled(item)) as Data;
    if (isRecord(data))
      return Object.fromEntries(Object.entries(data).map(([name, item]) => [name, this.filled(item)])) as Data;
    const [expression] = expressionsIn(data);
    return (expression ? tidy(this.marker.evaluate(expression)) : data) as Data;
  }

  text(prose: Prose, language: Language): string {
    return prose[language].replace(PLACEHOLDER, (_, inside: string) => {
      const part = this.exercise.parts.find(({ id }) => inside === `key ${id}`);
      return part ? this.key(part, language) : short(tidy(this.marker.evaluate(inside)));
    });
  }

  /** The right answer, as a student might write it. */
  key(part: Part, language: Language): string {
    const type = PART_TYPES[part.type];
    if (type === "formula") return part.key.join();
    if (type !== "number") {
      const symbols = this.marker.rightSymbols(this.exercise.parts.indexOf(part));
      return symbols.map((symbol) => this.#label(part, symbol, language)).join(" > ");
    }
    if (!part.simulation) {
      const value = tidy(this.marker.evaluate(part.key.join()));
      return part.share ? `${short(100 * value)}%` : short(value);
    }
    const [value] = this.simulate(part);
    return part.share
      ? percent(value)
      : Number.isInteger(value)
        ? short(value)
        : fixed(value, part.simulation.reach ? 2 : 3);
  }

  check(part: Part, answer: string, language: Language): Marking {
    // Cut first, so that a huge answer is refused without being copied. Decomposed Hangul is three times as long.
    const typed =
      answer.length > 4 * ANSWER_LIMITS.length ? "?".repeat(ANSWER_LIMITS.length + 1) : answer.normalize("NFC");
    const [course, converged] = this.simulate(part);
    const [code, index, quote, pattern, echoed] = this.marker.check(
      this.exercise.parts.indexOf(part),
      typed,
      course,
      converged,
    );
    const values = Array.isArray(echoed) ? echoed : [echoed];
    const reason = REASONS[code] as Reason;
    const reading = pattern.replace(/[#$]/g, (mark) => {
      const value = values.shift() as number;
      return mark === "#" ? short(value, 12) : this.#label(part, value, language);
    });
    const verdict = verdictOf(code);
    const symbols = verdict === "invalid" ? this.#symbolList(part, language) : "";
    const more = reason === "slip" ? part.slips[index]?.feedback : reason === "right" ? part.explanation : undefined;
    const opening = { ko, en }[language][reason]({ quote, reading, step: index, symbols, limits: ANSWER_LIMITS });
    return {
      verdict,
      message: more?.[language] ? `${opening} ${this.text(more, language)}` : opening,
      reason,
      reading: reason === "otherScale" || reason === "falseStep" ? "" : reading,
      ...(reason === "slip" && { slip: index }),
    };
  }

  #label(part: Part, symbol: number, language: Language): string {
    return part.symbols[symbol]?.label[language] ?? "";
  }

  #symbolList(part: Part, language: Language): string {
    const numbered = PART_TYPES[part.type] === "choice";
    return part.symbols
      .map(({ label }, i) => (numbered ? `(${i + 1}) ` : "") + label[language])
      .join(numbered ? " " : ", ");
  }

  /** A simulated key under the course sampler and the converged one. */
  simulate({ simulation }: Part): Figures {
    if (!simulation) return [0, 0];
    if (this.number === 0 && simulation.original) return simulation.original;
    const numbers = expressionsOf(simulation)
      .map((expression) => this.marker.evaluate(expression))
      .join();
    return this.#simulator.figures(simulation, numbers, () => ({
      scene: this.filled(simulation.scene),
      reach: simulation.reach === undefined ? undefined : this.marker.evaluate(simulation.reach),
    }));
  }
}

/** Every expression in data, where a string that is wholly "{an expression}" stands for its value. */
export function expressionsIn(data: unknown): string[] {
  if (typeof data === "string") return /^\{([^{}"]+)\}$/.exec(data)?.slice(1) ?? [];
  return typeof data === "object" && data !== null ? Object.values(data).flatMap(expressionsIn) : [];
}

const knownExpressions = new WeakMap<Simulation, string[]>();

function expressionsOf(simulation: Simulation): string[] {
  const expressions =
    knownExpressions.get(simulation) ?? expressionsIn(simulation.scene).concat(simulation.reach ?? []);
  knownExpressions.set(simulation, expressions);
  return expressions;
}
