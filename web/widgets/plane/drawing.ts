import type { Sample } from "../../engine/api";
import type { Watched } from "../../engine/sampler";
import type { Cluster } from "../../engine/scene";
import { drawAxes } from "../../plot/axes";
import { drawCloud } from "../../plot/cloud";
import { type Bounds, Frame, type Point } from "../../plot/frame";
import { around, Labels } from "../../plot/labels";
import type { Surface } from "../../plot/surface";
import { short } from "../../text/numbers";
import type { Naming } from "./naming";

export const TRAILS = 10;
/** Narrower plots, as in a comparison on a phone, keep only their ticks and rings. */
const ROOMY = 230;
const MOST_RINGED = 16;
const RING_STDS = 1.5;
/** The visible radius of a knob. */
const KNOB = 10;
const GLIMPSE = 512;

export type Drawn = Pick<
  Watched,
  "clusters" | "prompt" | "negative" | "perpNeg" | "predictions" | "shrink" | "trails"
> & {
  sample: Pick<Sample, "points" | "shares" | "mean">;
};

/** A toy alone, for when its scene cannot be sampled. */
export function withoutPoints(clusters: Required<Cluster>[]): Drawn {
  const none = new Float32Array();
  const sample = { points: none, shares: [], mean: clusters[0]?.mean ?? [] };
  const negative = { words: "", weight: 1, clusters: [] };
  return {
    clusters,
    sample,
    prompt: [],
    negative,
    perpNeg: undefined,
    predictions: undefined,
    shrink: 1,
    trails: none,
  };
}

/** The clusters' indices. */
export function largestFirst(shares: number[]): number[] {
  return [...shares.keys()].sort((a, b) => (shares[b] ?? 0) - (shares[a] ?? 0));
}

function wholeOnly(value: number): string {
  return Number.isInteger(value) ? short(value) : "";
}

function drawRings(surface: Surface, frame: Frame, { clusters, prompt, negative }: Drawn): void {
  clusters.forEach(({ mean, std }, index) => {
    const wanted = prompt.some((part) => part.words !== "" && part.clusters.includes(index));
    const avoided = negative.words !== "" && negative.clusters.includes(index);
    const radii = (extra: number): Point => [
      RING_STDS * std * frame.unitX + extra,
      (mean.length === 2 ? RING_STDS * std : 0.62) * frame.unitY + extra,
    ];
    const centre = frame.pixel(mean);
    if (clusters.length > MOST_RINGED) {
      // So many rings would hide the points, and take long to draw.
      surface.dot(centre, avoided ? 2 : 3.5, wanted ? "positive" : avoided ? "negative" : "empty");
      return;
    }
    if (wanted) surface.ring(centre, radii(0), "positive", { width: 1.75 });
    if (avoided) surface.ring(centre, radii(wanted ? 3.5 : 0), "negative", { width: 1.75, dash: [5, 5] });
    if (!wanted && !avoided) surface.ring(centre, radii(0), "empty", { dash: [1, 4], width: 1.25 });
  });
}

function drawTrails(surface: Surface, frame: Frame, { trails, sample }: Drawn): void {
  if (trails.length === 0 || sample.mean.length !== 2) return;
  const count = Math.min(TRAILS, sample.points.length / 2);
  const length = trails.length / 2 / count;
  for (let trail = 0; trail < count; trail++) {
    const path = Array.from({ length }, (_, step) => frame.pixel(trails.subarray(2 * (step * count + trail))));
    const head = path[length - 1] as Point;
    surface.line(path, "ink", { width: 1.25, alpha: 0.6 });
    surface.dot(head, 4, "paper");
    surface.dot(head, 2.75, "ink");
  }
}

function drawProbe(surface: Surface, frame: Frame, result: Drawn, at: Point, naming: Naming, labels: Labels): void {
  if (!result.predictions) return;
  const { common } = naming;
  const from = frame.pixel(at);
  const negative = frame.pixel(result.predictions.negative);
  const positive = frame.pixel(result.predictions.positive);
  const guided = frame.pixel(result.predictions.guided);
  const slot = result.negative.words ? "negative" : "empty";
  if (result.perpNeg === undefined) surface.line([negative, positive, guided], "ink", { dash: [1, 4], width: 1.5 });
  surface.arrow(from, negative, slot, { dash: [5, 5] });
  surface.arrow(from, positive, "positive");
  surface.arrow(from, guided, "guided", { width: 3.5 });
  for (const [tip, role] of [
    [guided, "guided"],
    [positive, "positive"],
    [negative, slot],
  ] as const) {
    // Past the tip first, where a label hides no arrow.
    const beyond: Point = [tip[0] + (tip[0] < from[0] ? -16 : 16), tip[1] + (tip[1] < from[1] ? -13 : 14)];
    labels.add([common[role]], [beyond, ...around(tip)], role, { bold: true });
  }
}

