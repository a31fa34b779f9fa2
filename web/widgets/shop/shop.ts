import { shopIn } from "text:shop";
import { FIELDS } from "../../attributes/fields";
import { type TableOf, WIDGETS } from "../../attributes/widgets";
import { loadSampler, type SamplerEngine } from "../../engine/sampler";
import { operand, short, tidy } from "../../text/numbers";
import { type Child, fill, h, setText } from "../base/dom";
import { type Definition, define, Widget } from "../base/widget";
import css from "./shop.css";

function nameOf(index: number): string {
  return String.fromCharCode(65 + index);
}

/** <guidance-shop>: coats ranked by heavy + strength × (long − heavy). */
export class ShopWidget extends Widget<TableOf<"shop">, SamplerEngine> {
  static override definition: Definition = { attributes: WIDGETS.shop, css };

  #rows: Record<"item" | "rank" | "sum", HTMLElement>[] = [];

  protected loadEngine = loadSampler;

  protected override layout(): string {
    return String(this.state.read("coats").length);
  }

  #row(index: number): Record<"item" | "rank" | "sum", HTMLElement> {
    const { ui, state } = this;
    const text = shopIn(this.language);
    const box = (label: string, colour: string, which: number) => {
      const coat = () => state.read("coats")[index] ?? [];
      const set = (score: number) => state.set("coats", state.read("coats").with(index, coat().with(which, score)));
      const input = ui.numberBox(`${nameOf(index)} ${label}`, FIELDS.coatScore, { get: () => coat()[which], set });
      return h("label", colour, label, input);
    };
    const [rank, sum] = [h("span", "name result"), h("p", "sum result")];
    const about = h(
      "p",
      "about",
      h("b", {}, nameOf(index)),
      box(text.long, "positive", 0),
      box(text.heavy, "negative", 1),
    );
    const item = h("li", {}, rank, h("span", "coat"), h("div", {}, about, sum));
    item.style.setProperty("--place", String(index));
    return { item, rank, sum };
  }

  protected build(): Child[] {
    const text = shopIn(this.language);
    const heavy = () => h("b", "negative", text.heavy);
    // Rows stay in the page and slide to their places, so a box keeps its focus.
    this.#rows = this.state.read("coats").map((_, index) => this.#row(index));
    const list = h("ol", { class: "boxes", "data-field": "coats" }, ...this.#rows.map(({ item }) => item));
    list.style.setProperty("--count", String(this.#rows.length));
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
      list,
      this.ui.slider("scale"),
    ];
  }

  protected update({ formulas }: SamplerEngine): undefined {
    const { coats, scale } = this.state.values();
    const text = shopIn(this.language);
    const largest = Math.max(10, ...coats.flat());
    const scored = coats.map(([long = 0, heavy = 0], index) => {
      const score = tidy(formulas.guide({ negative: heavy, positive: long, scale }));
      return { name: nameOf(index), long, heavy, score };
    });
    const ranked = [...scored].sort((a, b) => b.score - a.score);
    for (const [index, { item, rank: place, sum }] of this.#rows.entries()) {
      const coat = scored[index] as (typeof scored)[number];
      const { long, heavy, score } = coat;
      const rank = 1 + ranked.findIndex((other) => other.score === score);
      const variables = { place: ranked.indexOf(coat), long: long / largest, heavy: heavy / largest };
      for (const [key, value] of Object.entries(variables)) item.style.setProperty(`--${key}`, String(value));
      item.classList.toggle("first", rank === 1);
      const weight = () => h("span", "negative", short(heavy));
      setText(place, text.rank(rank));
      fill(
        sum,
        weight(),
        ` + ${operand(scale)} × (`,
        h("span", "positive", short(long)),
        " − ",
        weight(),
        ") = ",
        h("b", "guided", short(score)),
      );
    }
    const order = ranked.map(({ name }) => name);
    this.publish(
      { scores: scored.map(({ score }) => score), order },
      ranked.map(({ name, score }) => `${name} ${short(score)}`).join(", "),
    );
  }
}

define("guidance-shop", ShopWidget);
