import type { Exhibit, Showing } from "../../engine/gallery";
import type { Scene } from "../../engine/scene";
import { showPicture } from "../../plot/image";
import { button, fill, h, patch, setText } from "../base/dom";
import type { Wording } from "./wording";

/** One seed's place in a sheet. It keeps its last picture, dimmed, until the new one is ready. */
export class Cell {
  readonly #canvas = h("canvas", { class: "image", part: "picture" });
  readonly #flag = h("span", "flag result");
  readonly element: HTMLButtonElement;
  exhibit: Exhibit | undefined;
  seed = 0;
  caption = "";

  constructor(
    private readonly wording: Wording,
    open: (cell: Cell) => void,
  ) {
    this.element = button(undefined, () => open(this), { class: "cell stale" });
    fill(this.element, this.#canvas, this.#flag);
  }

  get isStale(): boolean {
    return this.element.classList.contains("stale");
  }

  expect(seed: number, caption: string): void {
    this.seed = seed;
    this.caption = caption;
    this.element.classList.add("stale");
    this.element.ariaLabel = this.wording.text.drawing(seed);
  }

  show(exhibit: Exhibit): void {
    this.exhibit = exhibit;
    showPicture(this.#canvas, exhibit.picture);
    const fault = this.wording.faultOf(exhibit);
    this.element.className = `cell ${fault?.colour ?? ""}`;
    this.element.ariaLabel = [this.wording.describe(exhibit, this.seed), fault?.why].filter(Boolean).join(". ");
    patch(this.#flag, fault?.sign, fault && h("span", {}, ` ${fault.words}`));
  }
}

/** The pictures of one scene, with their caption and figures. */
export class Sheet {
  readonly cells: Cell[];
  readonly caption = h("p", "caption result");
  readonly figures = h("p", { class: "facts result", part: "readout" }, "\u00a0");
  readonly grid: HTMLElement;
  scene: Scene = {};
  /** Undefined until every picture of the scene is there. */
  showing: Showing | undefined;
  /** The picture that has waited longest, so that all of them move while a slider does. */
  next = 0;

  constructor(
    count: number,
    private readonly wording: Wording,
    open: (cell: Cell) => void,
  ) {
    this.cells = Array.from({ length: count }, () => new Cell(wording, open));
    this.grid = h("div", "grid", ...this.cells.map(({ element }) => element));
    this.grid.style.setProperty("--count", String(count));
  }

  expect(scene: Scene, caption: string): void {
    setText(this.caption, caption);
    if (JSON.stringify(scene) === JSON.stringify(this.scene)) return;
    this.scene = scene;
    this.showing = undefined;
    this.figures.classList.add("stale");
    for (const [i, cell] of this.cells.entries()) cell.expect(((scene.seed ?? 0) + i) % 2 ** 32, caption);
  }

  /** Its caption and figures, to be read out. */
  get summary(): string {
    return [this.caption, ...this.figures.children].map(({ textContent }) => textContent).join(", ");
  }

  hang(index: number, exhibit: Exhibit): void {
    this.cells[index]?.show(exhibit);
    this.next = (index + 1) % this.cells.length;
  }

  finish(showing: Showing): void {
    this.showing = showing;
    this.next = 0;
    for (const [i, exhibit] of showing.exhibits.entries()) {
      if (this.cells[i]?.isStale) this.cells[i].show(exhibit);
    }
    this.figures.classList.remove("stale");
    const facts = this.wording.figures(showing);
    patch(this.figures, ...facts.map(([name, value]) => h("span", {}, `${name} `, h("b", {}, value))));
  }
}
