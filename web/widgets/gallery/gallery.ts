import { overridden, sceneIn } from "../../attributes/scene";
import { type TableOf, WIDGETS } from "../../attributes/widgets";
import type { GalleryEngine, GalleryWatch, Showing } from "../../engine/gallery";
import type { Job } from "../../engine/job";
import { loadWardrobe } from "../../engine/pretrained";
import { REMEDY_NAMES } from "../../engine/remedies";
import type { Scene } from "../../engine/scene";
import { type Child, download, fill, h, setText } from "../base/dom";
import { remedyControls } from "../base/remedies";
import { type Definition, define, Widget } from "../base/widget";
import css from "./gallery.css";
import { poster } from "./poster";
import { Sheet } from "./sheet";
import { TradeOff } from "./trade-off";
import { wordField } from "./word-chips";
import { Wording } from "./wording";
import { Zoom } from "./zoom";

const TABLE_SCALES = [1, 3, 7, 15];
const SCENES_REMEMBERED = 48;
/** What a kept scene holds on to. The seeds stay shared. */
const KEPT = ["prompt", "negative", "scale", "perpNeg", "sampler", ...REMEDY_NAMES] as const;

function figuresOf({ scene, showing }: Sheet): object {
  const { match, variety, clipped, calls } = showing as Showing;
  return { scale: scene.scale, match, variety, clipped, calls };
}

/** <guidance-gallery>: many seeds of a real network under one scale, and what a judge makes of them. */
export class GalleryWidget extends Widget<TableOf<"gallery">, GalleryEngine> {
  static override definition: Definition = { attributes: WIDGETS.gallery, css };

  readonly #tradeOff = new TradeOff();
  readonly #chart = h("canvas", { class: "chart result", role: "img", part: "plot" });
  /** The newest last. */
  readonly #finished = new Map<string, Showing>();
  #wording = new Wording(this.language, this.common, this.ui.labels, false);
  #zoom = new Zoom(this.#wording);
  /** For the compared scene, if there is one, and then the widget's own: a sheet for each scale shown. */
  #sheets: Sheet[][] = [];
  #wantsSaving = false;
  #isRefused = false;

  protected loadEngine = loadWardrobe;

  protected override connect(signal: AbortSignal): void {
    // A phrase of the page speaks of all the pictures.
    addEventListener("click", (event) => event.composedPath().includes(this) || this.#zoom.close(), { signal });
  }

  get #isTable(): boolean {
    return this.state.read("scales").length > 0;
  }

