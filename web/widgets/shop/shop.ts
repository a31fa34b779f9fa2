import { type TableOf, WIDGETS } from "../../attributes/widgets";
import { loadSampler, type SamplerEngine } from "../../engine/sampler";
import { shop as en } from "../../text/en/shop";
import { shop as ko } from "../../text/ko/shop";
import { operand, short, tidy } from "../../text/numbers";
import { type Child, fill, h } from "../base/dom";
import { type Definition, define, Widget } from "../base/widget";
import css from "./shop.css";

/** <guidance-shop>: coats ranked by heavy + strength × (long − heavy). */
export class ShopWidget extends Widget<TableOf<"shop">, SamplerEngine> {
  static override definition: Definition = { attributes: WIDGETS.shop, css };

  readonly #list = h("ol", "result");

  protected loadEngine = loadSampler;

  protected build(): Child[] {
    const text = { ko, en }[this.language];
    const heavy = () => h("b", "negative", text.heavy);
    this.#list.style.setProperty("--count", String(this.#list.childElementCount || 3));
    return [
      h(
        "p",
        "formula",
        h("b", "guided", text.score),
        " = ",
        heavy(),
        ` + ${this.ui.labelOf("scale").toLowerCase()} × (`,
        h("b", "positive", text.long),
        " − ",
        heavy(),
        ")",
      ),
      this.#list,
      this.ui.slider("scale"),
    ];
  }

  protected update({ formulas }: SamplerEngine): undefined {
    const { coats, scale } = this.state.values();
    const text = { ko, en }[this.language];
    const largest = Math.max(10, ...coats.flat());
    const scored = coats.map(([long = 0, heavy = 0], index) => {
      const score = tidy(formulas.guide({ negative: heavy, positive: long, scale }));
      return { name: String.fromCharCode(65 + index), long, heavy, score };
    });
    const ranked = [...scored].sort((a, b) => b.score - a.score);
    // Rows stay in the page and slide to their places.
    if (this.#list.childElementCount !== coats.length) fill(this.#list, ...coats.map(() => h("li")));
    this.#list.style.setProperty("--count", String(coats.length));
    for (const [index, coat] of scored.entries()) {
      const { name, long, heavy, score } = coat;
      const row = this.#list.children[index] as HTMLElement;
      const rank = 1 + ranked.findIndex((other) => other.score === score);
      const variables = { place: ranked.indexOf(coat), long: long / largest, heavy: heavy / largest };
      for (const [key, value] of Object.entries(variables)) row.style.setProperty(`--${key}`, String(value));
      row.classList.toggle("first", rank === 1);
      const weight = () => h("span", "negative", short(heavy));
      const sum = h(
        "p",
        "sum",
        weight(),
        ` + ${operand(scale)} × (`,
        h("span", "positive", short(long)),
        " − ",
        weight(),
        ") = ",
        h("b", "guided", short(score)),
      );
      const about = h(
        "p",
        {},
        h("b", {}, name),
        h("span", "note", `\u2003${text.long} ${short(long)} · ${text.heavy} ${short(heavy)}`),
      );
      fill(row, h("span", "name", text.rank(rank)), h("span", "coat"), h("div", {}, about, sum));
    }
    const order = ranked.map(({ name }) => name);
    this.publish(
      { scores: scored.map(({ score }) => score), order },
      ranked.map(({ name, score }) => `${name} ${short(score)}`).join(", "),
    );
  }
}

define("guidance-shop", ShopWidget);
