// The groups of controls that the `controls` attribute switches on.

import { FIELDS } from "../../attributes/fields";
import type { TableOf } from "../../attributes/widgets";
import { METHODS, SAMPLERS, type ScheduledSampler } from "../../engine/scene";
import type { Changes } from "../base/changes";
import type { Controls } from "../base/controls";
import { h } from "../base/dom";
import type { Binding, State } from "../base/state";
import type { Naming } from "./naming";

export interface Context {
  ui: Controls<TableOf<"plane">>;
  state: State<TableOf<"plane">>;
  changes: Changes;
  naming: Naming;
  repaint(): void;
}

const PROBLEM_12 = [
  { negative: "fog", scale: 1 },
  { negative: "castle", scale: 8 },
  { negative: "fog", scale: 8 },
];

export function ruleControls({ ui, naming: { text }, state }: Context): HTMLElement {
  const isPerpNeg = {
    get: () => state.isSet("perpNeg"),
    set: (on: boolean) => state.write(on ? { perpNeg: state.read("perpNeg") ?? 1, apg: null } : { perpNeg: null }),
  };
  const rules = [
    [false, text.plainRule],
    [true, "Perp-Neg"],
  ] as const;
  const slider = ui.slider("perpNeg", { colour: "negative" });
  return h("div", "stack", ui.choice(text.rule, isPerpNeg, rules), ui.when(isPerpNeg.get, slider));
}

export function samplerControls({ ui, naming: { text }, state }: Context): HTMLElement {
  const current = () => {
    const value = state.read("sampler");
    return typeof value === "string" ? SAMPLERS[value] : { ...SAMPLERS.converged, ...value };
  };
  const field = <Value>(name: keyof ScheduledSampler): Binding<Value> => ({
    get: () => current()[name] as Value,
    set: (value) => {
      const { sigmas, ...scheduled } = { sigmas: undefined, ...current() };
      state.set("sampler", sigmas && name === "method" ? { sigmas, method: value } : { ...scheduled, [name]: value });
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
      ui.choice<unknown>(ui.labelOf("sampler"), state.binding("sampler"), named(Object.keys(SAMPLERS))),
      h("p", "note", text.samplerNote),
      ui.menu(ui.labels.method, field("method"), named(METHODS)),
      ui.sliderFor(FIELDS.samplerSteps, field("steps"), { colour: "muted" }),
      ui.slider("seed", { colour: "muted" }),
    ),
  );
}

/** The button that loads the course's problem 12, and the cases it then offers. */
export function problemControls({ ui, naming, state, changes }: Context): [HTMLElement, HTMLElement] {
  const absent = ["toy", "perpNeg", "interval", "apg", "starts", "count", "compare", "guidance"] as const;
  const same = (role: "prompt" | "negative", words: string) =>
    naming.prompt(String(state.raw(role))) === naming.prompt(words);
  const isPlain = () =>
    absent.every((name) => !state.isSet(name)) &&
    typeof state.raw("sampler") === "string" &&
    state.raw("progress") === 1 &&
    same("prompt", "castle");
  const chosen = {
    get: () =>
      isPlain()
        ? PROBLEM_12.findIndex(({ negative, scale }) => same("negative", negative) && state.raw("scale") === scale)
        : -1,
    set: (index: number) => {
      const cleared = Object.fromEntries([...absent, "progress", "probe"].map((name) => [name, null]));
      const sampler = state.raw("sampler") === "converged" ? "converged" : "course";
      const values = { ...cleared, sampler, prompt: "castle", ...PROBLEM_12[index] };
      // Going from one case to another loses nothing, and Undo should lead back to the reader's own scene.
      changes.replace(values, chosen.get() < 0);
    },
  };
  const offered = changes.note<boolean>("cases");
  let isOffered = offered.get() ?? false;
  const button = ui.button(naming.text.problem, () => {
    isOffered = true;
    offered.set(true);
    chosen.set(0);
    ui.sync();
  });
  ui.watch(() => button.setAttribute("aria-expanded", String(isOffered)));
  return [button, ui.when(() => isOffered, ui.chips(naming.text.problem, chosen, [...naming.text.cases.entries()]))];
}
