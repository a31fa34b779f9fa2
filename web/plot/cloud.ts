import type { Frame } from "./frame";
import type { Colour } from "./palette";
import type { Surface } from "./surface";

/** More would only darken the same pixels. */
const MOST_DRAWN = 16_384;
/** A dot has a stamp for each of these positions within a pixel, along each axis. */
const PHASES = 2;

interface Layer {
  canvas: HTMLCanvasElement;
  image: ImageData;
}

// Scratch space that every cloud on the page shares.
let layer: Layer | undefined;

function clearedLayer(width: number, height: number): Layer {
  if (layer?.image.width === width && layer.image.height === height) {
    layer.image.data.fill(0);
  } else {
    const canvas = Object.assign(layer?.canvas ?? document.createElement("canvas"), { width, height });
    layer = { canvas, image: new ImageData(width, height) };
  }
  return layer;
}

/** For each phase, pairs of a byte offset and the opacity there, out of 256. */
function stamps(radius: number, reach: number, opacity: number, width: number): Int32Array[] {
  return Array.from({ length: PHASES * PHASES }, (_, phase) => {
    const [shiftX, shiftY] = [phase % PHASES, Math.floor(phase / PHASES)].map((step) => (step + 0.5) / PHASES - 0.5);
    const pairs: number[] = [];
    for (let y = -reach; y <= reach; y++) {
      for (let x = -reach; x <= reach; x++) {
        const cover = Math.min(1, radius + 0.5 - Math.hypot(x - (shiftX ?? 0), y - (shiftY ?? 0)));
        if (cover > 0.05) pairs.push(4 * (y * width + x) + 3, 256 * cover * opacity);
      }
    }
    return Int32Array.from(pairs);
  });
}

/**
 * Draws points, times `shrink`, as soft dots. They are stamped into pixels, because thousands of canvas calls
 * take longer than a frame on a phone.
 */
export function drawCloud(
  surface: Surface,
  frame: Frame,
  cloud: { points: Float32Array; dimension: number; shrink: number },
  colour: Colour,
): void {
  const { points, dimension, shrink } = cloud;
  const { ratio, context } = surface;
  const count = Math.min(points.length / dimension, MOST_DRAWN);
  const across = frame.right - frame.left;
  const radius = (count < 600 ? 2.2 : across < 400 ? 0.95 : 1.2) * ratio;
  const reach = Math.ceil(radius + 0.5);
  const [width, height] = [Math.ceil(across * ratio), Math.ceil((frame.bottom - frame.top) * ratio)];
  const { canvas, image } = clearedLayer(width, height);
  const shapes = stamps(radius, reach, count < 3000 ? 0.7 : 0.42, width);
  const bytes = new Uint8Array(image.data.buffer);
  const [originX, originY] = [(frame.x(0) - frame.left) * ratio, (frame.y(0) - frame.top) * ratio];
  const [unitX, unitY] = [frame.unitX * ratio * shrink, frame.unitY * ratio * shrink];

  for (let i = 0; i < count; i++) {
    // Points on a line are spread into a band by the golden ratio, so that their density shows.
    const up = dimension === 2 ? (points[2 * i + 1] as number) : (((i * 0.7548777) % 1) - 0.5) / shrink;
    const x = originX + (points[dimension * i] as number) * unitX;
    const y = originY - up * unitY;
    if (!(x >= reach && x < width - reach && y >= reach && y < height - reach)) continue;
    const stamp = shapes[(((y * PHASES) | 0) % PHASES) * PHASES + (((x * PHASES) | 0) % PHASES)] as Int32Array;
    const centre = 4 * ((y | 0) * width + (x | 0));
    for (let k = 0; k < stamp.length; k += 2) {
      const at = centre + (stamp[k] as number);
      const alpha = bytes[at] as number;
      bytes[at] = alpha + (((255 - alpha) * (stamp[k + 1] as number)) >> 8);
    }
  }

  const scratch = canvas.getContext("2d") as CanvasRenderingContext2D;
  scratch.putImageData(image, 0, 0);
  scratch.globalCompositeOperation = "source-in";
  scratch.fillStyle = surface.palette[colour];
  scratch.fillRect(0, 0, width, height);
  context.globalAlpha = 1;
  const snapped = (value: number) => Math.round(value * ratio) / ratio;
  context.drawImage(canvas, snapped(frame.left), snapped(frame.top), width / ratio, height / ratio);
}
