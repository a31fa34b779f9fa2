import { trainingIn } from "text:training";
import type { TableOf } from "../../attributes/widgets";
import type { Job } from "../../engine/job";
import { loadSampler, type SamplerEngine, statisticsOf, type Watched } from "../../engine/sampler";
import type { Sampler, Scene } from "../../engine/scene";
import { drawAxes } from "../../plot/axes";
import { Camera } from "../../plot/camera";
import { Frame } from "../../plot/frame";
import type { training } from "../../text/en/training";
import { fixed } from "../../text/numbers";
import { type Child, fill, h, prefersStillness, setText } from "../base/dom";
import { Widget } from "../base/widget";
import { drawPlane } from "../plane/drawing";
import { Naming } from "../plane/naming";
import { Pacer, type Timed } from "../plane/pacer";
import { axesKey, Panel, pair, summaryOf } from "../plane/panel";
import plane from "../plane/plane.css";
import { boundsOf } from "../plane/view";
import own from "./learning.css";
import { type Recipe, Session } from "./session";

export const css = plane + own;

/** Fewer points while the network is still changing, so that the plot keeps up. */
const COUNTS = { training: 192, still: 1024 };

/** What the training and distilling widgets share: a run to control, its loss, and two plots from the same noise. */
export abstract class LearningWidget<Own extends TableOf<"training" | "distill">> extends Widget<Own, SamplerEngine> {
  protected readonly session = new Session(() => this.#progressed());
  readonly #camera = new Camera();
  readonly #pacer = new Pacer(25);
  readonly #loss = h("canvas", { class: "loss", role: "img" });
  readonly #verdict = h("p", { class: "verdict", role: "status" });
  #naming = new Naming("ko", () => undefined);
  #panels: Panel[] = [];
  #results: Watched[] = [];
  #recipeKey: string | undefined;
  #pausedByScroll = false;
  #sampling = false;
  #behind = false;
  /** Where training stood when the plots were begun; it may have gone on since. */
  #sampledAt = {};

  protected loadEngine = loadSampler;

  /** The values that decide what is learned. */
  protected abstract learnedFrom(): object;
  protected abstract recipe(): Recipe;

  protected get text(): typeof training {
    return trainingIn(this.language);
  }

  protected override connect(signal: AbortSignal): void {
    signal.addEventListener("abort", () => {
      // A moment later, so that moving the element within the page does not cost its training.
      setTimeout(() => !this.isConnected && this.session.state !== "done" && this.session.reset());
    });
  }

  /** Starts training, unless it is under way or done. */
  train(): void {
    this.followSettings();
    if (this.session.state === "idle") void this.session.start(this.recipe());
  }

  /** A phrase about a trained network shows nothing until there is one. */
  override showCase(settings: string): void {
    super.showCase(settings);
    this.train();
  }

  protected override rest(): void {
    this.#pausedByScroll ||= this.session.state === "running";
    this.session.pause();
  }

  /** A newer network waits for the plot in hand, or on a slow device no plot would ever be finished. */
  #progressed(): void {
    this.ui.sync();
    this.#behind = this.#sampling;
    if (!this.#sampling) this.invalidate();
  }

  protected frame(startLabel: string, above: Child[], below: Child[]): Child[] {
    const { ui, session, text } = this;
    this.#naming = new Naming(this.language, () => this.state.read("toy"));
    this.#panels = [new Panel(this.#naming), new Panel(this.#naming)];
    this.#loss.ariaLabel = text.loss;
    const labels = { idle: startLabel, done: startLabel, running: text.pause, paused: text.resume };
    const press = () => {
      if (session.state === "running") session.pause();
      else if (session.state === "paused") session.resume();
      else void session.start(this.recipe());
    };
    const main = ui.button(() => labels[session.state], press);
    const bar = h("progress", { "aria-label": text.progress });
    const status = h("p", "note");
    main.className = "main";
    ui.watch(() => {
      const { step = 0, steps = 1 } = session.latest ?? {};
      bar.value = session.done;
      setText(status, session.latest ? text.status(step, steps, fixed(session.seconds, 1)) : "\u00a0");
    });
    return [
      ...above,
      h(
        "div",
        "row",
        main,
        ui.button(text.reset, () => session.reset()),
        bar,
      ),
      h("div", {}, this.#loss, status),
      pair(this.#panels, "caption", "plot", "readout"),
      axesKey(ui, this.#naming),
      this.#verdict,
      ...below,
    ];
  }

  /** Keeps the run in step with the attributes and with being in view. */
  protected followSettings(): void {
    const key = JSON.stringify(this.learnedFrom());
    const changed = this.#recipeKey !== undefined && key !== this.#recipeKey;
    this.#recipeKey = key;
    if (changed && this.session.state !== "idle") void this.session.start(this.recipe());
    else if (changed) this.session.reset();
    if (this.#pausedByScroll) this.session.resume();
    this.#pausedByScroll = false;
  }

  protected *sampleAll(engine: SamplerEngine, scenes: Scene[]): Job<Timed[]> {
    if (this.session.failure) throw this.session.failure;
    const count = this.session.state === "running" ? COUNTS.training : COUNTS.still;
    const { state, latest } = this.session;
    this.#sampledAt = { state, step: latest?.step ?? 0, loss: latest?.loss ?? null };
    const sampler = this.state.read("sampler") as Sampler;
    const glimpse = (few: Watched[]) => {
      this.#results = few;
      this.glimpse();
    };
    this.#sampling = true;
    try {
      const counted = scenes.map((scene) => ({ sampler, count, ...scene }));
      return yield* this.#pacer.sample(engine, counted, {}, state === "running" ? undefined : glimpse);
    } finally {
      this.#sampling = false;
      if (this.#behind) queueMicrotask(() => this.invalidate());
      this.#behind = false;
    }
  }

  /** An untrained network's shares are only those of the noise, so they are not listed. */
  protected show(results: Watched[], captions: Child[][], verdict: string, trained: boolean[]): void {
    this.#results = results;
    for (const [i, panel] of this.#panels.entries()) {
      const result = results[i] as Watched;
      panel.show(result, this.#naming, { calls: false });
      panel.readout.classList.toggle("untrained", !trained[i]);
      fill(panel.caption, ...(captions[i] ?? []), h("span", "note", ` ${this.text.steps(result.steps)}`));
    }
    setText(this.#verdict, verdict);
    const [reference, learned] = results.map(({ sample }) => statisticsOf(sample));
    const summary = summaryOf(this.#panels);
    this.publish({ ...learned, compare: reference, ...this.#sampledAt }, summary);
  }

  protected override paint(): void {
    if (this.#results.length === 0) return;
    const bounds = this.#camera.follow(boundsOf(this.#results), prefersStillness());
    for (const [i, { canvas }] of this.#panels.entries()) {
      drawPlane(this.surface(canvas), bounds, this.#results[i] as Watched, this.#naming);
    }
    const surface = this.surface(this.#loss);
    const losses = this.session.losses.map(([, loss]) => loss);
    const [low, high] = losses.length > 1 ? [Math.min(...losses), Math.max(...losses)] : [0, 1];
    const margin = 0.1 * (high - low) + 1e-3;
    const frame = new Frame({ x: [0, 1], y: [low - margin, high + margin] }, surface, {
      left: 48,
      right: 4,
      top: 6,
      bottom: 6,
    });
    surface.rectangle([frame.left, frame.top], [frame.right, frame.bottom], "panel");
    drawAxes(surface, frame, { y: { title: this.text.lossAxis } });
    surface.line(
      this.session.losses.map((point) => frame.pixel(point)),
      "ink",
      { width: 1.75 },
    );
    if (this.#camera.moving) this.repaint();
  }
}
