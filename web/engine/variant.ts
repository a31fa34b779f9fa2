import { verdictsIn } from "text:verdicts";
import { inLanguage } from "../text/language";
import { fixed, percent, short, significant } from "../text/numbers";
import {
  ANSWER_LIMITS,
  type Exercise,
  HIGHEST_VARIANT,
  ORDER_SIGN,
  PART_TYPES,
  type Part,
  type Simulation,
} from "./exercise";
import { LabError } from "./fault";
import type { Handle } from "./module";
import { isTag, type Piece, type Prose, plainOf } from "./prose";
import { isRecord } from "./schema";
import type { Figures, Simulator } from "./simulator";
import { type Marking, REASONS, type Reason, verdictOf } from "./verdict";

type Outcome = [reason: number, index: number, quote: string, pattern: string, values: number | number[] | undefined];

const WRITTEN_LIMITS = { ...ANSWER_LIMITS, length: ANSWER_LIMITS.stored };

const because = (reason: Reason): Outcome => [REASONS.indexOf(reason), -1, "", "", undefined];

export interface Marker extends Handle {
  choose(variant: number): boolean;
  numbersOf(variant: number): number;
  evaluate(expression: string): number;
  isFormula(part: number, expression: string): boolean;
  rightSymbols(part: number): number[];
  flaw(part: number): [slip: number, equalsKey: boolean] | undefined;
  respell(part: number, index: number, symbol: { spellings: string[] }): void;
  check(part: number, answer: string, course: number, converged: number): Outcome;
  pick(part: number, picked: { symbols: number[] }): Outcome;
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
    if (!this.isDrawn) throw new LabError("variant", "noVariant", String(this.number), this.exercise.name);
    return this.#marker;
  }

  /** Those that its author wrote it in. Where a method takes another, it gives the nearest of these. */
  get languages(): string[] {
    return Object.keys(this.exercise.title);
  }

  get isDrawn(): boolean {
    return this.#marker.choose(this.number);
  }

  /** Why variant 0 cannot be drawn, if this part is the cause. The slip is −1 for the key itself. */
  flaw(part: Part): [slip: number, equalsKey: boolean] | undefined {
    return this.isDrawn ? undefined : this.#marker.flaw(this.exercise.parts.indexOf(part));
  }

  /** Two variants that share this ask the same. NaN if it cannot be drawn. */
  get numbers(): number {
    return this.#marker.numbersOf(this.number);
  }

  /** The first later variant that can be answered and has other numbers, or else simply the next. */
  next(): Variant {
    const later = (ahead: number) =>
      new Variant(this.exercise, (this.number + ahead) % (HIGHEST_VARIANT + 1), this.#marker, this.#simulator);
    const own = this.numbers;
    const suits = (variant: Variant) =>
      this.exercise.parts.every((part) => variant.hasKey(part)) && variant.numbers !== own;
    return Array.from({ length: 16 }, (_, i) => later(i + 1)).find(suits) ?? later(1);
  }

  /** False if its numbers cannot be drawn, make no scene, leave a goal out of reach, or make two options look alike. */
  hasKey(part: Part): boolean {
    try {
      return this.isDrawn && !Number.isNaN(this.simulate(part)[0]) && !(varies(part) && this.twin(part));
    } catch (error) {
      if (error instanceof LabError) return false;
      throw error;
    }
  }

  /** The first item or option that reads like an earlier one. */
  twin(part: Part): { index: number; language: string; label: string } | undefined {
    for (const language of this.languages) {
      const labels = this.labels(part, language);
      const index = labels.findIndex((label, i) => labels.indexOf(label) < i);
      if (index >= 0) return { index, language, label: labels[index] as string };
    }
    return undefined;
  }

  labels(part: Part, language: string): string[] {
    return part.symbols.map(({ label }) => this.text(label, language));
  }

  /** Data with each "{expression}" replaced by its value. */
  filled<Data>(data: Data): Data {
    if (Array.isArray(data)) return data.map((item) => this.filled(item)) as Data;
    if (isRecord(data))
      return Object.fromEntries(Object.entries(data).map(([name, item]) => [name, this.filled(item)])) as Data;
    const [expression] = expressionsIn(data);
    return (expression ? significant(this.marker.evaluate(expression)) : data) as Data;
  }

  text(prose: Prose, language: string): string {
    return this.#plain(inLanguage(prose, language) ?? [], language);
  }

  /** With every slot filled in. */
  pieces(prose: Prose, language: string): Piece[] {
    const filled = (pieces: Piece[], inMaths: boolean): Piece[] =>
      pieces.flatMap((piece) => {
        if (typeof piece === "string") return piece;
        if (isTag(piece)) return { ...piece, children: filled(piece.children, inMaths || piece.tag === "math") };
        const part = this.#keyed(piece.slot);
        const isLabelled = part && !inMaths && /order|choice/.test(PART_TYPES[part.type] as string);
        return isLabelled ? filled(this.#rightLabels(part, language), false) : this.#plain([piece], language);
      });
    return filled(inLanguage(prose, language) ?? [], false);
  }

  #keyed(slot: string): Part | undefined {
    return this.exercise.parts.find(({ id }) => slot === `key ${id}`);
  }

  #plain(pieces: Piece[], language: string): string {
    return plainOf(pieces, (slot) => {
      const part = this.#keyed(slot);
      return part ? this.key(part, language) : short(significant(this.marker.evaluate(slot)));
    }).trim();
  }

  #rightLabels(part: Part, language: string): Piece[] {
    return this.marker
      .rightSymbols(this.exercise.parts.indexOf(part))
      .flatMap((symbol) => [ORDER_SIGN, ...(inLanguage(part.symbols[symbol]?.label ?? {}, language) ?? [])])
      .slice(1);
  }

  /** The right answer, as a student might write it. */
  key(part: Part, language: string): string {
    const type = PART_TYPES[part.type];
    if (type === "formula") return part.key.join();
    if (type !== "number") return this.#plain(this.#rightLabels(part, language), language);
    if (!part.simulation) {
      const value = significant(this.marker.evaluate(part.key.join()));
      return part.share ? `${short(100 * value)}%` : short(value, Number.isInteger(value) ? 15 : 6);
    }
    const [value] = this.simulate(part);
    // Rounded up, so that it still meets the goal.
    if (part.least) return part.margin < 0.01 ? short(value) : fixed(Math.ceil(100 * value - 1e-9) / 100, 2);
    return part.share ? percent(value) : Number.isInteger(value) ? short(value) : fixed(value, 3);
  }

  /** The items of an order, if the text is just what tapping them writes, in either language. */
  tapped(part: Part, text: string): number[] | undefined {
    for (const language of this.languages) {
      const items = itemsOf(text + ORDER_SIGN, this.labels(part, language), []);
      if (items) return items;
    }
    return undefined;
  }

  /** Marks what a student typed. */
  check(part: Part, answer: string, language: string): Marking {
    return this.#worded(this.hasKey(part) ? this.#read(part, answer) : because("noKey"), part, language);
  }

  /** Marks what the widget holds and stores, where a clicked option is its id, whatever that would mean if typed. */
  checkEntered(part: Part, answer: string, language: string): Marking {
    const option = PART_TYPES[part.type] === "choice" ? part.symbols.findIndex(({ name }) => name === answer) : -1;
    if (option < 0 || !this.hasKey(part)) return this.check(part, answer, language);
    return this.#worded(this.marker.pick(this.exercise.parts.indexOf(part), { symbols: [option] }), part, language);
  }

  /** The one option of which the text is a copy, letter case included and spacing aside. */
  #quoted(part: Part, text: string): number | undefined {
    const bare = (words: string) => words.replace(/(?<![\d\s])\s+|\s+(?![\d\s])/g, "");
    const copied = part.symbols.flatMap(({ label }, i) =>
      this.languages.some((language) => bare(this.text(label, language)) === bare(text)) ? i : [],
    );
    return copied.length === 1 ? copied[0] : undefined;
  }

  #read(part: Part, answer: string): Outcome {
    const index = this.exercise.parts.indexOf(part);
    if (PART_TYPES[part.type] === "explain")
      return because(answer.length > ANSWER_LIMITS.stored ? "tooLong" : answer.trim() ? "written" : "empty");
    // Cut first, so that a huge answer is refused without being copied. Decomposed Hangul is three times as long.
    const typed =
      answer.length > 4 * ANSWER_LIMITS.length ? "?".repeat(ANSWER_LIMITS.length + 1) : answer.normalize("NFC");
    const symbols = PART_TYPES[part.type] === "order" && typed.includes(ORDER_SIGN) && this.tapped(part, typed);
    if (symbols && symbols.length === part.symbols.length) return this.#marker.pick(index, { symbols });
    const option = PART_TYPES[part.type] === "choice" ? this.#quoted(part, typed) : undefined;
    if (option !== undefined) return this.#marker.pick(index, { symbols: [option] });
    for (const [i, { wordings }] of part.symbols.entries()) {
      if (wordings) this.#marker.respell(index, i, { spellings: wordings.map((words) => this.#plain(words, "en")) });
    }
    return this.#marker.check(index, typed, ...this.simulate(part));
  }

  #worded([code, index, quote, pattern, echoed]: Outcome, part: Part, language: string): Marking {
    const [reason, verdict, type] = [REASONS[code] as Reason, verdictOf(code), PART_TYPES[part.type]];
    const labels = reason === "noKey" ? [] : this.labels(part, language);
    const values = Array.isArray(echoed) ? echoed : [echoed];
    const echo = (mark: string) => {
      const value = values.shift() as number;
      return mark === "#" ? short(value, 12) : (labels[value] ?? "");
    };
    const reading = pattern === "#" ? echo(pattern) : pattern.replace(/[#$]/g, echo);
    const symbols = type === "choice" ? labels.map((label, i) => `(${i + 1}) ${label}`).join(" ") : labels.join(", ");
    const limits = type === "explain" ? WRITTEN_LIMITS : ANSWER_LIMITS;
    const marking: Marking = {
      verdict,
      message: verdictsIn(language)[reason]({ quote, reading, step: index, symbols, limits }),
      reason,
      reading: reason === "otherScale" || reason === "otherGiven" || reason === "falseStep" ? "" : reading,
    };
    if (verdict === "incorrect" && reason !== "falseStep" && part.slips[index]) marking.slip = index;
    const remark = remarkOn(part, marking);
    const more = remark && this.text(remark, language);
    if (more) marking.message += ` ${more}`;
    return marking;
  }

  /** A marking's message, with the author's own words as they were written. */
  feedback(part: Part, marking: Marking, language: string): [opening: string, remark: Piece[]] {
    const remark = remarkOn(part, marking) ?? {};
    const { message } = marking;
    return [message.slice(0, message.length - this.text(remark, language).length), this.pieces(remark, language)];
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

function remarkOn(part: Part, { verdict, slip = -1 }: Pick<Marking, "verdict" | "slip">): Prose | undefined {
  return verdict === "correct" || verdict === "written" ? part.explanation : part.slips[slip]?.feedback;
}

function varies(part: Part): boolean {
  return part.symbols.some(({ wordings }) => wordings);
}

/** Reads labels, each followed by the sign, to the end of the text. A label may hold the sign itself. */
function itemsOf(text: string, labels: string[], before: number[]): number[] | undefined {
  if (text === "") return before;
  const fitting = [...labels.keys()].filter((i) => !before.includes(i) && text.startsWith(labels[i] + ORDER_SIGN));
  const [item] = fitting.sort((a, b) => (labels[b] as string).length - (labels[a] as string).length);
  if (item === undefined) return undefined;
  return itemsOf(text.slice(`${labels[item]}${ORDER_SIGN}`.length), labels, [...before, item]);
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
