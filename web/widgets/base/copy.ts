import { h, setText } from "./dom";
import type { Common } from "./prompts";

/** Copies text and shows it too, because a sandboxed or plain-http page has no clipboard. */
export class CopyBox {
  readonly #box = h("textarea", { readonly: true, rows: 3 });
  readonly #status = h("p", { class: "note", role: "status" });
  readonly element = h("div", { class: "stack", hidden: true }, this.#box, this.#status);

  constructor(private readonly text: Common) {}

  show(label: string, content: string, note = ""): void {
    this.element.hidden = false;
    Object.assign(this.#box, { value: content, ariaLabel: label });
    this.#box.focus({ preventScroll: true });
    this.#box.select();
    setText(this.#status, note);
  }

  /** Takes the text away once it is no longer what `content` would give. */
  keepIf(content: () => string[]): void {
    if (!this.element.hidden && !content().includes(this.#box.value)) this.element.hidden = true;
  }

  copy(label: string, content: string): void {
    this.show(label, content, this.text.copyByHand);
    // Unlike the newer call, this needs no permission from the page around an iframe.
    if (document.execCommand("copy")) setText(this.#status, this.text.copied);
  }
}
