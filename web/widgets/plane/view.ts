// Which part of the plane to show.
import type { Watched } from "../../engine/sampler";
import type { Bounds, Range } from "../../plot/frame";

const GLIMPSE = 512;
/** Beyond this many times the toy's own extent, the toy would be a speck. */
const FURTHEST = 40;

function rangeOn(axis: number, results: Watched[]): Range {
  const toy = results.flatMap(({ clusters }) =>
    clusters.flatMap(({ mean, std }) => [-2.5, 2.5].map((reach) => (mean[axis] ?? 0) + reach * std)),
  );
  const [toyLow, toyHigh] = [Math.min(-1.3, ...toy), Math.max(1.3, ...toy)];
  let [low, high] = [toyLow, toyHigh];
  for (const { sample, shrink, predictions } of results) {
    const dimension = sample.mean.length;
    if (axis >= dimension) continue;
    const length = Math.min(GLIMPSE, sample.points.length / dimension);
    const values = Float32Array.from({ length }, (_, i) => (sample.points[i * dimension + axis] ?? 0) * shrink).sort();
    const strays = Math.floor(length / 200);
    const tip = predictions?.guided[axis] ?? 0;
    low = Math.min(low, values[strays] ?? 0, tip);
    high = Math.max(high, values[length - 1 - strays] ?? 0, tip);
  }
  const limit = FURTHEST * (toyHigh - toyLow);
  [low, high] = [Math.max(low, toyLow - limit), Math.min(high, toyHigh + limit)];
  const margin = 0.07 * (high - low);
  return [low - margin, high + margin];
}

/** The box, the clusters and nearly all points of every result, so that compared plots share their axes. */
export function boundsOf(results: Watched[]): Bounds {
  return { x: rangeOn(0, results), y: rangeOn(1, results) };
}
