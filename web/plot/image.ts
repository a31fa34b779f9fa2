export interface Pixels {
  width: number;
  height: number;
  pixels: Uint8ClampedArray<ArrayBuffer>;
}

/** Fills a canvas with a picture at its own size. Where `marked` is 1, black and white stripes cover it. */
export function showPicture(canvas: HTMLCanvasElement, { width, height, pixels }: Pixels, marked?: Uint8Array): void {
  const shown = marked ? pixels.slice() : pixels;
  marked?.forEach((mark, i) => {
    if (mark) shown.fill(((i % width) + Math.floor(i / width)) % 4 < 2 ? 0 : 255, 4 * i, 4 * i + 3);
  });
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext("2d")?.putImageData(new ImageData(shown, width, height), 0, 0);
}
