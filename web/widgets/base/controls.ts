import { asNumber } from "../../attributes/readers";
import type { Attribute, Slider, Table } from "../../attributes/table";
import type { Colour } from "../../plot/palette";
import { labels as en } from "../../text/en/labels";
import { labels as ko } from "../../text/ko/labels";
import type { Language } from "../../text/language";
import { short } from "../../text/numbers";
import { h, setText } from "./dom";
import type { Binding, NameIn, State } from "./state";

export type Options<Value> = readonly (readonly [value: Value, label: string])[];

interface SliderLook {
  colour?: Colour;
  /** Shows this in place of a box for typing the number. */
  display?: (value: number) => string;
}

/** Makes controls, and keeps each showing the value it is bound to. */
export class Controls<Own extends Table = Table> {
  readonly labels: typeof en;
  readonly #watchers: (() => void)[] = [];

  constructor(
    readonly state: State<Own>,
    language: Language,
  ) {
    this.labels = { ko, en }[language];
  }

  labelOf(name: NameIn<Own>): string {
    return this.labels[(this.state.table[name] as Attribute).label];
  }

  watch(show: () => void): void {
    this.#watchers.push(show);
  }

  sync(): void {
    for (const show of this.#watchers) show();
  }

  /** Hides an element unless the condition holds. */
  when<Shown extends HTMLElement>(condition: () => boolean, element: Shown): Shown {
    this.watch(() => element.toggleAttribute("hidden", !condition()));
    return element;
  }

  button(label: string | (() => string), press: () => void, pressed?: () => boolean): HTMLButtonElement {
    const button = h("button", { type: "button", part: "button", click: press });
    this.watch(() => {
      setText(button, typeof label === "string" ? label : label());
      if (pressed) button.setAttribute("aria-pressed", String(pressed()));
    });
    return button;
  }

  /** Switches an attribute off, or on by writing these values. */
  toggle(name: NameIn<Own>, on: { [Name in keyof Own]?: unknown }): HTMLButtonElement {
    const { state } = this;
    const isOn = () => (state.raw(name) ?? false) !== false;
    return this.button(this.labelOf(name), () => (isOn() ? state.set(name, null) : state.write(on)), isOn);
  }

  /** A row of buttons, of which the one that matches the value is down. */
  chips<Value>(label: string, value: Binding<Value>, options: Options<Value>): HTMLElement {
    const chip = ([option, name]: Options<Value>[number]) =>
      this.button(
        name,
        () => value.set(option),
        () => value.get() === option,
      );
    return h("div", { class: "chips", role: "group", "aria-label": label }, ...options.map(chip));
  }

  choice<Value>(label: string, value: Binding<Value>, options: Options<Value>): HTMLElement {
    return h("div", "field", h("span", "name", label), this.chips(label, value, options));
  }

  menu(label: string, value: Binding<string>, options: Options<string>): HTMLElement {
    const items = options.map(([option, name]) => h("option", { value: option }, name));
    const select = h("select", { change: () => value.set(select.value) }, ...items);
    this.watch(() => {
      if (select.value !== value.get()) select.value = value.get();
    });
    return h("label", "field", h("span", "name", label), select);
  }

  /** A text box that commits on Enter, on leaving, or once the typing pauses. */
  box(label: string, value: Binding<string>, attributes: Record<string, string> = {}): HTMLInputElement {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let shown: string | undefined;
    const commit = () => {
      clearTimeout(timer);
      value.set(input.value);
      shown = value.get();
    };
    const typed = () => {
      clearTimeout(timer);
      timer = setTimeout(commit, 600);
    };
    const plain = { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
    const input = h("input", { ...plain, "aria-label": label, ...attributes, input: typed, change: commit });
    // What the reader typed stays as typed until something else changes the value.
    this.watch(() => {
      if (value.get() === shown) return;
      shown = value.get();
      input.value = shown;
    });
    return input;
  }

  numberBox(label: string, value: Binding<unknown>): HTMLInputElement {
    const shown = (number: unknown) => (typeof number === "number" ? short(number, 12) : String(number ?? ""));
    const text = { get: () => shown(value.get()), set: (typed: string) => value.set(asNumber(typed)) };
    return this.box(label, text, { class: "number", inputmode: "decimal" });
  }

  /** An attribute's slider, as its table describes it. */
  slider(name: NameIn<Own>, look: SliderLook & { label?: string } = {}): HTMLElement {
    const { state } = this;
    const value = { get: () => state.raw(name), set: (typed: unknown) => state.set(name, typed) };
    return this.sliderFor(look.label ?? this.labelOf(name), value, {
      ...(state.table[name]?.slider as Slider),
      ...look,
    });
  }

  /** The thumb snaps to the step and the range; the value behind it does not. */
  sliderFor(
    label: string,
    value: Binding<unknown>,
    { range, step, colour, display }: Slider & SliderLook,
  ): HTMLElement {
    const limits = { min: range[0], max: range[1], step };
    const input = h("input", { type: "range", "aria-label": label, ...limits, input: () => value.set(+input.value) });
    const readout = display ? h("span", "value") : this.numberBox(label, value);
    this.watch(() => {
      const text = display ? display(Number(value.get())) : String(value.get());
      if (input.value !== String(value.get())) input.value = String(value.get());
      if (input.getAttribute("aria-valuetext") !== text) input.setAttribute("aria-valuetext", text);
      if (display) setText(readout, text);
    });
    const slider = h("div", { class: "slider", part: "slider" }, h("span", "name", label), input, readout);
    if (colour) slider.style.setProperty("--accent", `var(--${colour})`);
    return slider;
  }
}
