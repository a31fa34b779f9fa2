import { h } from "./dom";
import type { Binding } from "./state";

const PAUSE_MS = 600;

export interface BoxOptions {
  label: string;
  /** Its `set` throws for text that it cannot take. */
  value: Binding<string>;
  /** What an emptied box means: a value like any other, a value once the reader has left it, or nothing. */
  blank: "counts" | "waits" | "reverts";
  attributes?: Record<string, string>;
  /** Hears why the text was refused, or undefined once that is over. */
  complain(fault: unknown, box: HTMLElement): void;
}

/** A text box that commits on Enter, on leaving, or once the typing pauses. It is never rewritten while in use. */
export class Box {
  readonly input: HTMLInputElement;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The value that the text stands for, however the reader spelled it. */
  #shown: string | undefined;
  #typed = false;
  /** The value before this spell of typing, whose pauses may have committed the beginning of a mistake. */
  #before: string | undefined;

  constructor(private readonly options: BoxOptions) {
    this.input = h("input", {
      type: "text",
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      "aria-label": options.label,
      ...options.attributes,
      input: () => {
        this.#typed = true;
        this.#before ??= options.value.get();
        this.#complain(undefined);
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => this.#commit(false), PAUSE_MS);
      },
      keydown: ({ key }: KeyboardEvent) => key === "Enter" && this.#commit(true),
      change: () => this.#commit(true),
      blur: () => {
        this.#commit(true);
        this.show();
      },
    });
    this.input.classList.add("box");
  }

  show(): void {
    const { input, options } = this;
    const value = options.value.get();
    const reverts = options.blank === "reverts" && input.value.trim() === "";
    if ((value === this.#shown && !reverts) || (input.getRootNode() as ShadowRoot).activeElement === input) return;
    this.#shown = value;
    this.#typed = false;
    this.#complain(undefined);
    input.value = value;
  }

  /** During a mere pause, text that cannot be taken may only be unfinished. */
  #commit(finished: boolean): void {
    const { value, blank } = this.options;
    clearTimeout(this.#timer);
    const skipsBlank = blank === "reverts" || (blank === "waits" && !finished);
    const before = this.#before;
    if (finished) this.#before = undefined;
    if (!this.#typed || (skipsBlank && this.input.value.trim() === "")) return;
    try {
      value.set(this.input.value);
      this.#typed = false;
    } catch (fault) {
      if (!finished) return;
      this.#shown = before ?? this.#shown;
      if (before !== undefined && before !== value.get()) value.set(before);
      this.#complain(fault);
    }
    this.#shown = value.get();
  }

  #complain(fault: unknown): void {
    if (!fault && !this.input.ariaInvalid) return;
    this.input.ariaInvalid = fault ? "true" : null;
    this.options.complain(fault, this.input);
  }
}
