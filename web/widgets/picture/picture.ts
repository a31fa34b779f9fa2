import * as v from "valibot";
import type { Job } from "../../engine/job";
import { REMEDY_PRESETS } from "../../engine/presets";
import { loadSampler, type SamplerEngine, type WatchedPicture } from "../../engine/sampler";
import type { Scene } from "../../engine/scene";
import { checked, list, number, option } from "../../engine/schema";
import { showPicture } from "../../plot/image";
import { picture as en } from "../../text/en/picture";
import { picture as ko } from "../../text/ko/picture";
import { percent, short } from "../../text/numbers";
import { asFlag, asNumber, asNumbers, asWords, SCENE_READERS } from "../base/attributes";
import { type Child, fill, h, setText } from "../base/dom";
import { Player } from "../base/player";
import { inOwnWords, promptField } from "../base/prompts";
import { type Definition, define, Widget } from "../base/widget";
import { BINS, drawHistogram } from "./histogram";
import css from "./picture.css";

const CONTROLS = ["strip", "scale", "play", "histogram", "overlay", "seed", "prompt", "negative", "remedies"] as const;
const EXAMPLES = { prompt: ["castle", "forest", "castle, clear"], negative: ["", "fog", "clear", "castle"] };

const viewSchema = v.object({
  controls: list(option(CONTROLS), 0, 100),
  progress: number(0, 1),
  scales: list(number(-1000, 1000), 0, 8),
});

/** <guidance-picture>: a picture sampled in pixel space, beside the same noise at other scales. */
export class PictureWidget extends Widget<SamplerEngine> {
  static override definition: Definition = {
    readers: { ...SCENE_READERS, controls: asWords, progress: asNumber, scales: asNumbers, overlay: asFlag },
    defaults: {
      prompt: "castle",
      negative: "",
      scale: 1,
      seed: 0,
      progress: 1,
      scales: [1, 3, 7, 15],
      overlay: false,
      controls: CONTROLS,
    },
    css,
  };

  readonly #player = new Player(this.binding("progress"), () => this.ui.sync());
  readonly #canvas = h("canvas", { class: "image", role: "img", part: "picture" });
  readonly #clipped = h("span", "tag result");
  readonly #guess = h("canvas", "image");
  readonly #inset = h("div", { class: "guess", hidden: true });
  readonly #strip = h("div", { class: "strip", role: "group" });
  readonly #histogram = h("canvas", { class: "histogram", role: "img" });
  #result: WatchedPicture | undefined;
  /** For each picture of the strip, the scene that it shows. */
  #stripScenes: string[] = [];

  protected loadEngine = loadSampler;

  get #text(): typeof en {
    return { ko, en }[this.language];
  }

  protected build(): Child[] {
    const { ui, common } = this;
    const text = this.#text;
    const shown = (words: string) => inOwnWords(words, common);
    const prompt = (role: "prompt" | "negative") =>
      this.has(role) &&
      promptField(ui, common, {
        role,
        value: this.binding(role),
        examples: () => EXAMPLES[role],
        shown,
        typed: this.has("prompt"),
      });
    const toggle = (label: string, property: string, on: unknown) => {
      const isOn = () => (this.read(property) ?? false) !== false;
      return ui.button(label, () => this.write({ [property]: isOn() ? null : on }), isOn);
    };
    const remedies = Object.entries(text.remedies).map(([name, label]) =>
      toggle(label, name, REMEDY_PRESETS.picture[name as keyof typeof text.remedies]),
    );
    const buttons = [
      this.has("overlay") && toggle(text.overlay, "overlay", ""),
      this.has("seed") && ui.button(text.reroll, () => this.write({ seed: (Number(this.read("seed")) || 0) + 1 })),
    ];
    this.#canvas.ariaLabel = common.result;
    this.#strip.ariaLabel = text.strip;
    this.#histogram.ariaLabel = text.histogram;
    fill(this.#inset, this.#guess, text.guess);
    ui.watch(() => this.#layOutStrip());
    return [
      h(
        "div",
        "gallery",
        h("div", "large", this.#canvas, this.#clipped, this.#inset),
        this.has("strip") && this.#strip,
      ),
      this.has("scale") && ui.slider(common.scaleAlone, this.binding("scale"), { range: [0, 20], step: 0.1 }),
      this.has("play") && this.#player.controls(ui, common, () => this.#result?.steps ?? 20),
      this.has("histogram") && this.#histogram,
      this.has("remedies") && h("div", { class: "chips", role: "group", "aria-label": text.remedy }, ...remedies),
      buttons.some(Boolean) && h("div", "chips", ...buttons),
      prompt("prompt"),
      prompt("negative"),
    ];
  }

  #layOutStrip(): void {
    const scales = (this.read("scales") as unknown[]).filter((scale) => typeof scale === "number").slice(0, 8);
    if (this.#strip.dataset.scales !== scales.join()) {
      this.#strip.dataset.scales = scales.join();
      this.#stripScenes = [];
      const thumbnail = (scale: number) =>
        h(
          "button",
          { type: "button", click: () => this.write({ scale }) },
          h("canvas", "image"),
          h("span", "tag", short(scale)),
        );
      fill(this.#strip, ...scales.map(thumbnail));
    }
    for (const [i, scale] of scales.entries()) {
      this.#strip.children[i]?.setAttribute("aria-label", this.common.scale(short(scale)));
      this.#strip.children[i]?.setAttribute("aria-pressed", String(scale === this.read("scale")));
    }
  }

  protected override rest(): void {
    this.#player.stop();
  }

  protected *update(engine: SamplerEngine): Job {
    const { progress, scales } = checked(viewSchema, this.values(Object.keys(viewSchema.entries)), "");
    const scene: Scene = this.values(Object.keys(SCENE_READERS));
    const overlay = this.read("overlay") === true;
    const result = yield* engine.watchPicture(scene, { progress, bins: this.has("histogram") ? BINS : undefined });
    const { picture, guess } = result;
    const { clipped } = guess ?? picture;
    this.#result = result;
    showPicture(this.#canvas, picture, overlay && !guess ? picture.beyond : undefined);
    if (guess) showPicture(this.#guess, guess, overlay ? guess.beyond : undefined);
    this.#inset.hidden = !guess;
    setText(
      this.#clipped,
      guess ? `${this.#text.noise} ${short(result.sigma, 3)}` : `${this.#text.clipped} ${percent(clipped)}`,
    );
    this.#canvas.ariaLabel = this.#text.alt(short(scene.scale ?? 1), percent(clipped));
    this.ui.sync();
    this.publish({ clipped, calls: picture.calls }, this.#canvas.ariaLabel);

    for (const [i, scale] of (this.has("strip") ? scales : []).entries()) {
      const key = JSON.stringify([{ ...scene, scale }, overlay]);
      if (this.#stripScenes[i] === key) continue;
      const small = (yield* engine.watchPicture({ ...scene, scale })).picture;
      const canvas = this.#strip.children[i]?.querySelector("canvas");
      if (canvas) showPicture(canvas, small, overlay ? small.beyond : undefined);
      this.#stripScenes[i] = key;
    }
  }

  protected override paint(): void {
    const densities = this.#result?.densities;
    if (densities) drawHistogram(this.surface(this.#histogram), densities, this.#text.values);
  }
}

define("guidance-picture", PictureWidget);
