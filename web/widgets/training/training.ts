import type { Job } from "../../engine/job";
import type { SamplerEngine } from "../../engine/sampler";
import type { Scene } from "../../engine/scene";
import { checked } from "../../engine/schema";
import { train, trainSchema, untrained } from "../../engine/training";
import { percent } from "../../text/numbers";
import { asData, asNumber, asText } from "../base/attributes";
import { type Child, h } from "../base/dom";
import { inOwnWords, promptField } from "../base/prompts";
import { type Definition, define } from "../base/widget";
import { css, LearningWidget } from "./learning";
import type { Recipe } from "./session";

/** <guidance-training>: a network learns a toy, beside the exact denoiser. */
export class TrainingWidget extends LearningWidget {
  static override definition: Definition = {
    readers: {
      toy: asData,
      prompt: asText,
      negative: asText,
      scale: asNumber,
      dropout: asNumber,
      seed: asNumber,
      steps: asNumber,
    },
    defaults: { prompt: "castle", scale: 3, dropout: 0.1 },
    css,
  };

  protected readonly learnedFrom = ["toy", "dropout", "seed", "steps"];

  protected recipe(): Recipe {
    const options = this.values(this.learnedFrom);
    return (control) => train({ ...options, ...control });
  }

  protected build(): Child[] {
    const { ui, common, text } = this;
    const display = (share: number) => percent(share, 0);
    const shown = (words: string) => inOwnWords(words, common);
    const prompt = promptField(ui, common, {
      role: "prompt",
      value: this.binding("prompt"),
      examples: () => ["castle", "fog", ""],
      shown,
      typed: false,
    });
    return this.frame(
      text.train,
      [ui.slider(text.dropout, this.binding("dropout"), { range: [0, 1], step: 0.05, colour: "empty", display })],
      [
        ui.slider(common.scale("s"), this.binding("scale"), { range: [0, 8], step: 0.1 }),
        ui.when(() => !this.hasAttribute("toy"), prompt),
      ],
    );
  }

  protected *update(engine: SamplerEngine): Job {
    const { dropout, toy } = checked(trainSchema, this.values(this.learnedFrom), "");
    this.followSettings();
    const { text, session } = this;
    const scene: Scene = this.values(["toy", "prompt", "negative", "scale"]);
    const { latest, state } = session;
    const results = yield* this.sampleAll(engine, [
      scene,
      { ...scene, model: latest?.model ?? untrained("trained", toy) },
    ]);
    const outcome = text.dropped[dropout === 0 ? "none" : dropout === 1 ? "all" : "some"];
    const captions = [text.exact, latest ? text.network : text.untrained].map((name) => [h("b", {}, name)]);
    this.show(results, captions, state === "done" ? outcome : state === "idle" ? text.begin : "");
  }
}

define("guidance-training", TrainingWidget);
