import { exerciseIn } from "text:exercise";
import * as v from "valibot";
import type { Language } from "../text/language";
import { type Attempt, attemptSchema } from "./attempt";
import { parsedOrNothing } from "./file";
import type { Kept, Shelf } from "./shelf";

/** localStorage where that works, and memory where it does not. */
export class BrowserShelf implements Shelf {
  onChange = () => {};
  readonly #unsaved = new Map<string, Attempt>();
  /** Each attempt has a key of its own and is written once, so no tab overwrites another, nor a damaged record. */
  readonly #prefix: string;
  readonly #studentKey: string;
  #failure: "blocked" | "full" | undefined;
  #isDamaged = false;
  #unsavedName = "";
  #askedToPersist = false;

  constructor(course: string) {
    this.#prefix = `${course}:attempt:1:`;
    this.#studentKey = `${course}:student:1`;
    // Never removed: the shelf lives as long as the page.
    addEventListener("storage", ({ key }) => (key ?? course).startsWith(course) && this.onChange());
    addEventListener("pageshow", ({ persisted }) => persisted && this.onChange());
  }

  get student(): string {
    try {
      return this.#unsavedName || (localStorage.getItem(this.#studentKey) ?? "");
    } catch {
      return "";
    }
  }

  set student(name: string) {
    try {
      if (name) localStorage.setItem(this.#studentKey, name);
      else localStorage.removeItem(this.#studentKey);
      this.#unsavedName = "";
    } catch {
      this.#unsavedName = name;
    }
  }

  read(): Kept {
    const kept: Kept = { attempts: [], unreadable: [] };
    try {
      for (const key of Object.keys(localStorage).filter((name) => name.startsWith(this.#prefix))) {
        const raw = localStorage.getItem(key) ?? "";
        const parsed = v.safeParse(attemptSchema, parsedOrNothing(raw));
        if (parsed.success) kept.attempts.push(parsed.output);
        else kept.unreadable.push(raw);
      }
    } catch {
      this.#failure = "blocked";
    }
    this.#isDamaged = kept.unreadable.length > 0;
    return { ...kept, attempts: [...kept.attempts, ...this.#unsaved.values()] };
  }

  add(attempts: Attempt[]): void {
    for (const attempt of attempts) this.#unsaved.set(attempt.id, attempt);
    try {
      for (const [id, attempt] of this.#unsaved) {
        let key = this.#prefix + id;
        while (localStorage.getItem(key) !== null) key += "+";
        localStorage.setItem(key, JSON.stringify(attempt));
        this.#unsaved.delete(id);
      }
      this.#failure = undefined;
      // Otherwise a browser may clear the storage of a site that it has not seen for a while.
      if (!this.#askedToPersist) navigator.storage?.persist?.().catch(() => {});
      this.#askedToPersist = true;
    } catch (error) {
      this.#failure = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
    }
  }

  clear(): void {
    this.#unsaved.clear();
    this.student = "";
    try {
      for (const key of Object.keys(localStorage)) if (key.startsWith(this.#prefix)) localStorage.removeItem(key);
    } catch {
      // Then nothing was stored.
    }
  }

  describe(language: Language): { note: string; trouble: string } {
    const { recordsNote, storage } = exerciseIn(language);
    const trouble = this.#failure ?? (this.#isDamaged && "damaged");
    return { note: recordsNote, trouble: trouble ? storage[trouble] : "" };
  }
}
