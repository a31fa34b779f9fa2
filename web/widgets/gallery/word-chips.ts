import { colours, garments } from "../../text/en/wardrobe";
import type { Controls } from "../base/controls";
import { h } from "../base/dom";
import { promptBox } from "../base/prompts";
import type { Wording } from "./wording";

const KINDS = [Object.keys(colours), Object.keys(garments)];

/** A prompt takes one colour and one garment. A negative takes as many as are tapped. */
function toggled(words: string[], word: string, exclusive: boolean): string {
  const isWanted = (kind: string[]) => (each: string) =>
    each === word ? !words.includes(word) : words.includes(each) && !(exclusive && kind.includes(word));
  return KINDS.flatMap((kind) => kind.filter(isWanted(kind))).join(", ");
}

/** A box for typing, over a chip for every word. `wordsIn` tells which of them a prompt names, however it is spelt. */
export function wordField(
  ui: Controls,
  wording: Wording,
  role: "prompt" | "negative",
  wordsIn: (prompt: string) => string[],
): HTMLElement {
  const named = () => wordsIn(String(ui.state.raw(role)));
  const chip = (word: string) =>
    ui.button(
      wording.prompt(word),
      () => ui.state.set(role, toggled(named(), word, role === "prompt")),
      () => named().includes(word),
    );
  const row = (kind: string[]) =>
    h("div", { class: "chips words", role: "group", "aria-label": ui.labelOf(role) }, ...kind.map(chip));
  return promptBox(ui, wording.common, { role, shown: wording.prompt, typed: true }, ...KINDS.map(row).reverse());
}
