import type { Bins } from "../../engine/work";
import { drawAxes } from "../../plot/axes";
import { Frame } from "../../plot/frame";
import type { Surface } from "../../plot/surface";

/** Wide enough for a badly burnt picture, and with edges at exactly ±1. */
export const BINS: Bins = { low: -3, high: 3, count: 60 };

export function drawHistogram(surface: Surface, densities: number[], title: string): void {
  // Square roots, so that thin tails show beside a tall peak.
  const heights = densities.map(Math.sqrt);
  const bounds = { x: [BINS.low, BINS.high], y: [0, 1.05 * Math.max(1, ...heights)] } as const;
  const frame = new Frame(bounds, surface, { left: 10, right: 10, top: 2, bottom: 34 });
  surface.rectangle([frame.left, frame.top], [frame.right, frame.bottom], "panel");
  surface.rectangle([frame.x(-1), frame.top], [frame.x(1), frame.bottom], "paper");
  drawAxes(surface, frame, { x: { title } });
  const width = (BINS.high - BINS.low) / BINS.count;
  heights.forEach((height, i) => {
    const left = BINS.low + i * width;
    const colour = Math.abs(left + width / 2) > 1 ? "warning" : "guided";
    surface.rectangle(frame.pixel([left, height]), frame.pixel([left + 0.85 * width, 0]), colour);
  });
  surface.outline([frame.x(-1), frame.top], [frame.x(1), frame.bottom], "muted");
}
