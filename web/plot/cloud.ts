import type { Frame, Point } from "./frame";
import type { Surface } from "./surface";

/** More would only darken the same pixels. */
const MOST_DRAWN = 16_384;
/** A dot has a stamp for each of these positions within a pixel, along each axis. */
const PHASES = 2;
/** Two channels of a packed pixel, which one multiplication can blend together. */
const ALTERNATE = 0xff00ff;

export interface Cloud {
  points: Float32Array;
  dimension: number;
  /** Every point is drawn times this. */
  shrink: number;
  /** How strongly the dots show, from 0 to 1. */
  strength: number;
}

// Scratch space that every cloud on the page shares.
let scratch: ImageData | undefined;
const packedColours = new Map<string, number>();

/** Any CSS colour as one pixel of an ImageData. */
function packed(colour: string): number {
  let pixel = packedColours.get(colour);
  if (pixel === undefined) {
    const context = new OffscreenCanvas(1, 1).getContext("2d", {
      willReadFrequently: true,
    }) as OffscreenCanvasRenderingContext2D;
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    pixel = new Int32Array(context.getImageData(0, 0, 1, 1).data.buffer)[0] as number;
    packedColours.set(colour, pixel);
  }
  return pixel;
}

/** For each phase, four numbers a pixel: its offset, how much of 256 the ground keeps, and the ink's two halves. */
function stamps(radius: number, opacity: number, ink: number, width: number): Int32Array[] {
  const reach = Math.ceil(radius + 0.5);
  return Array.from({ length: PHASES * PHASES }, (_, phase) => {
    const [shiftX = 0, shiftY = 0] = [phase % PHASES, Math.floor(phase / PHASES)].map(
      (step) => (step + 0.5) / PHASES - 0.5,
    );
    const numbers: number[] = [];
    for (let y = -reach; y <= reach; y++) {
      for (let x = -reach; x <= reach; x++) {
        const cover = Math.min(1, radius + 0.5 - Math.sqrt((x - shiftX) ** 2 + (y - shiftY) ** 2));
        const share = Math.round(256 * cover * opacity);
        if (cover > 0.3)
          numbers.push(y * width + x, 256 - share, (ink & ALTERNATE) * share, ((ink >> 8) & ALTERNATE) * share);
      }
    }
    return Int32Array.from(numbers);
  });
}

function stamp(pixels: Int32Array, centre: number, shape: Int32Array): void {
  for (let k = 0; k < shape.length; k += 4) {
    const at = centre + (shape[k] as number);
    const kept = shape[k + 1] as number;
    const under = pixels[at] as number;
    const even = (Math.imul(under & ALTERNATE, kept) + (shape[k + 2] as number)) | 0;
    const odd = (Math.imul((under >> 8) & ALTERNATE, kept) + (shape[k + 3] as number)) | 0;
    pixels[at] = ((even >> 8) & ALTERNATE) | (odd & ~ALTERNATE);
  }
}

/**
 * Fills the frame with its ground, a lighter box, and soft dots. It is all done in pixels, because thousands of canvas
 * calls, or even one blended layer, take longer than a frame on a slow phone.
 */
export function drawCloud(surface: Surface, frame: Frame, cloud: Cloud, box: readonly [Point, Point]): void {
  const { points, dimension, shrink, strength } = cloud;
  const { ratio, palette } = surface;
  const [left, top] = [Math.round(frame.left * ratio), Math.round(frame.top * ratio)];
  const within = ([x, y]: Point): Point => [Math.round(x * ratio) - left, Math.round(y * ratio) - top];
  const [width, height] = within([frame.right, frame.bottom]);
  if (width < 1 || height < 1) return;
  if (scratch?.width !== width || scratch.height !== height) scratch = new ImageData(width, height);
  const pixels = new Int32Array(scratch.data.buffer).fill(packed(palette.panel));
  const [[boxLeft, boxTop], [boxRight, boxBottom]] = [within(box[0]), within(box[1])];
  const paper = packed(palette.paper);
  for (let row = boxTop; row < boxBottom; row++) pixels.fill(paper, row * width + boxLeft, row * width + boxRight);

  const count = Math.min(points.length / dimension, MOST_DRAWN);
  const radius = (count < 600 ? 2.2 : width < 400 * ratio ? 0.85 : 1.2) * ratio;
  const reach = Math.ceil(radius + 0.5);
  const shapes = stamps(radius, strength * (count < 3000 ? 0.7 : 0.45), packed(palette.guided), width);
  const [originX, originY] = [frame.x(0) * ratio - left, frame.y(0) * ratio - top];
  const [unitX, unitY] = [frame.unitX * ratio * shrink, frame.unitY * ratio * shrink];
  for (let i = 0; i < count; i++) {
    // Points on a line are spread evenly into a band, so that their density shows.
    const up = dimension === 2 ? (points[2 * i + 1] as number) : (((i * 0.7548777) % 1) - 0.5) / shrink;
    const x = originX + (points[dimension * i] as number) * unitX;
    const y = originY - up * unitY;
    if (!(x >= reach && x < width - reach && y >= reach && y < height - reach)) continue;
    const shape = shapes[(((y * PHASES) | 0) % PHASES) * PHASES + (((x * PHASES) | 0) % PHASES)] as Int32Array;
    stamp(pixels, (y | 0) * width + (x | 0), shape);
  }
  surface.context.putImageData(scratch, left, top);
}
