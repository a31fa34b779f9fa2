import { button, type Child, h, setText } from "../base/dom";
import type { Binding } from "../base/state";
import type { Text } from "./answer-box";
import type { Telling } from "./telling";

/** How much help the reader has asked for. */
export interface Opened {
  hints: number;
  solution: boolean;
}

/** Hints one at a time and the solution, with any further buttons in the same row. */
export function helpFor(telling: Telling, text: Text, opened: Binding<Opened>, more: Child[]): Child[] {
  const { hints, solution } = telling.variant.exercise;
  const revealed = h("div", { class: "stack revealed", "aria-live": "polite" });
  const worked = telling.block({ class: "aside prose", part: "solution" }, solution);
  const show = (change: Partial<Opened>) => {
    const now = { ...opened.get(), ...change };
    for (const next of hints.slice(revealed.childElementCount, now.hints))
      revealed.append(telling.block({ class: "aside prose" }, next));
    setText(hint, text.hint(revealed.childElementCount, hints.length));
    worked.hidden = !now.solution;
    reveal.ariaExpanded = String(now.solution);
    return now;
  };
  const hint = button("", () => opened.set(show({ hints: revealed.childElementCount + 1 })));
  const reveal = button(text.solution, () => opened.set(show({ solution: !opened.get().solution })));
  show({});
  return [h("div", "row", hints.length > 0 && hint, reveal, ...more), revealed, worked];
}
