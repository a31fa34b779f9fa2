import { short } from "../text/numbers";
import { type Frame, ticks } from "./frame";
import type { Surface } from "./surface";

export interface Axis {
  title?: string;
  format?: (value: number) => string;
}

/** Grid lines, tick values and titles, for the axes that are given. */
export function drawAxes(surface: Surface, frame: Frame, axes: { x?: Axis; y?: Axis }): void {
  const { left, right, top, bottom } = frame;
  const small = { size: 11 };
  if (axes.x) {
    for (const value of ticks(frame.bounds.x, Math.max(4, (right - left) / 48))) {
      const x = frame.x(value);
      surface.rectangle([x - 0.5, top], [x + 0.5, bottom], "line", 0.45);
      surface.text((axes.x.format ?? short)(value), [x, bottom + 10], "muted", small);
    }
    if (axes.x.title) surface.text(axes.x.title, [(left + right) / 2, bottom + 26], "muted");
  }
  if (axes.y) {
    for (const value of ticks(frame.bounds.y, Math.max(Math.min(6, (bottom - top) / 20), (bottom - top) / 32))) {
      const y = frame.y(value);
      surface.rectangle([left, y - 0.5], [right, y + 0.5], "line", 0.45);
      surface.text((axes.y.format ?? short)(value), [left - 4, y], "muted", { ...small, align: "right" });
    }
    if (axes.y.title) surface.text(axes.y.title, [8, (top + bottom) / 2], "muted", { upright: true });
  }
}
