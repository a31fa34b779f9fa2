import type { Bounds, Range } from "./frame";

const EASING_MS = 110;

/** Bounds that glide towards a target. */
export class Camera {
  #now: Bounds | undefined;
  #lastTime = 0;
  /** Whether the last call left it short of its target. */
  moving = false;

  follow(target: Bounds, instantly: boolean): Bounds {
    const time = performance.now();
    const elapsed = this.moving ? time - this.#lastTime : 16;
    const remaining = instantly ? 0 : Math.exp(-elapsed / EASING_MS);
    this.#lastTime = time;
    this.moving = false;
    const ease = (from: Range, to: Range): Range => {
      const [low, high] = [(from[0] - to[0]) * remaining, (from[1] - to[1]) * remaining];
      if (Math.abs(low) + Math.abs(high) < 0.002 * (to[1] - to[0])) return to;
      this.moving = true;
      return [to[0] + low, to[1] + high];
    };
    const from = this.#now ?? target;
    this.#now = { x: ease(from.x, target.x), y: ease(from.y, target.y) };
    return this.#now;
  }
}
