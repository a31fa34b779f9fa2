import * as v from "valibot";
import { type CourseRecord, idOf } from "../engine/courses";
import { type Attempt, attemptSchema } from "./attempt";
import { parsedOrNothing } from "./file";

export type Trouble = "blocked" | "full" | "damaged";

/** Every store reports here, so that a listener need not know which course it will show. */
const changes = new EventTarget();

/** A reader's attempts at one course, in localStorage where that works and in memory where it does not. */
export class ProgressStore {
  readonly #unsaved = new Map<string, Attempt>();
  /** Each attempt has a key of its own and is written once, so no tab overwrites another, nor a damaged record. */
  readonly #prefix: string;
  readonly #studentKey: string;
  #saved: { attempts: Attempt[]; unreadable: string[] } | undefined;
  #failure: Trouble | undefined;
  #unsavedName = "";
  #askedToPersist = false;

  constructor(course: string) {
    this.#prefix = `${course}:attempt:1:`;
    this.#studentKey = `${course}:student:1`;
    // Never removed: the store lives as long as the page.
    addEventListener("storage", ({ key }) => (key ?? course).startsWith(course) && this.#changed());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#changed());
  }

  /** Oldest first. */
  get attempts(): Attempt[] {
    return [...this.#read().attempts, ...this.#unsaved.values()].sort((a, b) => a.time - b.time);
  }

  /** The name on exported files. */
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
    this.#changed();
  }

  get unreadable(): string[] {
    return this.#read().unreadable;
  }

  get trouble(): Trouble | undefined {
    const damaged = this.unreadable.length > 0;
    return this.#failure ?? (damaged ? "damaged" : undefined);
  }

  record(attempt: Omit<Attempt, "id" | "time">): void {
    const time = Math.max(Date.now(), (this.attempts.at(-1)?.time ?? 0) + 1);
    this.merge([{ id: crypto.getRandomValues(new Uint32Array(2)).join("-"), ...attempt, time }]);
  }

  /** Adds the attempts that are new, and tells how many were. */
  merge(attempts: Attempt[]): number {
    const known = new Set(this.attempts.map(({ id }) => id));
    const before = known.size;
    for (const attempt of attempts) {
      if (!known.has(attempt.id)) this.#unsaved.set(attempt.id, attempt);
      known.add(attempt.id);
    }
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
    this.#changed();
    return known.size - before;
  }

  /** Leaves nothing of this reader, for the next one at the same computer. */
  clear(): void {
    this.#unsaved.clear();
    try {
      for (const key of Object.keys(localStorage)) if (key.startsWith(this.#prefix)) localStorage.removeItem(key);
    } catch {
      // Then nothing was stored.
    }
    changes.dispatchEvent(new CustomEvent("clear", { detail: this }));
    this.student = "";
  }

  #changed(): void {
    this.#saved = undefined;
    changes.dispatchEvent(new Event("change"));
  }

  #read(): { attempts: Attempt[]; unreadable: string[] } {
    if (this.#saved) return this.#saved;
    this.#saved = { attempts: [], unreadable: [] };
    try {
      for (const key of Object.keys(localStorage).filter((name) => name.startsWith(this.#prefix))) {
        const raw = localStorage.getItem(key) ?? "";
        const parsed = v.safeParse(attemptSchema, parsedOrNothing(raw));
        if (parsed.success) this.#saved.attempts.push(parsed.output);
        else this.#saved.unreadable.push(raw);
      }
    } catch {
      this.#failure = "blocked";
    }
    return this.#saved;
  }
}

const stores = new Map<string, ProgressStore>();

export function progressStore(course: CourseRecord): ProgressStore {
  const id = idOf(course);
  const store = stores.get(id) ?? new ProgressStore(id);
  stores.set(id, store);
  return store;
}

export function watchProgress(changed: () => void, signal: AbortSignal): void {
  changes.addEventListener("change", changed, { signal });
}

export function watchClearing(cleared: (store: ProgressStore) => void, signal: AbortSignal): void {
  changes.addEventListener("clear", (event) => cleared((event as CustomEvent).detail), { signal });
}

/** An explanation has no right answer, so writing one is all that it asks. */
export function solvedParts(attempts: Attempt[]): Set<string> {
  return new Set(attempts.filter(({ verdict }) => verdict !== "incorrect").map(({ part }) => part));
}
