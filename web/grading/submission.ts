import type { grading } from "../text/en/grading";

export type Text = typeof grading;

export const SHEET_LIMITS = {
  megabytes: 20,
  unpackedMegabytes: 100,
  rows: 50_000,
  columns: 500,
  cells: 3_000_000,
} as const;

export interface Person {
  /** What lists call them: the name or the id, whichever their sheet puts first. */
  student: string;
  name: string;
  id: string;
  /** Whoever shares one of these is the same person, unless the rest says otherwise. A name alone is never one. */
  keys: string[];
  number: string;
  email: string;
}

export interface Answer {
  part: string;
  text: string;
  variant: number;
  /** Whether it comes from the widget, which stores a clicked option as its id. */
  entered?: boolean;
  /** Why it cannot be marked, if that is plain before reading it. */
  obstacle?: string | undefined;
}

/** One row, or one progress file, which may hold several answers to a part. */
export interface Submission {
  person: Person;
  /** The row's other cells, by heading. */
  others: [heading: string, cell: string][];
  /** Made when they are marked, so that a large class is not held twice. */
  answers(): Answer[];
  /** When it was handed in, if that is known. */
  time: number | undefined;
  /** The row's cell for it. */
  variant?: string | undefined;
}

export interface Intake {
  submissions: Submission[];
  /** Those that were set, whether or not anyone answered. */
  parts: string[];
  warnings: string[];
}
