import { type TableOf, WIDGETS } from "../../attributes/widgets";
import type { TrainOptions } from "../../engine/api";
import type { Job } from "../../engine/job";
import type { SamplerEngine } from "../../engine/sampler";
import type { Scene } from "../../engine/scene";
import { untrained } from "../../engine/training";
import { percent } from "../../text/numbers";
import { type Child, h } from "../base/dom";
import { inOwnWords, promptField } from "../base/prompts";
import { type Definition, define } from "../base/widget";
import { css, LearningWidget } from "./learning";
import { trainAndKeep } from "./networks";
import type { Recipe } from "./session";

/** <guidance-training>: a network learns a toy, beside the exact denoiser. */
export class TrainingWidget extends LearningWidget<TableOf<"training">> {
  static override definition: Definition = { attributes: WIDGETS.training, css };

  protected learnedFrom(): TrainOptions {
    return this.state.pick("toy", "dropout", "seed", "steps");
  }

  protected recipe(): Recipe {
    const options = this.learnedFrom();
    return [(control) => trainAndKeep({ ...options, ...control })];
  }

  protected build(): Child[] {
    const { ui, common, text } = this;
    const display = (share: number) => percent(share, 0);
    const shown = (words: string) => inOwnWords(words, this.language);
    const prompt = promptField(ui, common, {
      role: "prompt",
      examples: () => ["castle", "fog", ""],
      shown,
      typed: false,
    });
    return this.frame(
      text.train,
      [ui.slider("dropout", { colour: "empty", display })],
      [ui.slider("scale", { label: common.scale("s") }), ui.when(() => !this.hasAttribute("toy"), prompt)],
    );
  }

  protected *update(engine: SamplerEngine): Job {
    const { dropout, toy } = this.state.values();
    this.followSettings();
    const { text, session } = this;
    const scene: Scene = this.state.pick("toy", "prompt", "negative", "scale");
    const { latest, state } = session;
    const results = yield* this.sampleAll(engine, [
      scene,
      { ...scene, model: latest?.model ?? untrained("trained", toy) },
    ]);
    const outcome = text.dropped[dropout === 0 ? "none" : dropout === 1 ? "all" : "some"];
    const captions = [text.exact, latest ? text.network : text.untrained].map((name) => [h("b", {}, name)]);
    this.show(results, captions, state === "done" ? outcome : state === "idle" ? text.begin : "", [
      true,
      latest !== undefined,
    ]);
  }
}

define("guidance-training", TrainingWidget);
