import * as v from "valibot";
import { type Attempt, attemptSchema } from "./attempt";
import { parsedOrNothing } from "./file";

/** Each attempt has a key of its own and is written once, so no tab overwrites another, nor a damaged record. */
const PREFIX = "guidance-lab:attempt:1:";

const STUDENT = "guidance-lab:student:1";

export type Trouble = "blocked" | "full" | "damaged";

/** A reader's attempts, in localStorage where that works and in memory where it does not. */
export class ProgressStore {
  readonly #unsaved = new Map<string, Attempt>();
  readonly #changes = new EventTarget();
  #saved: { attempts: Attempt[]; unreadable: string[] } | undefined;
  #failure: Trouble | undefined;
  #unsavedName = "";
  #askedToPersist = false;

  constructor() {
    // Never removed: the store lives as long as the page.
    addEventListener(
      "storage",
      ({ key }) => (key === STUDENT || (key ?? PREFIX).startsWith(PREFIX)) && this.#changed(),
    );
    addEventListener("pageshow", ({ persisted }) => persisted && this.#changed());
  }

  /** Oldest first. */
  get attempts(): Attempt[] {
    return [...this.#read().attempts, ...this.#unsaved.values()].sort((a, b) => a.time - b.time);
  }

  /** The name on exported files. */
  get student(): string {
    try {
      return this.#unsavedName || (localStorage.getItem(STUDENT) ?? "");
    } catch {
      return "";
    }
  }

  set student(name: string) {
    try {
      if (name) localStorage.setItem(STUDENT, name);
      else localStorage.removeItem(STUDENT);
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

  watch(changed: () => void, signal: AbortSignal): void {
    this.#changes.addEventListener("change", changed, { signal });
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
        let key = PREFIX + id;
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
      for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
    } catch {
      // Then nothing was stored.
    }
    this.#changes.dispatchEvent(new Event("clear"));
    this.student = "";
  }

  watchClearing(cleared: () => void, signal: AbortSignal): void {
    this.#changes.addEventListener("clear", cleared, { signal });
  }

  #changed(): void {
    this.#saved = undefined;
    this.#changes.dispatchEvent(new Event("change"));
  }

  #read(): { attempts: Attempt[]; unreadable: string[] } {
    if (this.#saved) return this.#saved;
    this.#saved = { attempts: [], unreadable: [] };
    try {
      for (const key of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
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

let store: ProgressStore | undefined;

export function progressStore(): ProgressStore {
  store ??= new ProgressStore();
  return store;
}
