import type { Language } from "../text/language";
import type { Attempt } from "./attempt";

export interface Kept {
  attempts: Attempt[];
  /** Stored records that could not be read, as they were. */
  unreadable: string[];
}

/** Where one reader's attempts at one course are kept: in the browser, or in an LMS. */
export interface Shelf {
  /** The store sets it, to hear of changes that it did not make. */
  onChange: () => void;
  /** The name on exported files. */
  student: string;
  read(): Kept;
  /** Keeps them for the page's life at least. `words` is what a teacher should see for an option's id. */
  add(attempts: Attempt[], words?: string): void;
  /** Only where the record is the reader's own to name, add to and delete. */
  clear?(): void;
  /** What a reader should know of this place, and what is wrong with it now, if anything. */
  describe(language: Language): { note: string; trouble: string };
}
