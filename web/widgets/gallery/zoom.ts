import { showPicture } from "../../plot/image";
import { percent } from "../../text/numbers";
import { button, h, patch } from "../base/dom";
import type { Cell } from "./sheet";
import type { Wording } from "./wording";

/** The second tap of a double tap falls on what the first one opened. */
const DOUBLE_TAP_MS = 400;

/** One picture, enlarged over the others. It follows its cell as the settings change. */
export class Zoom {
  readonly #canvas = h("canvas", "image");
  readonly #about = h("div", "result");
  readonly #closer: HTMLButtonElement;
  readonly element: HTMLElement;
  #cell: Cell | undefined;
  #openedAt = 0;

  constructor(private readonly wording: Wording) {
    this.#closer = button(wording.text.close, () => {});
    const click = ({ timeStamp, detail }: MouseEvent) =>
      (detail === 0 || timeStamp - this.#openedAt > DOUBLE_TAP_MS) && this.close();
    const keydown = (event: KeyboardEvent) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      this.close();
    };
    const side = h("div", "stack", this.#about, this.#closer);
    this.element = h("div", { class: "zoom", hidden: true, click, keydown }, this.#canvas, side);
  }

  readonly open = (cell: Cell): void => {
    if (!cell.exhibit) return;
    this.#cell = cell;
    this.#openedAt = performance.now();
    this.element.hidden = false;
    this.element.style.setProperty("--at", `${cell.element.offsetTop + cell.element.offsetHeight / 2}px`);
    this.follow();
    this.#closer.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest" });
  };

  close(): void {
    if (this.element.matches(":focus-within")) this.#cell?.element.focus({ preventScroll: true });
    this.element.hidden = true;
    this.#cell = undefined;
  }

  follow(): void {
    const cell = this.#cell;
    if (!cell?.exhibit) return;
    const { exhibit, isStale, seed, caption } = cell;
    const { wording } = this;
    const fault = wording.faultOf(exhibit);
    this.element.classList.toggle("stale", isStale);
    if (isStale) return;
    showPicture(this.#canvas, exhibit.picture);
    patch(
      this.#about,
      h("p", "caption", caption),
      h("p", {}, wording.describe(exhibit, seed)),
      fault && h("p", fault.colour, fault.why),
      h("p", "note", `${wording.common.clipped} ${percent(exhibit.picture.clipped)}`),
    );
  }
}
