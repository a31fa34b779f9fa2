import type { Watched } from "../../engine/sampler";
import type { Cluster } from "../../engine/scene";
import { drawAxes } from "../../plot/axes";
import { drawCloud } from "../../plot/cloud";
import { type Bounds, Frame, type Point } from "../../plot/frame";
import { around, Labels } from "../../plot/labels";
import type { Surface } from "../../plot/surface";
import { percent, short } from "../../text/numbers";
import type { Naming } from "./naming";

export const TRAILS = 10;
/** Narrower plots, as in a comparison on a phone, keep only their ticks and rings. */
const ROOMY = 230;
const MOST_RINGED = 16;
const RING_STDS = 1.5;

/** The clusters' indices. */
export function largestFirst(shares: number[]): number[] {
  return [...shares.keys()].sort((a, b) => (shares[b] ?? 0) - (shares[a] ?? 0));
}

function wholeOnly(value: number): string {
  return Number.isInteger(value) ? short(value) : "";
}

function drawRings(surface: Surface, frame: Frame, { clusters, prompt, negative }: Watched): void {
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

function drawTrails(surface: Surface, frame: Frame, { trails, sample }: Watched): void {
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

function drawProbe(surface: Surface, frame: Frame, result: Watched, at: Point, naming: Naming, labels: Labels): void {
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

function nameClusters(
  frame: Frame,
  { clusters, sample }: Watched,
  naming: Naming,
  labels: Labels,
  offset: number,
): void {
  for (const index of largestFirst(sample.shares).slice(0, 12)) {
    const cluster = clusters[index] as Cluster;
    const [x, y] = frame.pixel(cluster.mean);
    const name = naming.cluster(cluster, index);
    const share = frame.unitY > 34 && naming.isCastle ? [percent(sample.shares[index] ?? 0)] : [];
    labels.add(
      [name, ...share],
      [[x, y + offset]],
      "ink",
      frame.unitX < 100 ? { size: 11 } : { bold: true, size: 11.5 },
    );
  }
}

export interface Extras {
  probe?: Point | undefined;
  /** Whether knobs sit on the clusters' centres, so that names must stand clear of them. */
  knobs?: boolean | undefined;
}

export function drawPlane(
  surface: Surface,
  bounds: Bounds,
  result: Watched,
  naming: Naming,
  extras: Extras = {},
): Frame {
  const { sample, shrink } = result;
  const dimension = sample.mean.length;
  const roomy = surface.width >= ROOMY;
  const frame = new Frame(bounds, surface, { left: roomy ? 48 : 22, right: 4, top: 6, bottom: roomy ? 35 : 18 });
  const title = (own: string, plain: string) => (roomy ? { title: naming.isCastle ? own : plain } : {});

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
    if (!extras.probe) nameClusters(frame, result, naming, labels, extras.knobs ? 30 : 0);
    const [left, top] = frame.inside(frame.pixel([-1, dimension === 2 ? 1 : 1.2]));
    const width = surface.measure(naming.text.box, { size: 11 });
    labels.add([naming.text.box], [[left + width / 2, top - 9]], "muted", { size: 11, ground: "panel" });
  });
  return frame;
}
