import type { PromptPart } from "../../engine/work";
import { operand } from "../../text/numbers";
import { type Child, h } from "./dom";
import type { Common } from "./prompts";

interface Terms {
  prompt: PromptPart[];
  negative: PromptPart;
  scale: number;
  perpNeg?: number | undefined;
}

/** The guidance rule written out with its current words and numbers, each in its colour. */
export function formula(
  { prompt, negative, scale, perpNeg }: Terms,
  text: Common,
  shown: (words: string) => string,
): Child[] {
  const empty = () => h("b", "empty", text.empty);
  const term = ({ words }: PromptPart, role: string) =>
    words ? h("b", role, shown(words).replace(/(.*,.*)/, "“$1”")) : empty();
  const base = () => (perpNeg === undefined ? term(negative, "negative") : empty());
  const differences = prompt.flatMap((part, i) => [
    i > 0 && " + ",
    part.weight !== 1 && `${operand(part.weight)} × `,
    "(",
    term(part, "positive"),
    " − ",
    base(),
    ")",
  ]);
  const push =
    perpNeg === undefined
      ? []
      : [
          ` −\u00a0${perpNeg === 1 ? "" : `${operand(perpNeg)}\u00a0×\u00a0`}(`,
          term(negative, "negative"),
          " − ",
          empty(),
          ")⊥",
        ];
  const bracketed = prompt.length > 1 || push.length > 0;
  return [
    h("b", "guided", text.result),
    " = ",
    base(),
    ` + ${operand(scale)} × `,
    bracketed && "[",
    ...differences,
    ...push,
    bracketed && "]",
  ];
}