/** Whether a label would hide more than a stray dot or two, by a glimpse of them. */
function coversDots(frame: Frame, { sample, shrink }: Drawn, [x, y]: Point, [width, height]: Point): boolean {
  const { points, mean } = sample;
  let covered = 0;
  for (let i = 0; mean.length === 2 && i < Math.min(points.length, 2 * GLIMPSE); i += 2) {
    const across = Math.abs(frame.x((points[i] as number) * shrink) - x);
    if (across < width / 2 && Math.abs(frame.y((points[i + 1] as number) * shrink) - y) < height / 2) covered++;
  }
  return covered > 2;
}

/** A name stands beside its ring, clear of the dots, and is never nearer to another cluster. */
function nameClusters(frame: Frame, result: Drawn, naming: Naming, labels: Labels, knobs: boolean): void {
  const { clusters, sample } = result;
  const centres = clusters.map(({ mean }) => frame.pixel(mean));
  const [middleX = 0, middleY = 0] = [0, 1].map(
    (axis) => centres.reduce((sum, centre) => sum + (centre[axis] ?? 0), 0) / centres.length,
  );
  for (const centre of knobs ? centres : []) labels.reserve(centre, 2 * KNOB);
  const order = sample.shares.length > 0 ? largestFirst(sample.shares) : [...clusters.keys()];
  for (const index of order.slice(0, 12)) {
    const cluster = clusters[index] as Required<Cluster>;
    const [x, y] = centres[index] as Point;
    const name = [naming.cluster(cluster, index)];
    const lettering = { size: frame.right > 420 ? 13 : 11 };
    const size = labels.sizeOf(name, lettering);
    const [sideways, upwards] = [x < middleX ? -1 : 1, y < middleY ? -1 : 1];
    const places = [1, 1.5, 2].flatMap((rings): Point[] => {
      const clear = Math.max(rings * RING_STDS * cluster.std * frame.unitX + 3, KNOB + 1);
      return [
        [x, y + upwards * (clear + size[1] / 2)],
        [x + sideways * (clear + size[0] / 2), y],
      ];
    });
    const isOwn = ([atX, atY]: Point) =>
      centres.every((other) => Math.hypot(other[0] - atX, other[1] - atY) > Math.hypot(x - atX, y - atY) - 0.5);
    const isClear = (place: Point) => isOwn(place) && !coversDots(frame, result, place, size);
    // The castle's axes name its clusters too, and another toy's do not.
    if (!labels.add(name, places, "ink", { ...lettering, suits: isClear }) && !naming.isCastle)
      labels.add(name, [...places, [x, y]], "ink", { ...lettering, suits: isOwn });
  }
}

export interface Extras {
  probe?: Point | undefined;
  /** Whether knobs sit on the clusters' centres, so that names must stand clear of them. */
  knobs?: boolean | undefined;
}

export function drawPlane(surface: Surface, bounds: Bounds, result: Drawn, naming: Naming, extras: Extras = {}): Frame {
  const { sample, shrink } = result;
  const dimension = sample.mean.length;
  const roomy = surface.width >= ROOMY;
  const plain = new Frame(bounds, surface, { left: roomy ? 48 : 22, right: 4, top: 6, bottom: roomy ? 35 : 18 });
  const frame = dimension === 2 ? plain.squared() : plain;
  const title = (own: string, bare: string) => (roomy ? { title: naming.isCastle ? own : bare } : {});

  const reach = dimension === 2 ? 1 : 1e3;
  const box = [frame.inside(frame.pixel([-1, reach])), frame.inside(frame.pixel([1, -reach]))] as const;
  // The arrows are the subject while the probe is out.
  drawCloud(surface, frame, { points: sample.points, dimension, shrink, strength: extras.probe ? 0.12 : 1 }, box);
  surface.outline(...box, "muted", { alpha: 0.8 });
  drawAxes(surface, frame, {
    x: title(naming.text.axisX, "x₁"),
    ...(dimension === 2 && { y: { ...title(naming.text.axisY, "x₂"), ...(!roomy && { format: wholeOnly }) } }),
  });
  surface.within(frame, () => {
    const labels = new Labels(surface, frame);
    drawRings(surface, frame, result);
    if (extras.probe) drawProbe(surface, frame, result, extras.probe, naming, labels);
    else drawTrails(surface, frame, result);
    if (!roomy) return;
    const [left, top] = frame.inside(frame.pixel([-1, dimension === 2 ? 1 : 1.2]));
    const width = surface.measure(naming.text.box, { size: 11 });
    labels.add([naming.text.box], [[left + width / 2, top - 9]], "muted", { size: 11, ground: "panel" });
    if (!extras.probe) nameClusters(frame, result, naming, labels, extras.knobs ?? false);
  });
  return frame;
}
