// Prompts as a reader sees and edits them.

import { commonIn } from "text:common";
import { wardrobeIn } from "text:wardrobe";
import type { PictureModel } from "../../engine/models";
import type { common } from "../../text/en/common";
import { LANGUAGES, type Language, type Lookup } from "../../text/language";
import type { Controls } from "./controls";
import { button, type Child, fill, h } from "./dom";

export type Common = typeof common;

const WORDS: Record<PictureModel, Lookup<Record<string, string>>> = {
  castle: (language) => commonIn(language).words,
  wardrobe: wardrobeIn,
};

/** Changes each whole tag of a prompt, so that "dark forest" is never half translated. */
export function mapTags(prompt: string, change: (tag: string) => string): string {
  return prompt
    .split(/(\s*(?:[,:]|\bAND\b)\s*)/)
    .map((piece, i) => (i % 2 === 0 ? change(piece) : piece))
    .join("");
}

/** A prompt in the reader's language. These models know their words in every one. */
export function inOwnWords(prompt: string, language: Language, model: PictureModel = "castle"): string {
  const nameOf = (tag: string) =>
    LANGUAGES.map(WORDS[model])
      .map((words) => Object.keys(words).find((name) => words[name] === tag))
      .find(Boolean);
  return mapTags(prompt, (tag) => WORDS[model](language)[nameOf(tag) ?? ""] ?? tag);
}

interface PromptBox {
  role: "prompt" | "negative";
  shown: (prompt: string) => string;
  /** Whether any prompt can be typed, beside what the chips offer. */
  typed: boolean;
}

export function promptBox(
  ui: Controls,
  text: Common,
  { role, shown, typed }: PromptBox,
  ...chips: Child[]
): HTMLElement {
  const label = ui.labelOf(role);
  const value = { get: () => shown(String(ui.state.raw(role))), set: (words: string) => ui.state.set(role, words) };
  return h(
    "div",
    { class: "field", "data-field": role },
    h("b", role === "prompt" ? "positive" : "negative", label),
    typed && ui.box(label, value, "counts", { placeholder: text.none }),
    ...chips,
  );
}

/** With a chip for each example. */
export function promptField(ui: Controls, text: Common, field: PromptBox & { examples: () => string[] }): HTMLElement {
  const { role, examples, shown } = field;
  const chips = h("div", { class: "chips", role: "group", "aria-label": ui.labelOf(role) });
  let offered = "";
  // A toy's tags, and so the examples, change as it is edited.
  ui.watch(() => {
    if (JSON.stringify(examples()) !== offered) {
      offered = JSON.stringify(examples());
      const chip = (example: string) =>
        button(shown(example) || text.none, () => ui.state.set(role, example), { value: shown(example) });
      fill(chips, ...examples().map(chip));
    }
    for (const chip of chips.querySelectorAll("button"))
      chip.setAttribute("aria-pressed", String(chip.value === shown(String(ui.state.raw(role)))));
  });
  return promptBox(ui, text, field, chips);
}
