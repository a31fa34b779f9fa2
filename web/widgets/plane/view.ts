// Which part of the plane to show.
import type { Bounds, Point, Range } from "../../plot/frame";
import type { Drawn } from "./drawing";

const GLIMPSE = 256;
/** Beyond this many times the toy's own extent, the toy would be a speck. */
const FURTHEST = 40;

function rangeOn(axis: number, results: Drawn[], probe: Point | undefined): Range {
  const toy = results.flatMap(({ clusters }) =>
    clusters.flatMap(({ mean, std }) => [-2.5, 2.5].map((reach) => (mean[axis] ?? 0) + reach * std)),
  );
  const [toyLow, toyHigh] = [Math.min(-1.3, ...toy), Math.max(1.3, ...toy)];
  let [low, high] = [toyLow, toyHigh];
  for (const { sample, shrink, predictions } of results) {
    const dimension = sample.mean.length;
    if (axis >= dimension) continue;
    const length = Math.min(GLIMPSE, sample.points.length / dimension);
    const values = new Float32Array(length).map((_, i) => (sample.points[i * dimension + axis] ?? 0) * shrink).sort();
    const strays = Math.floor(length / 200);
    const ends = predictions
      ? [predictions.guided[axis], probe?.[axis]]
      : [values[strays], values[length - 1 - strays]];
    low = Math.min(low, ...ends.map((end) => end ?? 0));
    high = Math.max(high, ...ends.map((end) => end ?? 0));
  }
  const limit = FURTHEST * (toyHigh - toyLow);
  [low, high] = [Math.max(low, toyLow - limit), Math.min(high, toyHigh + limit)];
  const margin = 0.07 * (high - low);
  return [low - margin, high + margin];
}

/** The box, the clusters and nearly all points (or else the probe's arrows) of every result, so that plots share axes. */
export function boundsOf(results: Drawn[], probe?: Point): Bounds {
  return { x: rangeOn(0, results, probe), y: rangeOn(1, results, probe) };
}
