import { attributeOf } from "../../attributes/readers";
import type { Table } from "../../attributes/table";
import { recall, remember } from "../../progress/tab";
import type { State } from "./state";

/** Each attribute's text, or null. */
type Snapshot = Record<string, string | null>;

interface Kept {
  /** As the page had set them when the reader first touched the widget. */
  original: Snapshot;
  now: Snapshot;
  undo: Snapshot[];
}

/** These belong to the page, whatever the reader does. */
const HOSTS_OWN = ["theme", "controls", "letter", "name"];
const MOST_UNDONE = 20;

/** How many widgets of each description this page has had, to tell twins apart. */
const seen = new Map<string, number>();

/** What the reader has changed in a widget: kept for as long as the tab is open, and undone on request. */
export class Changes {
  #key: string | undefined;
  #original: Snapshot | undefined;
  #undo: Snapshot[] = [];
  #replacedWith = "";
  /** As the page wrote them. */
  #authored: Snapshot = {};
  /** The last state that the page or a phrase set, in which the reader has nothing to lose. */
  #given = "";

  constructor(private readonly state: State<Table>) {}

  #snapshot(names = Object.keys(this.state.table).filter((name) => !HOSTS_OWN.includes(name))): Snapshot {
    return Object.fromEntries(names.map((name) => [name, this.state.element.getAttribute(attributeOf(name))]));
  }

  /** Takes up where the same widget of this page was left. */
  resume(): void {
    if (this.#key) return;
    const { localName, id } = this.state.element;
    this.#authored = this.#snapshot(Object.keys(this.state.table).filter((name) => name !== "theme"));
    this.#given = JSON.stringify(this.#snapshot());
    const stated = Object.entries(this.#authored).filter(([, text]) => text !== null);
    const description = `${localName}#${id} ${stated.join(" ").slice(0, 1000)}`;
    const count = (seen.get(description) ?? 0) + 1;
    seen.set(description, count);
    this.#key = `${description} ${count}`;
    const kept = recall<Kept>(this.#key);
    if (!kept) return;
    this.#original = kept.original;
    this.#undo = kept.undo;
    this.state.write(
      Object.fromEntries(Object.entries(kept.now).filter(([name, text]) => text !== kept.original[name])),
    );
  }

  /** Until this is called, every change is the page's own, and the page will make it again. */
  begin(): void {
    this.#original ??= this.#snapshot();
  }

  save(): void {
    if (this.#key && this.#original)
      remember(this.#key, { original: this.#original, now: this.#snapshot(), undo: this.#undo });
  }

  get any(): boolean {
    return this.#original !== undefined && JSON.stringify(this.#original) !== JSON.stringify(this.#snapshot());
  }

  get canUndo(): boolean {
    return this.#undo.length > 0;
  }

  /** Whether nothing has happened since the last `replace`. */
  get justReplaced(): boolean {
    return this.canUndo && this.#replacedWith === JSON.stringify(this.#snapshot());
  }

  /** Writes values that discard some of the reader's work, in a way that `undo` takes back. */
  replace(values: Record<string, unknown>, undoable = true): void {
    this.begin();
    const before = this.#snapshot();
    this.state.write(values);
    this.#replacedWith = JSON.stringify(this.#snapshot());
    if (undoable && JSON.stringify(before) !== this.#replacedWith)
      this.#undo = [...this.#undo, before].slice(-MOST_UNDONE);
    this.save();
  }

  /** What a phrase does. `settings` go by the attributes' names, and only the widget's own count. */
  showCase(settings: Snapshot): void {
    const values = Object.entries(this.#authored).map(([name, text]) => [
      name,
      attributeOf(name) in settings ? settings[attributeOf(name)] : text,
    ]);
    this.replace(Object.fromEntries(values), this.#given !== JSON.stringify(this.#snapshot()));
    this.#given = this.#replacedWith;
  }

  undo(): void {
    this.state.write(this.#undo.pop() ?? {});
    this.save();
  }

  startOver(): void {
    this.replace(this.#original ?? {});
  }

  /** Something of the widget's own that is no attribute. */
  note<Value>(name: string): { get(): Value | undefined; set(value: Value): void } {
    return {
      get: () => (this.#key ? recall<Value>(`${this.#key} ${name}`) : undefined),
      set: (value) => this.#key && remember(`${this.#key} ${name}`, value),
    };
  }
}
