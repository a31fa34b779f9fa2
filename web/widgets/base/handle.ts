import type { Frame, Point } from "../../plot/frame";
import type { Colour } from "../../plot/palette";
import { h } from "./dom";

const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

function hundredths([x, y]: Point): Point {
  return [Math.round(x * 100) / 100, Math.round(y * 100) / 100];
}

/**
 * A knob over a canvas, moved by pointer or arrow keys. Only the knob holds on to a finger, so the page still
 * scrolls under the rest of the plot.
 */
export class Handle {
  readonly element: HTMLButtonElement;
  dragging = false;
  #frame: Frame | undefined;
  #at: Point = [0, 0];

  /** With `sideways`, the up and down keys move it right and left, as on a slider. */
  constructor(colour: Colour, move: (to: Point) => void, sideways = false) {
    const moveTo = (to: Point) => {
      this.#at = hundredths(to);
      move(this.#at);
    };
    this.element = h("button", {
      type: "button",
      class: `handle ${colour}`,
      pointerdown: (event: PointerEvent) => {
        this.element.setPointerCapture(event.pointerId);
        this.dragging = true;
      },
      pointermove: (event: PointerEvent) => {
        const box = this.element.parentElement?.getBoundingClientRect();
        if (!this.dragging || !box || !this.#frame) return;
        moveTo(this.#frame.value([event.clientX - box.left, event.clientY - box.top]));
      },
      lostpointercapture: () => {
        this.dragging = false;
      },
      keydown: (event: KeyboardEvent) => {
        const arrow = ARROWS[event.key];
        if (!arrow || !this.#frame) return;
        event.preventDefault();
        const step = event.shiftKey ? 0.25 : 0.05;
        const [dx, dy] = sideways ? [arrow[0] + arrow[1], 0] : arrow;
        moveTo(this.#frame.value(this.#frame.pixel([this.#at[0] + dx * step, this.#at[1] + dy * step])));
      },
    });
    this.element.hidden = true;
  }

  place(frame: Frame, at: Point, label: string): void {
    this.#frame = frame;
    this.#at = at;
    const [x, y] = frame.inside(frame.pixel(at));
    this.element.hidden = false;
    this.element.style.translate = `${x}px ${y}px`;
    this.element.setAttribute("aria-label", label);
  }
}