  protected build(): Child[] {
    const { ui, common, state } = this;
    const wording = new Wording(this.language, common, ui.labels, this.has("judge"));
    const { text } = wording;
    const hasChart = this.has("chart");
    this.#wording = wording;
    this.#zoom = new Zoom(wording);
    this.#chart.ariaLabel = text.chart;
    const [wall, figures, note] = [h("div"), h("div"), h("p", "note")];
    let shape = "";
    ui.watch(() => {
      const now = [state.read("count"), state.read("scales").length, state.isSet("compare")].join();
      if (now !== shape) this.#hangSheets(wall, figures);
      shape = now;
      if (this.changes.any) this.#dropPoster();
      const hasNegative = this.has("negative") || state.isSet("negative");
      const sentences = [hasChart && text.chartNote, text.few(state.read("count")), hasNegative && text.negativeNote];
      setText(note, sentences.filter(Boolean).join(" "));
    });
    const wordsIn = (prompt: string) => this.engine?.wordsIn(prompt) ?? prompt.split(", ");
    const buttons = this.#buttons(wall);
    const columns = [
      hasChart && h("div", "stack", this.#chart, note),
      ...(["prompt", "negative"] as const).map((role) => this.has(role) && wordField(ui, wording, role, wordsIn)),
    ];
    return [
      wall,
      this.has("scale") && ui.when(() => !this.#isTable, ui.slider("scale")),
      this.has("judge") && figures,
      columns.some(Boolean) && h("div", "columns", ...columns),
      this.has("remedies") && remedyControls(ui, common, "wardrobe"),
      buttons.some(Boolean) && h("div", "chips", ...buttons),
      this.has("judge") && !hasChart && note,
    ];
  }

  /** A lone sheet needs no caption, and its figures stand under the slider. */
  #hangSheets(wall: HTMLElement, figures: HTMLElement): void {
    const { state } = this;
    const isJudged = this.has("judge");
    const sheet = () => new Sheet(state.read("count"), this.#wording, this.#zoom.open);
    const side = () => (this.#isTable ? state.read("scales").map(sheet) : [sheet()]);
    this.#sheets = state.isSet("compare") ? [side(), side()] : [side()];
    const all = this.#sheets.flat();
    const lone = all.length === 1 && !this.#isTable && all[0];
    const captioned = (each: Sheet) => h("div", "sheet", each.caption, isJudged && each.figures, each.grid);
    this.#zoom.close();
    wall.className = `sheets ${lone ? "alone" : this.#isTable ? "table" : "pair"}`;
    fill(wall, ...(lone ? [lone.grid, h("slot", { name: "poster" })] : all.map(captioned)), this.#zoom.element);
    fill(figures, lone ? lone.figures : undefined);
    figures.hidden = !lone;
  }

  /** A lesson's pictures for the widget's first settings, which stand in until it has drawn them itself. */
  #dropPoster(): void {
    this.querySelector("[slot=poster]")?.remove();
  }

  #buttons(wall: HTMLElement): Child[] {
    const { ui, common, state } = this;
    const { text } = this.#wording;
    const kept = () => Object.fromEntries(KEPT.map((name) => [name, state.read(name) ?? null]));
    const nextSeeds = () => state.set("seed", (state.read("seed") + state.read("count")) % 2 ** 32);
    const view = (label: string, name: "compare" | "scales", isOn: () => boolean, on: () => unknown) => {
      const press = () => {
        state.write({ compare: null, scales: null, [name]: isOn() ? null : on() });
        ui.sync();
        wall.scrollIntoView({ block: "nearest" });
      };
      return ui.button(label, press, isOn);
    };
    return [
      this.has("seed") && ui.button(common.reroll, nextSeeds),
      this.has("compare") && view(text.keep, "compare", () => state.isSet("compare"), kept),
      this.has("table") &&
        view(
          text.table,
          "scales",
          () => this.#isTable,
          () => TABLE_SCALES,
        ),
      this.has("save") && ui.button(common.savePng, () => this.#save()),
    ];
  }

  /** Pictures that are still on their way are waited for. */
  #save(): void {
    if (this.#isRefused) return;
    const sheets = this.#sheets.flat();
    this.#wantsSaving = sheets.some(({ showing }) => !showing);
    if (this.#wantsSaving) return;
    poster(sheets, this.#wording).toBlob((blob) => blob && download("guidance-gallery.png", blob));
  }

  protected *update(engine: GalleryEngine): Job {
    const values = this.state.values();
    this.#isRefused = false;
    const { scales, compare, count } = values;
    const own = sceneIn(values);
    const other = compare && overridden(own, { ...compare, count: null });
    if (other) engine.validate(other);
    const scenes = other ? [{ ...other, count }, own] : [own];
    for (const [side, scene] of scenes.entries()) {
      for (const [row, sheet] of (this.#sheets[side] ?? []).entries()) {
        const shown = { ...scene, scale: scales[row] ?? scene.scale ?? 1 };
        const { seed = 0 } = scene;
        const seeds = seed === own.seed ? "" : ` · ${this.#wording.text.seeds(seed, seed + count - 1)}`;
        sheet.expect(shown, this.#wording.caption(shown) + seeds);
      }
    }
    this.#zoom.follow();
    const [owns = [], others] = [...this.#sheets].reverse();
    for (const sheet of [...owns, ...(others ?? [])]) yield* this.#complete(engine, sheet);

    this.#dropPoster();
    for (const { scene, showing } of owns) this.#tradeOff.note(scene, showing as Showing);
    const detail = (sheets: Sheet[]) => ({
      ...figuresOf(sheets.at(-1) as Sheet),
      ...(scales.length > 0 && { rows: sheets.map(figuresOf) }),
    });
    const summary = this.#sheets.flat().map((sheet) => sheet.summary);
    this.publish({ ...detail(owns), ...(others && { compare: detail(others) }) }, summary.join("; "));
    if (this.#wantsSaving) this.#save();

    for (const scale of this.has("chart") ? this.#tradeOff.missing : []) {
      this.giveWay();
      this.#tradeOff.note({ ...own, scale }, yield* this.#sample(engine, { ...own, scale }));
      this.repaint();
    }
  }

  *#complete(engine: GalleryEngine, sheet: Sheet): Job {
    const onExhibit: GalleryWatch["onExhibit"] = (index, exhibit) => {
      sheet.hang(index, exhibit);
      this.#zoom.follow();
      this.giveWay();
    };
    sheet.finish(yield* this.#sample(engine, sheet.scene, { first: sheet.next, onExhibit }));
    this.#zoom.follow();
  }

  *#sample(engine: GalleryEngine, scene: Scene, watch?: GalleryWatch): Job<Showing> {
    const key = JSON.stringify(Object.entries(scene).sort());
    const showing = this.#finished.get(key) ?? (yield* engine.watchGallery(scene, watch));
    this.#finished.delete(key);
    this.#finished.set(key, showing);
    for (const old of [...this.#finished.keys()].slice(0, -SCENES_REMEMBERED)) this.#finished.delete(old);
    return showing;
  }

  protected override failed(): void {
    this.#wantsSaving = false;
    this.#isRefused = true;
    for (const sheet of this.#sheets.flat()) sheet.expect({}, "\u00a0");
  }

  protected override paint(): void {
    const [[own] = [], [other] = []] = [...this.#sheets].reverse();
    if (!this.has("chart") || !own?.showing) return;
    const marked = this.#isTable ? {} : { scale: own.scene.scale, kept: other?.showing };
    this.#tradeOff.draw(this.surface(this.#chart), marked, this.#wording);
  }
}

define("guidance-gallery", GalleryWidget);
