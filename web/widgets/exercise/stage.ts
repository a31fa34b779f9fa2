import figureLoaders from "figures:loaders";
import type { Table } from "../../attributes/table";
import { button, fill, h } from "../base/dom";
import type { Common } from "../base/prompts";
import type { Widget } from "../base/widget";

const PARTS = "plot,picture,slider,button,formula,readout,problem,frame";

/** Where an exercise opens a case in a widget of its own, beside the question, so that a phone need not scroll. */
export class Stage {
  readonly element = h("div", "stage");
  #widget: Widget<Table, unknown> | undefined;
  #theme: string | undefined;
  #requests = 0;

  set theme(theme: string | undefined) {
    this.#theme = theme;
    this.#widget?.state.set("theme", theme);
  }

  async open({ widget: name, ...attributes }: Record<string, unknown>, text: Common): Promise<void> {
    const request = ++this.#requests;
    fill(this.element, h("p", "note", text.loading));
    try {
      await figureLoaders[String(name)]?.();
    } catch {
      // A browser does not fetch a failed module again, and a reload loses nothing.
      const retry = button(text.retry, () => location.reload());
      fill(this.element, h("p", { class: "problem", role: "alert" }, text.engineFailure.notLoaded, retry));
      return;
    }
    if (request !== this.#requests) return;
    this.#widget = document.createElement(`guidance-${name}`) as Widget<Table, unknown>;
    this.#widget.state.write({ exportparts: PARTS, theme: this.#theme, ...attributes });
    fill(this.element, this.#widget);
  }
}
