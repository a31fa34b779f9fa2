import { pictureIn } from "text:picture";
import { sceneIn } from "../../attributes/scene";
import { type TableOf, WIDGETS } from "../../attributes/widgets";
import type { Job } from "../../engine/job";
import type { PictureEngine, WatchedPicture } from "../../engine/pictures";
import { loadPictures } from "../../engine/pretrained";
import { showPicture } from "../../plot/image";
import type { picture } from "../../text/en/picture";
import { percent, short } from "../../text/numbers";
import { type Child, fill, h, setText } from "../base/dom";
import { Player } from "../base/player";
import { inOwnWords, promptField } from "../base/prompts";
import { remedyControls } from "../base/remedies";
import { type Definition, define, Widget } from "../base/widget";
import { BINS, drawHistogram } from "./histogram";
import css from "./picture.css";
import { TermPictures } from "./terms";

const EXAMPLES = {
  castle: { prompt: ["castle", "forest", "castle, clear"], negative: ["", "fog", "clear", "castle"] },
  wardrobe: { prompt: ["coat", "red, dress", "boot", "bag"], negative: ["", "blue", "red", "coat, blue"] },
};

/** More than half of the steps pass before anything shows through the noise. */
const HASTE = 2;

/** <guidance-picture>: a picture sampled in pixel space, beside the same noise at other scales. */
export class PictureWidget extends Widget<TableOf<"picture">, PictureEngine> {
  static override definition: Definition = { attributes: WIDGETS.picture, css };

  readonly #player = new Player(this.state.binding("progress"), () => this.ui.sync(), HASTE);
  readonly #canvas = h("canvas", { class: "image", role: "img", part: "picture" });
  readonly #clipped = h("span", "tag result");
  readonly #guess = h("canvas", "image");
  readonly #inset = h("div", { class: "guess", hidden: true });
  readonly #strip = h("div", { class: "strip", role: "group" });
  readonly #histogram = h("canvas", { class: "histogram", role: "img" });
  readonly #terms = new TermPictures();
  #result: WatchedPicture | undefined;
  /** For each picture of the strip, the scene that it shows. */
  #stripScenes: string[] = [];

  protected loadEngine(): Promise<PictureEngine> {
    return loadPictures(this.state.read("model"));
  }

  protected override engineName(): string {
    return this.state.read("model");
  }

  protected override layout(): string {
    return super.layout() + this.engineName();
  }

  readonly #shown = (words: string): string => inOwnWords(words, this.language, this.state.read("model"));

  get #text(): typeof picture {
    return pictureIn(this.language);
  }

  /** Where there is room, the guess is as large as the noisy picture, which for long shows nothing. */
  get #hasGuessBeside(): boolean {
    return this.has("play") && !this.has("strip") && !this.has("formula");
  }

  protected build(): Child[] {
    const { ui, common } = this;
    const text = this.#text;
    const model = this.state.read("model");
    const prompt = (role: "prompt" | "negative") =>
      this.has(role) &&
      promptField(ui, common, {
        role,
        examples: () => EXAMPLES[model][role],
        shown: this.#shown,
        typed: this.has("prompt"),
      });
    const buttons = [
      this.has("overlay") && ui.toggle("overlay", { overlay: "" }),
      this.has("seed") && ui.button(common.reroll, () => this.state.write({ seed: this.state.read("seed") + 1 })),
    ];
    this.#canvas.ariaLabel = common.result;
    this.#strip.ariaLabel = text.strip;
    this.#histogram.ariaLabel = text.histogram;
    this.#inset.className = this.#hasGuessBeside ? "large" : "guess";
    fill(this.#inset, this.#guess, h("span", this.#hasGuessBeside ? "tag" : "", text.guess));
    ui.watch(() => this.#layOutStrip());
    return [
      h(
        "div",
        "gallery",
        h("div", "large", this.#canvas, this.#clipped, !this.#hasGuessBeside && this.#inset),
        this.#hasGuessBeside && this.#inset,
        this.has("strip") && this.#strip,
      ),
      this.has("formula") && this.#terms.element,
      this.has("scale") && ui.slider("scale"),
      this.has("play") && this.#player.controls(ui, common, () => this.#result),
      this.has("histogram") && this.#histogram,
      this.has("remedies") && remedyControls(ui, common, model),
      buttons.some(Boolean) && h("div", "chips", ...buttons),
      prompt("prompt"),
      prompt("negative"),
    ];
  }

  #layOutStrip(): void {
    const scales = this.state.read("scales");
    if (this.#strip.dataset.scales !== scales.join()) {
      this.#strip.dataset.scales = scales.join();
      this.#stripScenes = [];
      const thumbnail = (scale: number) =>
        h(
          "button",
          { type: "button", part: "button", click: () => this.state.write({ scale }) },
          h("canvas", "image"),
          h("span", "tag", short(scale)),
        );
      fill(this.#strip, ...scales.map(thumbnail));
    }
    for (const [i, scale] of scales.entries()) {
      this.#strip.children[i]?.setAttribute("aria-label", this.common.scale(short(scale)));
      this.#strip.children[i]?.setAttribute("aria-pressed", String(scale === this.state.read("scale")));
    }
  }

  protected override rest(): void {
    this.#player.stop();
  }

  protected *update(engine: PictureEngine): Job {
    const values = this.state.values();
    const { progress, scales, overlay, model } = values;
    const scene = sceneIn(values);
    const result = yield* engine.watch(scene, {
      progress,
      terms: progress < 1 || this.has("formula"),
      bins: this.has("histogram") ? BINS : undefined,
    });
    const { picture } = result;
    const guess = progress < 1 ? result.terms?.guided : undefined;
    const { clipped } = guess ?? picture;
    this.#result = result;
    showPicture(this.#canvas, picture, overlay && !guess ? picture.beyond : undefined);
    showPicture(this.#guess, guess ?? picture, overlay ? (guess ?? picture).beyond : undefined);
    this.#inset.hidden = !this.#hasGuessBeside && (!guess || this.has("formula"));
    if (this.has("formula")) this.#terms.show(result, scene, this.#text, this.common, this.#shown);
    setText(
      this.#clipped,
      guess ? `${this.#text.noise} ${short(result.sigma, 3)}` : `${this.common.clipped} ${percent(clipped)}`,
    );
    this.#canvas.ariaLabel = this.#text.alt(short(scene.scale ?? 1), percent(clipped));
    this.ui.sync();
    this.publish({ clipped, calls: picture.calls }, this.#canvas.ariaLabel);

    for (const [i, scale] of (this.has("strip") ? scales : []).entries()) {
      const key = JSON.stringify([{ ...scene, scale }, overlay, model]);
      if (this.#stripScenes[i] === key) continue;
      const small = (yield* engine.watch({ ...scene, scale })).picture;
      const canvas = this.#strip.children[i]?.querySelector("canvas");
      if (canvas) showPicture(canvas, small, overlay ? small.beyond : undefined);
      this.#stripScenes[i] = key;
    }
  }

  protected override failed(): void {
    this.#result = undefined;
  }

  protected override paint(): void {
    const densities = this.#result?.densities;
    if (densities) drawHistogram(this.surface(this.#histogram), densities, this.#text.values);
  }
}

define("guidance-picture", PictureWidget);
