import { drawAxes } from "../../plot/axes";
import { type Bounds, clamp, Frame, type Point } from "../../plot/frame";
import { Labels } from "../../plot/labels";
import type { Surface } from "../../plot/surface";
import type { line } from "../../text/en/line";
import { short } from "../../text/numbers";

export interface Pixel {
  base: number;
  positive: number;
  result: number;
  slot: "empty" | "negative";
}

/** Each has a lane of its own, so that two equal values can still be dragged apart. */
export const LANES = { base: 0.34, positive: 0.6, result: 0.86 };

/** The grey that a screen shows for a pixel value. */
export function grey(value: number): string {
  return `hsl(0 0% ${50 + 50 * clamp(value, [-1, 1])}%)`;
}

export function drawLine(surface: Surface, bounds: Bounds, pixel: Pixel, text: typeof line, resultName: string): Frame {
  const frame = new Frame(bounds, surface, { left: 10, right: 10, top: 2, bottom: 20 });
  const [black, white] = [frame.x(-1), frame.x(1)];
  surface.rectangle([frame.left, frame.top], [frame.right, frame.bottom], "panel");
  surface.rectangle([black, frame.top], [white, frame.bottom], "paper");
  drawAxes(surface, frame, { x: {} });

  const ramp = surface.context.createLinearGradient(black, 0, white, 0);
  ramp.addColorStop(0, grey(-1));
  ramp.addColorStop(1, grey(1));
  Object.assign(surface.context, { fillStyle: ramp, globalAlpha: 1 });
  surface.context.fillRect(frame.left, frame.bottom - 12, frame.right - frame.left, 12);
  surface.outline([frame.left, frame.bottom - 12], [frame.right, frame.bottom], "muted");
  surface.outline([black, frame.top], [white, frame.bottom], "muted", { alpha: 0.7 });

  surface.within(frame, () => {
    const start = frame.x(pixel.base);
    const labels = new Labels(surface, frame);
    const marks = [
      [pixel.result, LANES.result, "guided", resultName],
      [pixel.positive, LANES.positive, "positive", text.positive[pixel.slot]],
      [pixel.base, LANES.base, pixel.slot, text.base[pixel.slot]],
    ] as const;
    surface.line([frame.pixel([pixel.base, LANES.result]), [start, frame.bottom - 12]], pixel.slot, { dash: [2, 4] });
    for (const [value, lane, colour] of marks.slice(0, 2)) {
      const [x, y] = frame.pixel([value, lane]);
      surface.line(
        [
          [x, y],
          [x, frame.bottom - 12],
        ],
        colour,
        { dash: [2, 4] },
      );
      surface.arrow([start, y], [x, y], colour, { width: 3 });
    }
    for (const [value, lane, colour, name] of marks) {
      const label = `${name} ${short(value, 4)}`;
      const [x, y] = frame.pixel([value, lane]);
      const reach = surface.measure(label, { bold: true }) / 2 + 16;
      const [right, left] = [Math.max(x, start) + reach, Math.min(x, start) - reach];
      const side = (value >= pixel.base && colour !== pixel.slot ? [right, left] : [left, right]).find(
        (centre) => centre - reach + 16 > frame.left && centre + reach - 16 < frame.right,
      );
      const beside = side !== undefined && Math.abs(side - x) < 1.5 * reach;
      labels.add([label], [beside ? [side, y] : ([x, y - 13] as Point)], colour, { bold: true });
    }
    labels.add([text.valid], [[frame.x(0), frame.bottom - 21]], "muted", { size: 11 });
  });
  return frame;
}
