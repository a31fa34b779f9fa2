// Prompts as a reader sees and edits them.
import { CASTLE } from "../../engine/scene";
import type { common } from "../../text/en/common";
import type { Controls } from "./controls";
import { button, fill, h } from "./dom";

export type Common = typeof common;

const CASTLE_TAGS = CASTLE.clusters.flatMap(({ tags }) => tags);

/** Changes each whole tag of a prompt, so that "dark forest" is never half translated. */
export function mapTags(prompt: string, change: (tag: string) => string): string {
  return prompt
    .split(/(\s*(?:[,:]|\bAND\b)\s*)/)
    .map((piece, i) => (i % 2 === 0 ? change(piece) : piece))
    .join("");
}

/** A prompt for the castle toy in the reader's language; the toy knows its words in both. */
export function inOwnWords(prompt: string, text: Common): string {
  return mapTags(prompt, (tag) => {
    // Each cluster lists its two English tags and then the same two in Korean.
    const at = CASTLE_TAGS.indexOf(tag);
    return text.words[CASTLE_TAGS[at - (at % 4 < 2 ? 0 : 2)] ?? ""] ?? tag;
  });
}

interface PromptField {
  role: "prompt" | "negative";
  examples: () => string[];
  shown: (prompt: string) => string;
  /** Whether any prompt can be typed, beside the examples. */
  typed: boolean;
}

export function promptField(ui: Controls, text: Common, { role, examples, shown, typed }: PromptField): HTMLElement {
  const label = ui.labelOf(role);
  const value = { get: () => String(ui.state.raw(role)), set: (words: string) => ui.state.set(role, words) };
  const visible = { get: () => shown(value.get()), set: value.set };
  const chips = h("div", { class: "chips", role: "group", "aria-label": label });
  let offered = "";
  // A toy's tags, and so the examples, change as it is edited.
  ui.watch(() => {
    if (JSON.stringify(examples()) !== offered) {
      offered = JSON.stringify(examples());
      const chip = (example: string) =>
        button(shown(example) || text.none, () => value.set(example), { value: shown(example) });
      fill(chips, ...examples().map(chip));
    }
    for (const chip of chips.querySelectorAll("button"))
      chip.setAttribute("aria-pressed", String(chip.value === visible.get()));
  });
  return h(
    "div",
    { class: "field", "data-field": role },
    h("b", role === "prompt" ? "positive" : "negative", label),
    typed && ui.box(label, visible, "counts", { placeholder: text.none }),
    chips,
  );
}
