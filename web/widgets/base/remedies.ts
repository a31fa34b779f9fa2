import type { Scene } from "../../engine/scene";
import type { Controls } from "./controls";
import { h } from "./dom";
import type { Common } from "./prompts";

export const REMEDIES = ["interval", "apg", "rescale", "threshold"] as const;

/** A switch for each remedy that the model has a setting for. APG takes Perp-Neg's place. */
export function remedyChips(ui: Controls, text: Common, settings: Scene): HTMLElement {
  const chips = REMEDIES.filter((name) => name in settings).map((name) =>
    ui.toggle(name, { [name]: settings[name], ...(name === "apg" && { perpNeg: null }) }),
  );
  return h("div", { class: "chips", role: "group", "aria-label": text.remedies }, ...chips);
}
