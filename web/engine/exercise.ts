// An exercise once its YAML has been checked: plain JSON, which cpp/bindings/checking.cpp reads as well.
import type { Piece, Prose } from "./prose";

// In the order of the C++ enums.
export const PART_TYPES = ["number", "formula", "order", "choice", "explain"] as const;
export const QUANTITIES = ["none", "mean", "std", "variance", "steps", "calls", "scale"] as const;

export interface PartSymbol {
  name: string;
  spellings: string[];
  /** The same, where they differ from one variant to another. */
  wordings?: Piece[][];
  value: string;
  label: Prose;
}

export interface Simulation {
  /** A string that is wholly "{an expression}" stands for that number. */
  scene: Record<string, unknown>;
  measure: string;
  /** If given, the key is the least scale at which the measure reaches this. */
  reach?: string | undefined;
  /** Variant 0's figures, which the engine works out when the exercise is compiled. */
  original?: readonly [course: number, converged: number];
}

export interface Part {
  id: string;
  type: number;
  question: Prose;
  key: string[];
  simulation?: Simulation | undefined;
  slips: { values: string[]; feedback: Prose }[];
  symbols: PartSymbol[];
  /** The question in each language, whose words an answer may echo. */
  questions: string[];
  words: string[];
  others: string[];
  givens: { value: string; spellings: string[] }[];
  /** 1 or 2 if the answer is that coordinate of a point, and otherwise 0. */
  axis: number;
  /** Whether the key is the least scale that meets a goal. */
  least: boolean;
  scale: string;
  margin: number;
  share: boolean;
  simplified: boolean;
  quantity: number;
  /** Shown with a correct answer, or as the model for a written one. */
  explanation?: Prose | undefined;
  /** A widget's name and attributes, with numbers as in a simulation's scene. */
  load?: Record<string, unknown> | undefined;
}

export interface Exercise {
  name: string;
  title: Prose;
  intro: Prose;
  parameters: { name: string; course: number; choices: number[] }[];
  requirements: string[];
  /** The numbers and expressions that its text shows. */
  mentions: string[];
  parts: Part[];
  hints: Prose[];
  solution: Prose;
}

/** Names and ids are read without regard to letter case, or to how Hangul is composed. */
export function foldedName(name: string): string {
  return name.normalize("NFC").trim().toLowerCase();
}

/** Between the items of an order that was tapped together. */
export const ORDER_SIGN = " > ";
export const HIGHEST_VARIANT = 2 ** 32 - 1;
export const ANSWER_LIMITS = { length: 500, nesting: 32, stored: 2000 } as const;
