import { type TableOf, WIDGETS } from "../../attributes/widgets";
import type { LearningOptions } from "../../engine/api";
import type { Job } from "../../engine/job";
import type { SamplerEngine } from "../../engine/sampler";
import type { Model, Scene } from "../../engine/scene";
import { distill, untrained } from "../../engine/training";
import { fixed } from "../../text/numbers";
import { type Child, h } from "../base/dom";
import { inOwnWords, promptField } from "../base/prompts";
import { type Definition, define } from "../base/widget";
import { css, LearningWidget } from "./learning";
import { trainAndKeep, trainedBefore } from "./networks";
import type { Recipe } from "./session";

/** <guidance-distill>: a student learns its teacher's guided estimate, and gives it in one call. */
export class DistillWidget extends LearningWidget<TableOf<"distill">> {
  static override definition: Definition = { attributes: WIDGETS.distill, css };

  /** A network as large as the student, so that their times can be compared. */
  #teacher: Model | undefined;

  protected learnedFrom(): Pick<LearningOptions, "toy" | "seed" | "steps"> & { teacher?: string } {
    return this.state.pick("toy", "seed", "steps", "teacher");
  }

  protected recipe(): Recipe {
    const { teacher: kind, ...options } = this.learnedFrom();
    this.#teacher = kind === "network" ? trainedBefore(options) : undefined;
    const recipe: Recipe = [
      async (control) => {
        this.#teacher = await trainAndKeep({ ...options, ...control });
      },
      (control) => distill({ ...options, ...control, ...(this.#teacher && { teacher: this.#teacher }) }),
    ];
    return kind === "network" && !this.#teacher ? recipe : recipe.slice(1);
  }

  protected build(): Child[] {
    const { ui, common, text } = this;
    const shown = (words: string) => inOwnWords(words, this.language);
    const negative = promptField(ui, common, {
      role: "negative",
      examples: () => ["", "fog"],
      shown,
      typed: false,
    });
    return this.frame(
      text.distill,
      [],
      [ui.slider("guidance"), ui.slider("scale"), ui.when(() => !this.hasAttribute("toy"), negative)],
    );
  }

  protected *update(engine: SamplerEngine): Job {
    const { toy, guidance, teacher: kind } = this.state.values();
    const isExact = kind === "exact";
    this.followSettings();
    const { text } = this;
    const { latest, state } = this.session;
    const scene: Scene = this.state.pick("toy", "prompt", "negative", "scale");
    const student = latest?.model.kind === "distilled" ? latest.model : undefined;
    const teacher = (student ? this.#teacher : latest?.model) ?? untrained("trained", toy);
    const results = yield* this.sampleAll(engine, [
      { ...scene, scale: guidance, ...(!isExact && { model: teacher }) },
      { ...scene, guidance, model: student ?? untrained("distilled", toy) },
    ]);
    const trained = [latest !== undefined || isExact, student !== undefined];
    const captions = results.map(({ sample, milliseconds }, i) => [
      h("b", {}, i === 0 ? text.teacher : text.student, !trained[i] && text.notYet),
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
      trained,
    );
  }
}

define("guidance-distill", DistillWidget);
