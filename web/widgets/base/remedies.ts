import type { Field } from "../../attributes/table";
import type { Scene } from "../../engine/scene";
import { number } from "../../engine/schema";
import type { Controls } from "./controls";
import { h } from "./dom";
import type { Common } from "./prompts";
import type { Binding } from "./state";

export const REMEDIES = ["interval", "apg", "rescale", "threshold"] as const;

type Remedy = (typeof REMEDIES)[number];

function field(label: Field["label"], [low, high]: [number, number], step: number, most = high): Field {
  return { label, schema: number(low, most), slider: { range: [low, high], step } };
}

/** The values that the tools expose. Noise levels and lengths are sized by the model's own setting. */
function dialsOf(name: Remedy, { state }: Controls, usual: Scene): [Field, Binding<unknown>][] {
  const now = () => ({ ...usual, [name]: state.read(name) ?? usual[name] }) as Required<Scene>;
  const dial = (of: Field, get: () => unknown, whole: (value: number) => unknown): [Field, Binding<unknown>] => [
    of,
    { get, set: (value) => state.set(name, whole(value as number)) },
  ];
  const upTo = (label: Field["label"], size: number) => field(label, [0, 4 * size], size > 4 ? 0.5 : 0.05, 1e5);
  const apg = (key: "eta" | "norm" | "momentum", of: Field) =>
    dial(
      of,
      () => now().apg[key],
      (value) => ({ ...now().apg, [key]: value }),
    );
  if (name === "apg")
    return [
      apg("eta", field("eta", [0, 1], 0.05)),
      apg("norm", upTo("norm", usual.apg?.norm ?? 1)),
      apg("momentum", field("momentum", [-1, 0], 0.05)),
    ];
  if (name !== "interval") {
    const of = name === "rescale" ? field("rescaleShare", [0, 1], 0.05) : field("quantile", [0.9, 1], 0.001);
    return [
      dial(
        of,
        () => now()[name],
        (value) => value,
      ),
    ];
  }
  const [, top = 1] = usual.interval ?? [];
  // One end takes the other along, since the low one may not pass the high.
  return [
    dial(
      upTo("intervalLow", top / 4),
      () => now().interval[0],
      (low) => [low, Math.max(low, now().interval[1])],
    ),
    dial(
      upTo("intervalHigh", top),
      () => now().interval[1],
      (high) => [Math.min(high, now().interval[0]), high],
    ),
  ];
}

/** A switch for each remedy that the model has a setting for, and its sliders. APG takes Perp-Neg's place. */
export function remedyControls(ui: Controls, text: Common, usual: Scene): HTMLElement {
  const names = REMEDIES.filter((name) => name in usual);
  const chips = names.map((name) => ui.toggle(name, { [name]: usual[name], ...(name === "apg" && { perpNeg: null }) }));
  const sliders = names.map((name) => {
    const all = dialsOf(name, ui, usual).map(([of, value]) => ui.sliderFor(of, value, { colour: "muted" }));
    return ui.when(
      () => ui.state.isSet(name),
      h("div", { class: "dials", role: "group", "aria-label": ui.labelOf(name) }, ...all),
    );
  });
  return h(
    "div",
    "stack",
    h("div", { class: "chips", role: "group", "aria-label": text.remedies }, ...chips),
    ...sliders,
  );
}
