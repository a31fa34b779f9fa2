/** A redraw waits this long at most for a result that is on its way. */
const PATIENCE_MS = 250;

/** Keeps a widget to one drawing a frame, and lets a new result go before a mere redraw. */
export class Painter {
  #frame = 0;
  #justPainted = false;
  #resultDue = 0;

  constructor(private readonly paint: () => void) {}

  expectResult(): void {
    this.#resultDue = performance.now() + PATIENCE_MS;
  }

  soon(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.#justPainted || performance.now() < this.#resultDue) this.soon();
      else this.paint();
    });
  }

  now(): void {
    this.cancel();
    this.paint();
    this.#resultDue = 0;
    this.#justPainted = true;
    requestAnimationFrame(() => {
      this.#justPainted = false;
    });
  }

  cancel(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }
}
