import { settingsIn } from "text:settings";
import { type TableOf, WIDGETS } from "../../attributes/widgets";
import { FAMILIES, SYMPTOMS } from "../../engine/formulas";
import { loadSampler, type SamplerEngine } from "../../engine/sampler";
import { short } from "../../text/numbers";
import { type Child, h, patch, setText } from "../base/dom";
import { inOwnWords, promptField } from "../base/prompts";
import { type Definition, define, Widget } from "../base/widget";
import css from "./settings.css";

function span(range: number[]): string {
  return [...new Set(range)].join("–");
}

/** <guidance-settings>: the usual settings of each family of models, and what to expect of others. */
export class SettingsWidget extends Widget<TableOf<"settings">, SamplerEngine> {
  static override definition: Definition = { attributes: WIDGETS.settings, css };

  readonly #cells = FAMILIES.map(() => [h("td"), h("td")] as const);
  readonly #symptom = h("p", "symptom");
  readonly #facts = h("p", "facts");
  readonly #note = h("p", "note");

  protected loadEngine = loadSampler;

  protected build(): Child[] {
    const { ui, common, state } = this;
    const text = settingsIn(this.language);
    const headings = [ui.labelOf("family"), text.usual, text.usualGuidance];
    const rows = FAMILIES.map((name, i) => {
      const choose = ui.button(
        text.families[name],
        () => state.set("family", name),
        () => state.read("family") === name,
      );
      return h("tr", {}, h("th", { scope: "row" }, choose), ...(this.#cells[i] ?? []));
    });
    const shown = (typed: string) => inOwnWords(typed, this.language);
    return [
      h(
        "table",
        {},
        h("thead", {}, h("tr", {}, ...headings.map((each) => h("th", { scope: "col" }, each)))),
        h("tbody", {}, ...rows),
      ),
      h("div", { class: "result", part: "readout" }, this.#symptom, this.#facts),
      ui.slider("scale"),
      ui.when(() => state.read("family") === "distilled", ui.slider("guidance")),
      promptField(ui, common, { role: "negative", examples: () => ["", "fog"], shown, typed: false }),
      this.#note,
    ];
  }

  protected update({ formulas }: SamplerEngine): undefined {
    const { family, scale: cfg, guidance, negative } = this.state.values();
    const text = settingsIn(this.language);
    const hasNegative = negative.trim() !== "";
    const adviceFor = (index: number) => formulas.advise({ family: index, cfg, guidance, hasNegative });
    for (const [i, [usualCfg, usualGuidance]] of this.#cells.entries()) {
      const { usual, usualStrength } = adviceFor(i);
      setText(usualCfg, span(usual));
      setText(usualGuidance, FAMILIES[i] === "distilled" ? span(usualStrength) : text.none);
    }

    const advice = adviceFor(FAMILIES.indexOf(family));
    const { usual, usualStrength, callsPerStep, negativeActs, strength } = advice;
    const symptom = SYMPTOMS[advice.symptom] ?? "crisp";
    const effect = !hasNegative ? "none" : !negativeActs ? "cancels" : cfg > 1 ? "repels" : "attracts";
    const facts = [
      [this.common.calls, text.callsEach(callsPerStep)],
      [this.common.negative, text.negative[effect]],
    ];
    setText(this.#symptom, text.symptoms[symptom]);
    this.#symptom.classList.toggle("warning", symptom !== "crisp" && symptom !== "soft");
    patch(this.#facts, ...facts.map(([name, value]) => h("span", {}, `${name}: `, h("b", {}, value))));
    const notes = [
      family === "distilled" &&
        cfg > 1 &&
        text.twice(`${short(guidance)} × ${short(cfg)} = ${short(strength)}`, span(usualStrength)),
      cfg === 1 && text.skipped,
      text.ruleOfThumb,
    ];
    setText(this.#note, notes.filter(Boolean).join(" "));
    const summary = [text.symptoms[symptom], ...facts.map((fact) => `${fact.join(": ")}.`)].join(" ");
    this.publish({ usual, callsPerStep, negativeActs, strength, symptom }, summary);
  }
}

define("guidance-settings", SettingsWidget);
