export type Range = readonly [low: number, high: number];
export type Point = readonly [x: number, y: number];

export interface Bounds {
  x: Range;
  y: Range;
}

export interface Margins {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export function clamp(value: number, [low, high]: Range): number {
  return Math.min(high, Math.max(low, value));
}

/** The one conversion between a plot's own units and CSS pixels. */
export class Frame {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** Pixels for one unit. */
  readonly unitX: number;
  readonly unitY: number;

  constructor(
    readonly bounds: Bounds,
    size: { width: number; height: number },
    margins: Margins,
  ) {
    this.left = margins.left;
    this.top = margins.top;
    this.right = Math.max(this.left + 1, size.width - margins.right);
    this.bottom = Math.max(this.top + 1, size.height - margins.bottom);
    this.unitX = (this.right - this.left) / (bounds.x[1] - bounds.x[0]);
    this.unitY = (this.bottom - this.top) / (bounds.y[1] - bounds.y[0]);
  }

  /** The same frame with one scale for both axes, showing more along the one that has room. */
  squared(): Frame {
    const unit = Math.min(this.unitX, this.unitY);
    const widened = ([low, high]: Range, pixels: number): Range => [
      (low + high - pixels / unit) / 2,
      (low + high + pixels / unit) / 2,
    ];
    const bounds = {
      x: widened(this.bounds.x, this.right - this.left),
      y: widened(this.bounds.y, this.bottom - this.top),
    };
    return new Frame(
      bounds,
      { width: this.right, height: this.bottom },
      { left: this.left, top: this.top, right: 0, bottom: 0 },
    );
  }

  x(value: number): number {
    return this.left + (value - this.bounds.x[0]) * this.unitX;
  }

  y(value: number): number {
    return this.bottom - (value - this.bounds.y[0]) * this.unitY;
  }

  pixel(point: ArrayLike<number>): Point {
    return [this.x(point[0] ?? 0), this.y(point[1] ?? 0)];
  }

  /** The nearest pixel inside the frame. */
  inside([x, y]: Point): Point {
    return [clamp(x, [this.left, this.right]), clamp(y, [this.top, this.bottom])];
  }

  /** The value under a pixel, kept inside the frame. */
  value(pixel: Point): Point {
    const [x, y] = this.inside(pixel);
    return [this.bounds.x[0] + (x - this.left) / this.unitX, this.bounds.y[0] + (this.bottom - y) / this.unitY];
  }
}

/** Round values across a range, about `count` of them. */
export function ticks([low, high]: Range, count: number): number[] {
  const rough = (high - low) / Math.max(1, count);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) => (first + i) * step);
}
