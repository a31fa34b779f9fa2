import { type CourseRecord, idOf } from "../engine/courses";
import type { Language } from "../text/language";
import type { Attempt } from "./attempt";
import { BrowserShelf } from "./browser";
import type { Kept, Shelf } from "./shelf";

/** Every store reports here, so that a listener need not know which course it will show. */
const changes = new EventTarget();

/** A reader's attempts at one course. */
export class ProgressStore {
  #kept: Kept | undefined;

  constructor(private readonly shelf: Shelf) {
    shelf.onChange = () => this.#changed();
  }

  /** Oldest first. */
  get attempts(): Attempt[] {
    return this.#read().attempts;
  }

  get unreadable(): string[] {
    return this.#read().unreadable;
  }

  get student(): string {
    return this.shelf.student;
  }

  set student(name: string) {
    this.shelf.student = name;
    this.#changed();
  }

  /** Whether the reader may name it, import into it and clear it. */
  get isOwn(): boolean {
    return this.shelf.clear !== undefined;
  }

  describe(language: Language): ReturnType<Shelf["describe"]> {
    this.#read();
    return this.shelf.describe(language);
  }

  record(attempt: Omit<Attempt, "id" | "time">, words?: string): void {
    const time = Math.max(Date.now(), (this.attempts.at(-1)?.time ?? 0) + 1);
    this.shelf.add([{ id: crypto.getRandomValues(new Uint32Array(2)).join("-"), ...attempt, time }], words);
    this.#changed();
  }

  /** Adds the attempts that are new, and tells how many were. */
  merge(attempts: Attempt[]): number {
    const known = new Set(this.attempts.map(({ id }) => id));
    const fresh = attempts.filter(({ id }) => !known.has(id) && known.add(id));
    this.shelf.add(fresh);
    this.#changed();
    return fresh.length;
  }

  /** Leaves nothing of this reader, for the next one at the same computer. */
  clear(): void {
    this.shelf.clear?.();
    changes.dispatchEvent(new CustomEvent("clear", { detail: this }));
    this.#changed();
  }

  #changed(): void {
    this.#kept = undefined;
    changes.dispatchEvent(new Event("change"));
  }

  #read(): Kept {
    if (!this.#kept) {
      const { attempts, unreadable } = this.shelf.read();
      this.#kept = { attempts: [...attempts].sort((a, b) => a.time - b.time), unreadable };
    }
    return this.#kept;
  }
}

const stores = new Map<string, ProgressStore>();

export function progressStore(course: CourseRecord): ProgressStore {
  const id = idOf(course);
  const store = stores.get(id) ?? new ProgressStore(course.shelf ?? new BrowserShelf(id));
  stores.set(id, store);
  return store;
}

export function watchProgress(changed: () => void, signal: AbortSignal): void {
  changes.addEventListener("change", changed, { signal });
}

export function watchClearing(cleared: (store: ProgressStore) => void, signal: AbortSignal): void {
  changes.addEventListener("clear", (event) => cleared((event as CustomEvent).detail), { signal });
}
