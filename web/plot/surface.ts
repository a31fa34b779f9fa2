import { clamp, type Frame, type Point } from "./frame";
import type { Colour, Palette } from "./palette";

export interface Stroke {
  width?: number;
  dash?: number[];
  alpha?: number;
}

export interface Lettering {
  align?: CanvasTextAlign;
  size?: number;
  bold?: boolean;
  upright?: boolean;
}

export const FONT = 'system-ui, "Apple SD Gothic Neo", "Malgun Gothic", "Noto Sans CJK KR", sans-serif';

/**
 * Device pixels for one CSS pixel, with any magnification by the page, and across the canvas. A box of fractional size
 * is snapped to the screen's pixels, and a canvas of any other size is resampled and blurs.
 */
function resolutionOf(canvas: HTMLCanvasElement): { ratio: number; wide: number; high: number } {
  const { left, right, width, height } = canvas.getBoundingClientRect();
  const pixels = (length: number) => Math.round(length * devicePixelRatio);
  // A slide deck's overview shrinks a slide for a moment, without telling anyone when it is over.
  const zoom = Math.abs(width - canvas.clientWidth) > 1 ? clamp(width / canvas.clientWidth, [1, 4]) : undefined;
  const [wide, high] = zoom
    ? [pixels(canvas.clientWidth * zoom), pixels(canvas.clientHeight * zoom)]
    : [pixels(right) - pixels(left), pixels(height)];
  return { ratio: devicePixelRatio * (zoom ?? 1), wide: Math.max(1, wide), high: Math.max(1, high) };
}

/** A canvas cleared for one drawing, in CSS pixels and sharp at any pixel ratio. */
export class Surface {
  readonly width: number;
  readonly height: number;
  readonly ratio: number;
  readonly context: CanvasRenderingContext2D;
  #lastFont = "";

  constructor(
    canvas: HTMLCanvasElement,
    readonly palette: Palette,
  ) {
    this.width = Math.max(1, canvas.clientWidth);
    this.height = Math.max(1, canvas.clientHeight);
    const { ratio, wide, high } = resolutionOf(canvas);
    this.ratio = ratio;
    if (canvas.width !== wide || canvas.height !== high) Object.assign(canvas, { width: wide, height: high });
    this.context = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.context.setTransform(this.ratio, 0, 0, this.ratio, 0, 0);
    this.context.clearRect(0, 0, wide, high);
    this.context.lineJoin = "round";
    this.context.lineCap = "round";
    this.context.textBaseline = "middle";
  }

  #fill(colour: Colour, alpha = 1): CanvasRenderingContext2D {
    this.context.globalAlpha = alpha;
    this.context.fillStyle = this.palette[colour];
    return this.context;
  }

  #stroke(colour: Colour, { width = 1, dash = [], alpha = 1 }: Stroke): CanvasRenderingContext2D {
    Object.assign(this.context, { globalAlpha: alpha, strokeStyle: this.palette[colour], lineWidth: width });
    this.context.setLineDash(dash);
    return this.context;
  }

  #trace(points: readonly Point[]): void {
    this.context.beginPath();
    for (const [x, y] of points) this.context.lineTo(x, y);
  }

  line(points: readonly Point[], colour: Colour, stroke: Stroke = {}): void {
    this.#trace(points);
    this.#stroke(colour, stroke).stroke();
  }

  area(points: readonly Point[], colour: Colour, alpha = 1): void {
    this.#trace(points);
    this.#fill(colour, alpha).fill();
  }

  rectangle([x0, y0]: Point, [x1, y1]: Point, colour: Colour, alpha = 1): void {
    this.#fill(colour, alpha).fillRect(x0, y0, x1 - x0, y1 - y0);
  }

  pill([x, y]: Point, [width, height]: Point, colour: Colour, alpha: number): void {
    this.context.beginPath();
    this.context.roundRect(x - width / 2, y - height / 2, width, height, 6);
    this.#fill(colour, alpha).fill();
  }

  outline([x0, y0]: Point, [x1, y1]: Point, colour: Colour, stroke: Stroke = {}): void {
    this.#stroke(colour, stroke).strokeRect(x0, y0, x1 - x0, y1 - y0);
  }

  ring([x, y]: Point, [wide, high]: Point, colour: Colour, stroke: Stroke = {}): void {
    this.context.beginPath();
    this.context.ellipse(x, y, wide, high, 0, 0, 2 * Math.PI);
    this.#stroke(colour, stroke).stroke();
  }

  dot([x, y]: Point, radius: number, colour: Colour, alpha = 1): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.#fill(colour, alpha).fill();
  }

  arrow(from: Point, to: Point, colour: Colour, stroke: Stroke = {}): void {
    const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
    const head = Math.min(10, Math.hypot(to[0] - from[0], to[1] - from[1]));
    const back = (turn: number, length = head): Point => [
      to[0] - length * Math.cos(angle + turn),
      to[1] - length * Math.sin(angle + turn),
    ];
    const width = stroke.width ?? 2.5;
    this.line([from, back(0, head * 0.8)], "paper", { width: width + 3, alpha: 0.85 });
    this.line([from, back(0, head * 0.8)], colour, { ...stroke, width });
    this.area([to, back(0.45), back(-0.45)], colour);
  }

  #font({ size = 12, bold = false }: Lettering): void {
    const font = `${bold ? 600 : 400} ${size}px ${FONT}`;
    // Setting a font is slow even when it is the same one.
    if (font !== this.#lastFont) this.context.font = font;
    this.#lastFont = font;
  }

  measure(text: string, lettering: Lettering = {}): number {
    this.#font(lettering);
    return this.context.measureText(text).width;
  }

  text(text: string, [x, y]: Point, colour: Colour, lettering: Lettering = {}): void {
    const { context } = this;
    this.#font(lettering);
    context.textAlign = lettering.align ?? "center";
    if (lettering.upright) context.transform(0, -1, 1, 0, x - y, x + y);
    this.#fill(colour).fillText(text, x, y);
    if (lettering.upright) context.setTransform(this.ratio, 0, 0, this.ratio, 0, 0);
  }

  /** Draws only inside the frame. */
  within(frame: Frame, draw: () => void): void {
    this.context.save();
    this.context.beginPath();
    this.context.rect(frame.left, frame.top, frame.right - frame.left, frame.bottom - frame.top);
    this.context.clip();
    draw();
    this.context.restore();
    this.#lastFont = "";
  }
}
