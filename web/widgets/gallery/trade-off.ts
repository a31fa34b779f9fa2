import type { Score } from "../../engine/api";
import type { Showing } from "../../engine/gallery";
import type { Scene } from "../../engine/scene";
import { drawAxes } from "../../plot/axes";
import { Frame, type Point } from "../../plot/frame";
import { Labels } from "../../plot/labels";
import type { Surface } from "../../plot/surface";
import { percent, short } from "../../text/numbers";
import type { Wording } from "./wording";

const LANDMARKS = [1, 3, 0, 15, 0.5, 2, 7];

const around = ([x, y]: Point, reach: number): Point[] => [
  [x, y - 14],
  [x, y + 15],
  [x + reach, y],
  [x - reach, y],
  [x - reach, y + 15],
  [x + reach, y + 15],
];

/** The points that stand out: the slider's, and that of a scene kept for comparison. */
interface Marked {
  scale?: number | undefined;
  kept?: Score | undefined;
}

/** Match against variety, at a few fixed scales and at every one where the reader has paused. */
export class TradeOff {
  #others = "";
  #scores = new Map<number, Score>();
  #real: Score | undefined;

  /** Moving only the scale keeps the scores so far. */
  note({ scale = 1, ...others }: Scene, { match, variety, real }: Showing): void {
    if (JSON.stringify(others) !== this.#others) this.#scores.clear();
    this.#others = JSON.stringify(others);
    this.#scores.set(scale, { match, variety });
    this.#real = real;
  }

  get missing(): number[] {
    return LANDMARKS.filter((scale) => !this.#scores.has(scale));
  }

  draw(surface: Surface, { scale = Number.NaN, kept }: Marked, { text }: Wording): void {
    const real = this.#real;
    if (!real) return;
    const trace = [...this.#scores].sort(([a], [b]) => a - b);
    const widest = Math.max(0.55, real.variety, kept?.variety ?? 0, ...trace.map(([, { variety }]) => variety));
    const bounds = { x: [0, Math.ceil(widest * 10 + 0.3) / 10], y: [-0.04, 1.16] } as const;
    const frame = new Frame(bounds, surface, { left: 54, right: 12, top: 2, bottom: 35 });
    const y = { title: text.match, format: (share: number) => (share > 1 ? "" : percent(share, 0)) };
    drawAxes(surface, frame, { x: { title: text.axisVariety }, y });
    const at = ({ variety, match }: Score) => frame.pixel([variety, match]);
    const landmarks = trace.filter(([each]) => LANDMARKS.includes(each) && each !== scale);
    const now = this.#scores.get(scale);

    surface.line(
      trace.map(([, score]) => at(score)),
      "guided",
      { width: 2, alpha: 0.6 },
    );
    for (const [, score] of landmarks) surface.dot(at(score), 3, "guided");
    surface.ring(at(real), [5.5, 5.5], "ink", { width: 2 });
    if (kept) surface.dot(at(kept), 5, "muted");
    if (now) surface.dot(at(now), 6.5, "guided");

    const labels = new Labels(surface, frame);
    for (const score of [real, now, kept]) if (score) labels.reserve(at(score), 13);
    if (now) labels.add([short(scale)], around(at(now), 22), "guided", { bold: true, size: 14 });
    labels.add([text.real], around(at(real), 46).reverse(), "ink");
    if (kept) labels.add([text.kept], around(at(kept), 28), "muted");
    for (const [each, score] of landmarks) labels.add([short(each)], around(at(score), 16), "muted", { size: 11 });
  }
}
