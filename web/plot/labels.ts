import { clamp, type Frame, type Point } from "./frame";
import type { Colour } from "./palette";
import type { Lettering, Surface } from "./surface";

const LINE_HEIGHT = 14;

/** Places labels inside a frame so that none covers another. Earlier ones get the better places. */
export class Labels {
  readonly #taken: { x: number; y: number; width: number; height: number }[] = [];

  constructor(
    private readonly surface: Surface,
    private readonly frame: Frame,
  ) {}

  sizeOf(lines: string[], lettering: Lettering): Point {
    return [Math.max(...lines.map((line) => this.surface.measure(line, lettering))) + 4, lines.length * LINE_HEIGHT];
  }

  /** Keeps labels off a square around a point. */
  reserve([x, y]: Point, side: number): void {
    this.#taken.push({ x, y, width: side, height: side });
  }

  /** Centres the lines on the first of these places that is free and suits, and tells whether one did. */
  add(
    lines: string[],
    places: Point[],
    colour: Colour,
    lettering: Lettering & { ground?: Colour; suits?: (place: Point) => boolean } = {},
  ): boolean {
    const { left, right, top, bottom } = this.frame;
    const [width, height] = this.sizeOf(lines, lettering);
    for (const place of places) {
      const x = clamp(place[0], [left + width / 2, right - width / 2]);
      const y = clamp(place[1], [top + height / 2, bottom - height / 2]);
      const collides = this.#taken.some(
        (box) => Math.abs(box.x - x) < (box.width + width) / 2 && Math.abs(box.y - y) < (box.height + height) / 2,
      );
      if (collides || lettering.suits?.([x, y]) === false) continue;
      this.#taken.push({ x, y, width, height });
      this.surface.pill([x, y], [width, height + 1], lettering.ground ?? "paper", 0.72);
      lines.forEach((line, i) => {
        const at: Point = [x, y + (i + 0.5) * LINE_HEIGHT - height / 2];
        this.surface.text(line, at, colour, lettering);
      });
      return true;
    }
    return false;
  }
}

/** Places above, below and beside a point. */
export function around([x, y]: Point): Point[] {
  return [-13, 13, -27, 27].flatMap((dy) => [0, 34, -34].map((dx): Point => [x + dx, y + dy]));
}
