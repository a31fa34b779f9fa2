// The groups of controls that the `controls` attribute switches on.

import { REMEDY_PRESETS } from "../../engine/presets";
import { METHODS, SAMPLERS, type ScheduledSampler } from "../../engine/scene";
import { isRecord } from "../../engine/schema";
import type { Binding, Controls } from "../base/controls";
import { h } from "../base/dom";
import type { Naming } from "./naming";

export interface Context {
  ui: Controls;
  naming: Naming;
  binding<Value>(property: string): Binding<Value>;
  write(values: Record<string, unknown>): void;
  repaint(): void;
}

export const PROBLEM_12 = [
  { negative: "fog", scale: 1 },
  { negative: "castle", scale: 8 },
  { negative: "fog", scale: 8 },
];

export function ruleControls({ ui, naming: { text }, binding, write }: Context): HTMLElement {
  const strength = binding<number | undefined>("perpNeg");
  const isPerpNeg = {
    get: () => strength.get() !== undefined,
    set: (on: boolean) => write(on ? { perpNeg: 1, apg: null } : { perpNeg: null }),
  };
  const slider = ui.slider(
    text.strength,
    { get: () => strength.get() ?? 1, set: strength.set },
    { range: [0, 2], step: 0.05, colour: "negative" },
  );
  const rules = [
    [false, text.plainRule],
    [true, "Perp-Neg"],
  ] as const;
  return h("div", "stack", ui.choice(text.rule, isPerpNeg, rules), ui.when(isPerpNeg.get, slider));
}

export function remedyControls({ ui, naming: { text }, binding, write }: Context): HTMLElement {
  const toggle = (label: string, property: string, on: Record<string, unknown>) => {
    const isOn = () => binding(property).get() !== undefined;
    return ui.button(label, () => write(isOn() ? { [property]: null } : on), isOn);
  };
  const interval = toggle(text.interval, "interval", { interval: REMEDY_PRESETS.points.interval });
  const apg = toggle("APG", "apg", { apg: REMEDY_PRESETS.points.apg, perpNeg: null });
  return h("div", "field", h("span", "name", text.remedies), h("div", "chips", interval, apg));
}

export function samplerControls({ ui, naming: { text, common }, binding }: Context): HTMLElement {
  const sampler = binding<unknown>("sampler");
  const current = (): ScheduledSampler => {
    const value = sampler.get();
    return isRecord(value)
      ? { ...SAMPLERS.converged, ...value }
      : value === "converged"
        ? SAMPLERS.converged
        : SAMPLERS.course;
  };
  const field = <Value>(name: keyof ScheduledSampler): Binding<Value> => ({
    get: () => current()[name] as Value,
    set: (value) => {
      const { sigmas, ...scheduled } = current() as ScheduledSampler & { sigmas?: unknown };
      sampler.set(sigmas && name === "method" ? { sigmas, method: value } : { ...scheduled, [name]: value });
    },
  });
  const named = (names: readonly string[]) => names.map((name) => [name, name] as const);
  return h(
    "details",
    {},
    h("summary", {}, text.samplerSettings),
    h(
      "div",
      "stack",
      ui.choice(text.sampler, sampler, named(Object.keys(SAMPLERS))),
      h("p", "note", text.samplerNote),
      ui.menu(text.method, field("method"), named(METHODS)),
      ui.slider(text.steps, field("steps"), { range: [1, 200], step: 1, colour: "muted" }),
      ui.slider(common.seed, binding("seed"), { range: [0, 99], step: 1, colour: "muted" }),
    ),
  );
}

/** The button that loads the course's problem 12, and the cases it then offers. */
export function problemControls({ ui, naming, binding, write }: Context): [HTMLElement, HTMLElement] {
  const read = (property: string) => binding(property).get();
  const same = (property: string, words: string) => naming.prompt(String(read(property))) === naming.prompt(words);
  const chosen = {
    get: () =>
      same("prompt", "castle") && read("perpNeg") === undefined
        ? PROBLEM_12.findIndex(({ negative, scale }) => same("negative", negative) && read("scale") === scale)
        : -1,
    set: (index: number) => {
      const plain = {
        toy: null,
        perpNeg: null,
        interval: null,
        apg: null,
        starts: null,
        count: null,
        progress: null,
        probe: null,
      };
      const sampler = read("sampler") === "converged" ? "converged" : "course";
      write({ ...plain, sampler, prompt: "castle", ...PROBLEM_12[index] });
    },
  };
  const cases = ui.chips(naming.text.problem, chosen, [...naming.text.cases.entries()]);
  cases.hidden = true;
  const button = ui.button(naming.text.problem, () => {
    cases.hidden = false;
    button.ariaExpanded = "true";
    chosen.set(0);
  });
  button.ariaExpanded = "false";
  return [button, cases];
}
