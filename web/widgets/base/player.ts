import type { Attribute } from "../../attributes/table";
import type { Moment } from "../../engine/work";
import { clamp } from "../../plot/frame";
import type { Controls } from "./controls";
import { h, prefersStillness } from "./dom";
import type { Common } from "./prompts";
import type { Binding } from "./state";

const DURATION_MS = 4000;
/** With reduced motion, a few stills replace the film. */
const STILLS = 5;

/** Plays and scrubs a progress value from noise (0) to samples (1). */
export class Player {
  #frame = 0;

  constructor(
    private readonly progress: Binding<number>,
    private readonly changed: () => void,
    /** Above 1, the early steps get less of the slider's length and of the film's time. */
    private readonly haste = 1,
  ) {}

  get #position(): number {
    return Number((this.progress.get() ** this.haste).toFixed(3));
  }

  #goTo(position: number): void {
    this.progress.set(Number((position ** (1 / this.haste)).toFixed(3)));
  }

  stop(): void {
    if (!this.#frame) return;
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.changed();
  }

  #play(): void {
    const from = this.#position < 1 ? this.#position : 0;
    const start = performance.now();
    const tick = () => {
      const reached = clamp(from + (performance.now() - start) / DURATION_MS, [0, 1]);
      const marks = prefersStillness() ? STILLS : 1000;
      this.#frame = reached < 1 ? requestAnimationFrame(tick) : 0;
      this.#goTo(Math.floor(reached * marks) / marks);
    };
    tick();
    this.changed();
  }

  controls(ui: Controls, text: Common, reached: () => Pick<Moment, "step" | "steps"> | undefined): HTMLElement {
    const button = ui.button(
      () => (this.#frame ? text.pause : text.play),
      () => (this.#frame ? this.stop() : this.#play()),
    );
    const scrubbed = {
      get: () => this.#position,
      set: (value: number) => {
        this.stop();
        this.#goTo(value);
      },
    };
    // The step is the engine's, so that it is the one in the read-out.
    const display = () => {
      const moment = reached();
      return moment ? text.step(moment.step, moment.steps) : "…";
    };
    const slider = ui.sliderFor(ui.state.table.progress as Attribute, scrubbed, { colour: "muted", display });
    slider.firstChild?.replaceWith(h("span", "row", button));
    button.style.minWidth = "84px";
    return slider;
  }
}
