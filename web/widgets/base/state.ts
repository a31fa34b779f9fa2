import { attributeOf, written } from "../../attributes/readers";
import { type Attribute, checkedValue, initialOf, type Table, type Values } from "../../attributes/table";

export interface Binding<Value> {
  get(): Value;
  set(value: Value): void;
}

export type NameIn<Own extends Table> = keyof Own & string;

/** An element's attributes, as the values that its table makes of them. */
export class State<Own extends Table> {
  readonly #checked = new Map<string, { text: string | null; value: unknown; fault?: unknown }>();

  constructor(
    readonly element: Element,
    readonly table: Own,
  ) {}

  #text(name: string): string | null {
    return this.element.getAttribute(attributeOf(name));
  }

  #initial(name: string): unknown {
    return initialOf(this.table, name, (other) => this.read(other));
  }

  #check(name: string): { value: unknown; fault?: unknown } {
    const text = this.#text(name);
    let known = this.#checked.get(name);
    if (text === null) {
      known = { text, value: this.#initial(name) };
    } else if (known?.text !== text) {
      try {
        known = { text, value: checkedValue(this.table, name, text) };
      } catch (fault) {
        known = { text, value: known ? known.value : this.#initial(name), fault };
      }
    }
    this.#checked.set(name, known);
    return known;
  }

  isSet(name: NameIn<Own>): boolean {
    return this.#text(name) !== null;
  }

  /** As it was written, valid or not. */
  raw(name: NameIn<Own>): unknown {
    const text = this.#text(name);
    return text === null ? this.#initial(name) : (this.table[name] as Attribute).read(text);
  }

  /** While an attribute is invalid, this is its last valid value, so that one slip in a box loses nothing. */
  read<Name extends NameIn<Own>>(name: Name): Values<Own>[Name] {
    return this.#check(name).value as Values<Own>[Name];
  }

  /** Every value. It throws the fault of the first that is invalid. */
  values(): Values<Own> {
    const entries = Object.keys(this.table).map((name) => {
      const { value, fault } = this.#check(name);
      if (fault) throw fault;
      return [name, value];
    });
    return Object.fromEntries(entries);
  }

  /** These values, without those that are absent. */
  pick<Name extends NameIn<Own>>(...names: Name[]): { [Each in Name]?: NonNullable<Values<Own>[Each]> } {
    const entries = names.map((name) => [name, this.read(name)]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  /** Null or undefined removes an attribute. */
  write(values: { [Name in keyof Own]?: unknown }): void {
    for (const [name, value] of Object.entries(values)) {
      if (value === undefined || value === null) this.element.removeAttribute(attributeOf(name));
      else this.element.setAttribute(attributeOf(name), (this.table[name]?.write ?? written)(value));
    }
  }

  set(name: NameIn<Own>, value: unknown): void {
    this.write({ [name]: value } as { [Name in keyof Own]?: unknown });
  }

  binding<Name extends NameIn<Own>>(name: Name): Binding<Values<Own>[Name]> {
    return { get: () => this.read(name), set: (value) => this.set(name, value) };
  }
}
