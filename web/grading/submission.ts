import type { grading } from "../text/en/grading";

export type Text = typeof grading;

export const SHEET_LIMITS = {
  megabytes: 20,
  unpackedMegabytes: 100,
  rows: 50_000,
  columns: 500,
  cells: 3_000_000,
} as const;

export interface Answer {
  part: string;
  text: string;
  variant: number;
  /** Whether it comes from the widget, which stores a clicked option as its id. */
  entered?: boolean;
  /** Why it cannot be marked, if that is plain before reading it. */
  obstacle?: string | undefined;
}

/** What one student handed in. A progress file may hold several answers to a part. */
export interface Submission {
  student: string;
  /** The row's other cells, by heading. */
  others: Map<string, string>;
  answers: Answer[];
}

export interface Intake {
  submissions: Submission[];
  warnings: string[];
}
