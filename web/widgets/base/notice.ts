import { attributeOf } from "../../attributes/readers";
import type { Table } from "../../attributes/table";
import { explain, LabError } from "../../engine/fault";
import type { Label, labels as Labels } from "../../text/en/labels";
import type { Language } from "../../text/language";
import { type Child, fill, h } from "./dom";

export interface Message {
  words: string;
  /** The control that it is about. */
  about?: Element | null;
  action?: Child;
}

/** A field's path in the reader's words: "toy.clusters.4.weight" is "Cluster 5 · Weight". */
function nameOf(field: string, table: Table, labels: typeof Labels): string {
  const [attribute = "", ...inner] = (field.split(",")[0] ?? "").split(".");
  const labelOf = (name: string) => (Object.hasOwn(labels, name) ? labels[name as Label] : name);
  const head = labelOf(table[attribute]?.label ?? attribute);
  const steps = inner
    .filter((step) => step !== "clusters")
    .map((step) => (/^\d+$/.test(step) ? ` ${Number(step) + 1}` : ` · ${labelOf(step)}`));
  return head + steps.join("");
}

/** The one place where a widget says what is wrong. */
export class Notice {
  readonly element = h("p", { class: "problem", role: "alert", part: "problem" });
  /** Why there is no result, and why a box's text was not taken. */
  #failure: Message | undefined;
  #complaint: Message | undefined;

  constructor(private readonly body: HTMLElement) {}

  /** An attribute without a control was written by the page's author, who knows it by its own name. */
  describe(error: unknown, table: Table, labels: typeof Labels, language: Language): Message {
    if (!(error instanceof LabError)) return { words: explain(error, language) };
    const [attribute = ""] = error.field.split(".");
    const about = this.body.querySelector(`[data-field="${CSS.escape(attribute)}"]`);
    const name = nameOf(error.field, table, labels) + (about ? "" : ` (${attributeOf(attribute)})`);
    const want = error.code === "conflict" ? nameOf(error.want, table, labels) : error.want;
    return { words: new LabError(name, error.code, error.got, want).explain(language), about };
  }

  /** A widget may mark a place that stays in view, for the failures that its controls there cause. */
  fail(message: Message | undefined): void {
    const place = this.body.querySelector("[data-notice]:not([hidden])");
    this.#failure = message && place ? { ...message, about: place } : message;
    this.#show();
  }

  complain(message: Message | undefined): void {
    this.#complaint = message;
    this.#show();
  }

  #show(): void {
    const { words = "", about, action } = this.#complaint ?? this.#failure ?? {};
    const anchor = about?.isConnected && !about.closest("[hidden], details:not([open])") ? about : this.body;
    if (anchor.nextSibling !== this.element) anchor.after(this.element);
    // An alert is read out again whenever it is written.
    if (action || this.element.textContent !== words) fill(this.element, words || undefined, action);
  }
}
