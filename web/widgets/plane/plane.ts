import { overridden, sceneIn } from "../../attributes/scene";
import type { Values } from "../../attributes/table";
import { type TableOf, WIDGETS } from "../../attributes/widgets";
import type { Job } from "../../engine/job";
import { loadSampler, type SamplerEngine, statisticsOf, type Watched } from "../../engine/sampler";
import type { Model, Scene } from "../../engine/scene";
import { type CheckedToy, clustersIn } from "../../engine/toy";
import { Camera } from "../../plot/camera";
import type { Bounds, Point } from "../../plot/frame";
import type { Surface } from "../../plot/surface";
import { fixed, short } from "../../text/numbers";
import { type Child, h, patch, prefersStillness, setText } from "../base/dom";
import { formula } from "../base/formula";
import { Handle } from "../base/handle";
import { Player } from "../base/player";
import { promptField } from "../base/prompts";
import { remedyControls } from "../base/remedies";
import { type Definition, define, Widget } from "../base/widget";
import { type Drawn, drawPlane, TRAILS, withoutPoints } from "./drawing";
import { ToyEditor } from "./editor";
import { Naming } from "./naming";
import { Pacer } from "./pacer";
import { axesKey, Panel, pair, summaryOf } from "./panel";
import css from "./plane.css";
import { DotPicture } from "./pointer";
import { type Context, problemControls, ruleControls, samplerControls } from "./settings";
import { openLink, sharingControls } from "./sharing";
import { Sweep } from "./sweep";
import { boundsOf } from "./view";

type Control = Values<TableOf<"plane">>["controls"][number];

/** <guidance-plane>: points sampled from a toy, alone or beside a second scene with the same noise. */
export class PlaneWidget extends Widget<TableOf<"plane">, SamplerEngine> {
  static override definition: Definition = { attributes: WIDGETS.plane, css };

  readonly #camera = new Camera();
  readonly #pacer = new Pacer(4);
  readonly #sweep = new Sweep();
  readonly #player = new Player(this.state.binding("progress"), () => this.ui.sync());
  readonly #probe = new Handle("ink", (probe) => this.state.write({ probe }));
  readonly #formula = h("p", { class: "formula result", part: "formula" }, "\u00a0");
  readonly #note = h("p", "note");
  readonly #chart = h("canvas", { class: "sweep result", role: "img" });
  #naming = new Naming("ko", () => undefined);
  #panels: Panel[] = [];
  #editor: ToyEditor | undefined;
  #dotPicture: DotPicture | undefined;
  /** The compared scene's result, if there is one, and then the widget's own. */
  #results: Watched[] = [];
  #probeAt: Point | undefined;
  #target = boundsOf([]);
  #bounds: Bounds | undefined;
  #connectedBefore = false;
  #brokenLink = false;
  #failed = false;

  #model: Model | undefined;

  protected loadEngine = loadSampler;

  /** A trained or distilled network to sample from. It has no attribute. */
  get model(): Model | undefined {
    return this.#model;
  }

  set model(model: Model | undefined) {
    this.#model = model;
    this.invalidate();
  }

