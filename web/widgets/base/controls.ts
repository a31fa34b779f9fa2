import { labelsIn } from "text:labels";
import * as v from "valibot";
import { asNumber } from "../../attributes/readers";
import type { Attribute, Field, Slider, Table } from "../../attributes/table";
import { LabError } from "../../engine/fault";
import { checked } from "../../engine/schema";
import type { Colour } from "../../plot/palette";
import type { labels } from "../../text/en/labels";
import type { Language } from "../../text/language";
import { short } from "../../text/numbers";
import { Box, type BoxOptions } from "./box";
import { button, h, setText } from "./dom";
import { onSlide } from "./gestures";
import type { Notice } from "./notice";
import type { Binding, NameIn, State } from "./state";

export type Options<Value> = readonly (readonly [value: Value, label: string])[];

interface SliderLook {
  label?: string;
  colour?: Colour;
  /** Shows this in place of a box for typing the number. */
  display?: (value: number) => string;
}

/** Makes controls, and keeps each showing the value it is bound to. */
export class Controls<Own extends Table = Table> {
  readonly labels: typeof labels;
  readonly #watchers: (() => void)[] = [];

  constructor(
    readonly state: State<Own>,
    private readonly language: Language,
    private readonly notice: Notice,
  ) {
    this.labels = labelsIn(language);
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
    const element = button(undefined, press);
    this.watch(() => {
      setText(element, typeof label === "string" ? label : label());
      if (pressed) element.setAttribute("aria-pressed", String(pressed()));
    });
    return element;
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

  box(
    label: string,
    value: Binding<string>,
    blank: BoxOptions["blank"],
    attributes: Record<string, string> = {},
  ): HTMLInputElement {
    const complain = (fault: unknown, input: HTMLElement) => {
      const words =
        fault instanceof LabError && new LabError(label, fault.code, fault.got, fault.want).explain(this.language);
      this.notice.complain(words ? { words, about: input.closest(".slider, .field, .boxes") } : undefined);
    };
    const box = new Box({ label, value, blank, attributes, complain });
    this.watch(() => box.show());
    return box.input;
  }

  /** It passes on only numbers that the field allows. */
  numberBox(label: string, { schema, slider }: Field, value: Binding<unknown>): HTMLInputElement {
    const shown = (number: unknown) => (typeof number === "number" ? short(number, 12) : String(number ?? ""));
    const text = {
      get: () => shown(value.get()),
      set: (typed: string) => value.set(checked(schema, asNumber(typed), label)),
    };
    // An iPhone's number pad has no minus.
    const isSigned = !slider && v.is(schema, -1);
    return this.box(label, text, "reverts", { class: "number", inputmode: isSigned ? "text" : "decimal" });
  }

  /** An attribute's slider, as its table describes it. */
  slider(name: NameIn<Own>, look: SliderLook = {}): HTMLElement {
    const { state } = this;
    const value = { get: () => state.raw(name), set: (typed: unknown) => state.set(name, typed) };
    const slider = this.sliderFor(state.table[name] as Attribute, value, look);
    slider.dataset.field = name;
    return slider;
  }

  /** The thumb snaps to the step and the range; the value behind it does not. */
  sliderFor(
    field: Field,
    value: Binding<unknown>,
    { label = this.labels[field.label], colour, display }: SliderLook,
  ): HTMLElement {
    const { range, step } = field.slider as Slider;
    const input = h("input", { type: "range", "aria-label": label, min: range[0], max: range[1], step });
    onSlide(input, () => String(value.get()), value.set);
    const readout = display ? h("span", "value") : this.numberBox(label, field, value);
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
