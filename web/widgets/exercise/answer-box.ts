// The ways to enter an answer.
import { ORDER_SIGN, PART_TYPES, type Part } from "../../engine/exercise";
import type { Variant } from "../../engine/variant";
import type { exercise } from "../../text/en/exercise";
import type { Language } from "../../text/language";
import { button, h } from "../base/dom";

export type Text = typeof exercise;

export interface AnswerBox {
  element: HTMLElement;
  value: string;
}

interface Wiring {
  variant: Variant;
  part: Part;
  text: Text;
  language: Language;
  /** The id of the element that holds the question. */
  question: string;
  submit(): void;
  edited(): void;
}

/**
 * Calls `submit` once for one press of Enter. While an IME is composing, a press arrives as a keydown that ends the
 * composition and, in some browsers, a second one; the check waits for the last syllable and ignores the echo.
 */
function onEnter(input: HTMLInputElement, submit: () => void): void {
  let waiting = false;
  let lastTime = -Infinity;
  const once = (time: number) => {
    waiting = false;
    if (time - lastTime > 100) submit();
    lastTime = time;
  };
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && !/^(Numpad)?Enter$/.test(event.code)) return;
    if (event.isComposing) waiting = true;
    else if (!event.repeat) once(event.timeStamp);
  });
  input.addEventListener("compositionend", ({ timeStamp }) => waiting && setTimeout(() => once(timeStamp)));
}

function choices({ variant, part, language, question, edited }: Wiring, check: HTMLElement): AnswerBox {
  const radios = part.symbols.map(({ name }) =>
    h("input", { type: "radio", name: part.id, value: name, change: edited }),
  );
  const labels = variant.labels(part, language).map((label, i) => h("label", "option", radios[i], label));
  const group = h("div", { class: "options", role: "radiogroup", "aria-labelledby": question }, ...labels);
  return {
    element: h("div", "stack", group, h("div", "row", check)),
    get value() {
      return radios.find((radio) => radio.checked)?.value ?? "";
    },
    set value(name) {
      for (const radio of radios) radio.checked = radio.value === name;
    },
  };
}

export function answerBox(wiring: Wiring): AnswerBox {
  const { variant, part, text, language, question, submit, edited } = wiring;
  const check = button(text.check, submit, { class: "main" });
  const type = PART_TYPES[part.type];
  if (type === "choice") return choices(wiring, check);

  // A full keyboard, since an iPhone's number pad has no minus and no room for working.
  const input = h("input", {
    type: "text",
    "aria-labelledby": question,
    placeholder: type === "order" ? text.orderPlaceholder : text.answer,
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "done",
    input: edited,
  });
  onEnter(input, submit);
  const rewrite = (change: (value: string) => string) => () => {
    input.value = change(input.value.trim());
    edited();
  };
  const items = variant.labels(part, language);
  // Tapping an item moves it to the end, so three taps arrange three items from any state.
  const place = (item: number) => (value: string) =>
    [...(variant.tapped(part, value) ?? []).filter((other) => other !== item), item]
      .map((i) => items[i])
      .join(ORDER_SIGN);
  const arranger = () =>
    h(
      "div",
      "row",
      ...items.map((item, i) => button(item, rewrite(place(i)), { "aria-label": text.add(item) })),
      button(
        text.clear,
        rewrite(() => ""),
      ),
    );
  const flip = (value: string) => (/^[-−]/.test(value) ? value.slice(1) : `−${value}`);
  const sign = type === "number" && !part.share && button("+/−", rewrite(flip), { "aria-label": `+/− ${text.sign}` });
  return {
    element: h("div", "stack", type === "order" && arranger(), h("div", "entry", sign, input, check)),
    get value() {
      return input.value;
    },
    set value(answer) {
      input.value = answer;
    },
  };
}
