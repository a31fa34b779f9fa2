import type { Job } from "../../engine/job";
import type { SamplerEngine } from "../../engine/sampler";
import { GUIDANCE_RANGE, type Model, type Scene } from "../../engine/scene";
import { checked, number, option } from "../../engine/schema";
import { distill, distillSchema, train, untrained } from "../../engine/training";
import { fixed } from "../../text/numbers";
import { asData, asNumber, asText } from "../base/attributes";
import { type Child, h } from "../base/dom";
import { inOwnWords, promptField } from "../base/prompts";
import { type Definition, define } from "../base/widget";
import { css, LearningWidget } from "./learning";
import type { Recipe } from "./session";

/** <guidance-distill>: a student learns its teacher's guided estimate, and gives it in one call. */
export class DistillWidget extends LearningWidget {
  static override definition: Definition = {
    readers: {
      toy: asData,
      prompt: asText,
      negative: asText,
      scale: asNumber,
      guidance: asNumber,
      teacher: asText,
      seed: asNumber,
      steps: asNumber,
    },
    defaults: { prompt: "castle", negative: "", scale: 1, guidance: 3, teacher: "network" },
    css,
  };

  protected readonly learnedFrom = ["toy", "seed", "steps", "teacher"];
  /** A network as large as the student, so that their times can be compared. */
  #teacher: Model | undefined;

  protected recipe(): Recipe {
    const { teacher: kind, ...options } = this.values(this.learnedFrom);
    return async (control) => {
      this.#teacher = undefined;
      if (kind === "network") this.#teacher = await train({ ...options, ...control });
      return distill({ ...options, ...control, ...(this.#teacher && { teacher: this.#teacher }) });
    };
  }

  protected build(): Child[] {
    const { ui, common, text } = this;
    const shown = (words: string) => inOwnWords(words, common);
    const negative = promptField(ui, common, {
      role: "negative",
      value: this.binding("negative"),
      examples: () => ["", "fog"],
      shown,
      typed: false,
    });
    return this.frame(
      text.distill,
      [],
      [
        ui.slider("guidance", this.binding("guidance"), { range: GUIDANCE_RANGE, step: 0.1 }),
        ui.slider(`${text.student} cfg`, this.binding("scale"), { range: [1, 4], step: 0.1 }),
        ui.when(() => !this.hasAttribute("toy"), negative),
      ],
    );
  }

  protected *update(engine: SamplerEngine): Job {
    const { toy } = checked(distillSchema, this.values(["toy", "seed", "steps"]), "");
    const isExact = checked(option(["network", "exact"]), this.read("teacher"), "teacher") === "exact";
    const guidance = checked(number(...GUIDANCE_RANGE), this.read("guidance"), "guidance");
    this.followSettings();
    const { text } = this;
    const { latest, state } = this.session;
    const scene: Scene = this.values(["toy", "prompt", "negative", "scale"]);
    const student = latest?.model.kind === "distilled" ? latest.model : undefined;
    const teacher = (student ? this.#teacher : latest?.model) ?? untrained("trained", toy);
    const results = yield* this.sampleAll(engine, [
      { ...scene, scale: guidance, ...(!isExact && { model: teacher }) },
      { ...scene, guidance, model: student ?? untrained("distilled", toy) },
    ]);
    const captions = results.map(({ sample, milliseconds }, i) => [
      h("b", {}, i === 0 ? text.teacher : text.student, !(i === 0 ? latest || isExact : student) && text.notYet),
      h("span", {}, ` ${text.cost(sample.calls, fixed(milliseconds, 0))}`),
    ]);
    const outcome =
      text.distilled[scene.scale !== 1 ? "stacked" : results[0]?.negative.words ? "negativeIdle" : "plain"];
    const verdicts = { idle: text.begin, done: isExact ? `${outcome} ${text.exactTeacher}` : outcome };
    this.show(
      results,
      captions,
      state === "idle" || state === "done"
        ? verdicts[state]
        : student || isExact
          ? text.studentLearns
          : text.teacherLearns,
    );
  }
}

define("guidance-distill", DistillWidget);