  #examples(role: "prompt" | "negative"): string[] {
    const toy = this.state.read("toy") ?? "castle";
    if (toy === "castle") {
      return role === "prompt" ? ["castle", "forest", "castle AND clear"] : ["", "fog", "castle", "castle, fog"];
    }
    return ["", ...new Set(toy.clusters.flatMap(({ tags }) => tags).map(this.#naming.prompt))].slice(0, 9);
  }

  /** Only the castle toy's points stand for pictures. */
  get #showsPictures(): boolean {
    return this.has("picture") && (this.state.read("toy") ?? this.#model?.toy ?? "castle") === "castle";
  }

  protected override layout(): string {
    return JSON.stringify([
      this.state.read("controls"),
      this.state.read("letter"),
      this.hasAttribute("compare"),
      this.#showsPictures,
    ]);
  }

  protected build(): Child[] {
    const { ui, common } = this;
    const naming = new Naming(this.language, () => this.state.read("toy") ?? this.#model?.toy);
    const context: Context = { ui, naming, state: this.state, changes: this.changes, repaint: () => this.repaint() };
    const when = (control: Control, make: () => Child) => this.has(control) && make();
    const prompt = (role: "prompt" | "negative") =>
      when(role, () =>
        promptField(ui, common, {
          role,
          examples: () => this.#examples(role),
          shown: naming.prompt,
          typed: true,
        }),
      );
    const [problem, cases] = this.has("problem") ? problemControls(context) : [];
    const probing = () => this.hasAttribute("probe");
    const probe = when("probe", () => ui.button(naming.text.probe, () => this.#toggleProbe(), probing));
    const own = new Panel(naming);
    own.plot.append(this.#probe.element);
    ui.when(probing, this.#probe.element);
    const editor = this.has("edit") ? new ToyEditor(context, own.plot) : undefined;
    this.#editor = editor;
    this.#dotPicture = this.#showsPictures
      ? new DotPicture(own.plot, naming, { point: (point) => this.state.write({ point }), repaint: context.repaint })
      : undefined;
    this.#naming = naming;
    this.#panels = this.hasAttribute("compare") ? [new Panel(naming), own] : [own];
    this.#results = [];
    this.#chart.ariaLabel = naming.text.sweep;

    const sliders = [
      when("scale", () => ui.slider("scale", { label: common.scale(this.state.read("letter").slice(0, 8)) })),
      when("play", () => this.#player.controls(ui, common, () => this.#results.at(-1))),
    ];
    const rest = [
      when("sweep", () => this.#chart),
      (problem || probe) && h("div", "row", problem, probe),
      cases,
      this.#note,
      prompt("prompt"),
      prompt("negative"),
      when("rule", () => ruleControls(context)),
      when("remedies", () => remedyControls(ui, common, "mixture")),
      this.#editor?.element,
      when("sampler", () => samplerControls(context)),
      when("share", () =>
        sharingControls(context, {
          widget: this,
          canvas: own.canvas,
          failed: () => this.#failed,
          result: () => {
            this.finish();
            return this.#results.at(-1);
          },
        }),
      ),
    ];
    const written = when("formula", () => this.#formula);
    const pointed = this.#dotPicture?.element;
    if (this.#panels.length > 1)
      return [
        pair(this.#panels, "caption", "plot", "readout"),
        axesKey(ui, naming),
        ...sliders,
        pointed,
        written,
        ...rest,
      ];
    // Where the page has fixed the arrows in place, the figure is about them and not about the dots.
    ui.when(() => !probing() || this.has("probe"), own.readout);
    const view = h("div", "view", own.plot, editor && ui.when(() => editor.open, own.tally));
    // The sandbox's sliders stay with its plot while the many other controls scroll by.
    const columns = editor
      ? [h("div", "stack", view, ...sliders), h("div", "stack", pointed, written, own.readout, ...rest)]
      : [view, h("div", "stack", pointed, ...sliders, own.readout, written, ...rest)];
    return [h("div", editor ? "columns long" : "columns", ...columns)];
  }

  #toggleProbe(): void {
    // At the last step the noise, and with it every arrow, has all but vanished.
    const on = !this.hasAttribute("probe");
    this.#player.stop();
    this.state.write({ probe: on ? [-0.6, 0.3] : null, progress: on ? 0.7 : null });
  }

  protected override connect(signal: AbortSignal): void {
    const follow = (onLoad: boolean) => {
      this.#brokenLink = this.has("share") && !openLink(this, this.changes, onLoad);
      this.invalidate();
    };
    addEventListener("hashchange", () => follow(false), { signal });
    if (!this.#connectedBefore) follow(true);
    this.#connectedBefore = true;
  }

  protected override rest(): void {
    this.#player.stop();
  }

  protected *update(engine: SamplerEngine): Job {
    const view = this.state.values();
    const scene: Scene = { ...sceneIn(view), ...(this.#model && { model: this.#model }) };
    const { progress, probe } = view;
    const watch = { progress, probe, trails: this.has("play") && progress < 1 ? TRAILS : 0 };
    const scenes = view.compare ? [overridden(scene, view.compare), scene] : [scene];
    const take = (results: Watched[]) => {
      this.#results = results;
      this.#failed = false;
      this.#probeAt = probe as Point | undefined;
      this.#target = boundsOf(results, this.#probeAt);
    };
    const results = yield* this.#pacer.sample(engine, scenes, watch, (few) => {
      take(few);
      this.glimpse();
    });
    take(results);
    this.#showFigures(progress);
    this.#dotPicture?.show(engine, results.at(-1) as Watched, view.point);
    const [detail, compare] = results.map(({ sample }) => statisticsOf(sample)).reverse();
    this.publish({ ...detail, ...(compare && { compare }) }, summaryOf(this.#panels));
    if (!this.has("sweep")) return;
    yield* this.#sweep.measure(engine, scene);
    this.repaint();
  }

  #showFigures(progress: number): void {
    const naming = this.#naming;
    const { text, common } = naming;
    const own = this.#results.at(-1) as Watched;
    this.#results.forEach((result, index) => {
      const panel = this.#panels[index];
      if (!panel) return;
      panel.show(result, naming, { calls: this.has("calls") });
      if (this.#results.length > 1) patch(panel.caption, ...captionOf(result, naming));
    });
    patch(this.#formula, ...formula(own, common, naming.prompt));
    const notes = [
      this.#brokenLink && text.brokenLink,
      own.perpNeg !== undefined && this.has("formula") && common.perpendicular,
      (this.hasAttribute("interval") || this.hasAttribute("apg")) && this.has("formula") && common.remedyNote,
      this.#probeAt && text.probeNote,
      progress < 1 && text.noiseNote(short(own.sigma, 3)),
    ];
    setText(this.#note, notes.filter(Boolean).join(" "));
    this.ui.sync();
  }

  /** The clusters stay on show and in reach, since mending them is often the way out. */
  protected override failed(): void {
    this.#failed = true;
    this.#results = [];
    this.#probeAt = undefined;
    this.#target = boundsOf([this.#bareToy()]);
    setText(this.#note, "");
    this.ui.sync();
    this.repaint();
  }

  #bareToy(): Drawn {
    return withoutPoints(clustersIn(this.state.read("toy") ?? (this.#model?.toy as CheckedToy | undefined)));
  }

  protected override paint(): void {
    const result = this.#results.at(-1);
    const own = result ?? (this.#failed && this.#bareToy());
    if (!own) return;
    // A view that moved under a dragged knob would carry the knob away.
    const held = (this.#probe.dragging || this.#editor?.dragging || this.#dotPicture?.dragging) && this.#bounds;
    const bounds = held || this.#camera.follow(this.#target, prefersStillness());
    this.#bounds = bounds;
    const probe = this.#probeAt;
    const surfaces = this.#panels.map(({ canvas }) => this.surface(canvas));
    const frames = surfaces.map((surface, i) =>
      drawPlane(surface, bounds, this.#results[i] ?? own, this.#naming, {
        probe,
        knobs: this.#editor?.open,
      }),
    );
    const frame = frames.at(-1);
    if (probe && frame) {
      this.#probe.place(
        frame,
        probe,
        this.common.movable(this.#naming.text.probe, probe.map((at) => fixed(at, 2)).join(", ")),
      );
    }
    if (frame && result) this.#dotPicture?.draw(surfaces.at(-1) as Surface, frame);
    if (frame) this.#editor?.place(frame);
    if (result && this.has("sweep")) this.#sweep.draw(this.surface(this.#chart), result, this.#naming);
    if (this.#camera.moving && !held) this.repaint();
  }
}

function captionOf({ prompt, negative, perpNeg, scale }: Watched, naming: Naming): Child[] {
  const parts = prompt.map(({ words, weight }) => naming.prompt(words) + (weight === 1 ? "" : `:${weight}`));
  const { none } = naming.common;
  return [
    h("b", "positive", parts.join(" AND ") || none),
    perpNeg !== undefined && h("b", {}, " · Perp\u2011Neg"),
    ` · w\u00a0=\u00a0${short(scale)} `,
    h("span", negative.words ? "negative" : "empty", naming.common.against(naming.prompt(negative.words) || none)),
  ];
}

define("guidance-plane", PlaneWidget);
