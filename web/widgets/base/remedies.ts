import { type KINDS, usualRemedies } from "../../engine/models";
import { type Dial, isOneDial, REMEDIES, type Remedies, type RemedyName } from "../../engine/remedies";
import { number } from "../../engine/schema";
import type { Controls } from "./controls";
import { h } from "./dom";
import type { Common } from "./prompts";

/** In a list, one number takes the others along, since none may pass the next. */
function withNumber(whole: object, key: string, value: number): unknown {
  if (!Array.isArray(whole)) return { ...whole, [key]: value };
  return whole.map((each, i) => (i === Number(key) ? value : (i < Number(key) ? Math.min : Math.max)(each, value)));
}

function slidersOf(name: RemedyName, ui: Controls, usual: Remedies): HTMLElement[] {
  const { dials } = REMEDIES[name];
  const now = () => (ui.state.read(name) ?? usual[name]) as Record<string, number>;
  const slider = (dial: Dial, get: () => unknown, whole: (value: number) => unknown) =>
    ui.sliderFor(
      { label: dial.label, schema: number(...dial.limits), slider: dial.slider(usual) },
      { get, set: (value) => ui.state.set(name, whole(value as number)) },
      { colour: "muted" },
    );
  if (isOneDial(dials)) return [slider(dials, now, (value) => value)];
  return Object.entries(dials).map(([key, dial]) =>
    slider(
      dial,
      () => now()[key],
      (value) => withNumber(now(), key, value),
    ),
  );
}

/** A switch for each remedy that suits the model, and its sliders. */
export function remedyControls(ui: Controls, text: Common, kind: keyof typeof KINDS): HTMLElement {
  const usual = usualRemedies(kind);
  const names = Object.keys(usual) as RemedyName[];
  const chips = names.map((name) => {
    const { replaces } = REMEDIES[name];
    return ui.toggle(name, { [name]: usual[name], ...(replaces && { [replaces]: null }) });
  });
  const sliders = names.map((name) =>
    ui.when(
      () => ui.state.isSet(name),
      h("div", { class: "dials", role: "group", "aria-label": ui.labelOf(name) }, ...slidersOf(name, ui, usual)),
    ),
  );
  return h(
    "div",
    "stack",
    h("div", { class: "chips", role: "group", "aria-label": text.remedies }, ...chips),
    ...sliders,
  );
}
