import type { Frame, Point } from "../../plot/frame";
import type { Colour } from "../../plot/palette";
import { h } from "./dom";

const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export function hundredths([x, y]: Point): Point {
  return [Math.round(x * 100) / 100, Math.round(y * 100) / 100];
}

const handles = new WeakMap<Element, Handle>();

/** Knobs are wider than they look, so of several under a finger the nearest is meant, and not the topmost. */
function nearest(touched: Element, { clientX, clientY }: PointerEvent): Handle | undefined {
  const distance = (knob: Element) => {
    const { x, y, width, height } = knob.getBoundingClientRect();
    return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
  };
  const knobs = [...(touched.parentElement?.querySelectorAll(".handle:not([hidden])") ?? [])];
  return handles.get(knobs.reduce((best, knob) => (distance(knob) < distance(best) - 0.01 ? knob : best), touched));
}

/**
 * A knob over a canvas, moved by pointer or arrow keys. Only the knob holds on to a finger, so the page still
 * scrolls under the rest of the plot. Tab reaches it before it has been placed, which brings its plot into view.
 */
export class Handle {
  readonly element: HTMLButtonElement;
  #frame: Frame | undefined;
  #at: Point = [0, 0];
  /** Where the pointer and the knob began, and how much the page magnifies the plot. */
  #drag: { pointer: Point; knob: Point; zoom: number } | undefined;

  /** With `sideways`, the up and down keys move it right and left, as on a slider. */
  constructor(colour: Colour, move: (to: Point) => void, sideways = false) {
    const moveTo = (pixel: Point) => {
      this.#at = hundredths((this.#frame as Frame).value(pixel));
      move(this.#at);
    };
    this.element = h("button", {
      type: "button",
      class: `handle ${colour}`,
      tabindex: 0,
      "aria-label": "…",
      pointerdown: (event: PointerEvent) => {
        const meant = nearest(this.element, event) ?? this;
        meant.#grab(event);
      },
      // The focus has gone to the knob that was meant.
      mousedown: (event: Event) => event.preventDefault(),
      pointermove: ({ clientX, clientY }: PointerEvent) => {
        if (!this.#drag) return;
        const { pointer, knob, zoom } = this.#drag;
        moveTo([knob[0] + (clientX - pointer[0]) / zoom, knob[1] + (clientY - pointer[1]) / zoom]);
      },
      lostpointercapture: () => {
        this.#drag = undefined;
      },
      keydown: (event: KeyboardEvent) => {
        const arrow = ARROWS[event.key];
        if (!arrow || !this.#frame) return;
        event.preventDefault();
        const step = event.shiftKey ? 0.25 : 0.05;
        const [dx, dy] = sideways ? [arrow[0] + arrow[1], 0] : arrow;
        moveTo(this.#frame.pixel([this.#at[0] + dx * step, this.#at[1] + dy * step]));
      },
    });
    handles.set(this.element, this);
  }

  set colour(colour: Colour) {
    this.element.className = `handle ${colour}${this.#frame ? " placed" : ""}`;
  }

  get dragging(): boolean {
    return this.#drag !== undefined;
  }

  place(frame: Frame, at: Point, label: string): void {
    this.#frame = frame;
    this.#at = at;
    const [x, y] = frame.inside(frame.pixel(at));
    this.element.classList.add("placed");
    this.element.style.translate = `${x}px ${y}px`;
    this.element.setAttribute("aria-label", label);
  }

  #grab({ pointerId, clientX, clientY, button }: PointerEvent): void {
    const { element } = this;
    if (!this.#frame || button !== 0) return;
    const zoom = element.getBoundingClientRect().width / element.offsetWidth;
    this.#drag = { pointer: [clientX, clientY], knob: this.#frame.inside(this.#frame.pixel(this.#at)), zoom };
    element.setPointerCapture(pointerId);
    element.focus({ preventScroll: true });
  }
}
