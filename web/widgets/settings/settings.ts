import { type TableOf, WIDGETS } from "../../attributes/widgets";
import { FAMILIES, SYMPTOMS } from "../../engine/formulas";
import type { Job } from "../../engine/job";
import { loadSampler, type SamplerEngine } from "../../engine/sampler";
import { showPicture } from "../../plot/image";
import { settings as en } from "../../text/en/settings";
import { settings as ko } from "../../text/ko/settings";
import { short } from "../../text/numbers";
import { type Child, fill, h, setText } from "../base/dom";
import { inOwnWords, promptField } from "../base/prompts";
import { type Definition, define, Widget } from "../base/widget";
import css from "./settings.css";

/** A hazy day, so that it shows whether a negative of fog does anything. */
const SEED = 8;

/** <guidance-settings>: what a real tool's settings will do. */
export class SettingsWidget extends Widget<TableOf<"settings">, SamplerEngine> {
  static override definition: Definition = { attributes: WIDGETS.settings, css };

  readonly #canvas = h("canvas", { role: "img", part: "picture" });
  readonly #symptom = h("p", "symptom");
  readonly #facts = h("dl");
  readonly #note = h("p", "note");

  protected loadEngine = loadSampler;

  protected build(): Child[] {
    const { ui, common } = this;
    const text = { ko, en }[this.language];
    const guidance = ui.slider("guidance");
    const shown = (typed: string) => inOwnWords(typed, this.language);
    this.#canvas.ariaLabel = text.picture;
    return [
      ui.chips(
        ui.labelOf("family"),
        this.state.binding("family"),
        FAMILIES.map((name) => [name, text.families[name]]),
      ),
      h("div", "outcome", this.#canvas, h("div", { class: "result", part: "readout" }, this.#symptom, this.#facts)),
      ui.slider("scale"),
      ui.when(() => this.state.read("family") === "distilled", guidance),
      promptField(ui, common, {
        role: "negative",
        examples: () => ["", "fog"],
        shown,
        typed: false,
      }),
      this.#note,
    ];
  }

  protected *update(engine: SamplerEngine): Job {
    const { family, scale: cfg, guidance, negative } = this.state.values();
    const hasNegative = negative.trim() !== "";
    const advice = engine.formulas.advise({ family: FAMILIES.indexOf(family), cfg, guidance, hasNegative });
    const { usual, callsPerStep, negativeActs, strength, pictureScale, pictureNegative } = advice;
    const prompt = pictureNegative === 0 ? "castle" : `castle AND fog:${pictureNegative.toFixed(4)}`;
    showPicture(this.#canvas, (yield* engine.pictures.watch({ prompt, scale: pictureScale, seed: SEED })).picture);

    const text = { ko, en }[this.language];
    const symptom = SYMPTOMS[advice.symptom] ?? "crisp";
    const effect = !hasNegative ? "none" : !negativeActs ? "cancels" : cfg > 1 ? "repels" : "attracts";
    const range = family === "sd15" ? text.about("7") : [...new Set(usual)].join("–");
    const facts = [
      [text.usual, range],
      [this.common.calls, text.callsEach(callsPerStep)],
      [this.common.negative, text.negative[effect]],
    ];
    setText(this.#symptom, text.symptoms[symptom]);
    this.#symptom.classList.toggle("warning", symptom !== "crisp" && symptom !== "soft");
    fill(this.#facts, ...facts.flatMap(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]));
    setText(this.#note, `${family === "distilled" && cfg > 1 ? `${text.twice(short(strength))} ` : ""}${text.picture}`);
    const summary = [text.symptoms[symptom], ...facts.map((fact) => `${fact.join(": ")}.`)].join(" ");
    this.publish({ usual, callsPerStep, negativeActs, strength, symptom }, summary);
  }
}

define("guidance-settings", SettingsWidget);
