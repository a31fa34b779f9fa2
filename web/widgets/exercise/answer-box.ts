// The ways to enter an answer.
import { ORDER_SIGN, PART_TYPES, type Part } from "../../engine/exercise";
import type { exercise } from "../../text/en/exercise";
import { button, h } from "../base/dom";
import type { Telling } from "./telling";

export type Text = typeof exercise;

export interface AnswerBox {
  element: HTMLElement;
  value: string;
}

interface Wiring {
  telling: Telling;
  part: Part;
  text: Text;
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

function choices({ telling, part, question, edited }: Wiring, check: HTMLElement): AnswerBox {
  const radios = part.symbols.map(({ name }) =>
    h("input", { type: "radio", name: part.id, value: name, change: edited }),
  );
  const labels = part.symbols.map(({ label }, i) =>
    h("label", "option", radios[i], h("div", "text", ...telling.nodes(label))),
  );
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

function lines({ text, question, edited }: Wiring, compare: HTMLElement): AnswerBox {
  const area = h("textarea", { rows: 4, "aria-labelledby": question, placeholder: text.ownWords, input: edited });
  return typedIn(area, h("div", "stack", area, h("div", "row", compare)));
}

function typedIn(field: { value: string }, element: HTMLElement): AnswerBox {
  return {
    element,
    get value() {
      return field.value;
    },
    set value(answer) {
      field.value = answer;
    },
  };
}

export function answerBox(wiring: Wiring): AnswerBox {
  const { telling, part, text, question, submit, edited } = wiring;
  const { variant, language } = telling;
  const type = PART_TYPES[part.type];
  const check = button(type === "explain" ? text.compare : text.check, submit, { class: "main" });
  if (type === "explain") return lines(wiring, check);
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
      ...part.symbols.map(({ label }, i) =>
        button(h("span", "text", ...telling.nodes(label)), rewrite(place(i)), {
          "aria-label": text.add(items[i] as string),
        }),
      ),
      button(
        text.clear,
        rewrite(() => ""),
      ),
    );
  const flip = (value: string) => (/^[-−]/.test(value) ? value.slice(1) : `−${value}`);
  const sign = type === "number" && !part.share && button("+/−", rewrite(flip), { "aria-label": `+/− ${text.sign}` });
  return typedIn(input, h("div", "stack", type === "order" && arranger(), h("div", "entry", sign, input, check)));
}
