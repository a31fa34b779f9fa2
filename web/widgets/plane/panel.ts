import type { Watched } from "../../engine/sampler";
import type { Cluster } from "../../engine/scene";
import { fixed, percent, short } from "../../text/numbers";
import type { Controls } from "../base/controls";
import { h, patch } from "../base/dom";
import { largestFirst } from "./drawing";
import type { Naming } from "./naming";

const MOST_LISTED = 12;
const MOST_TALLIED = 8;

/** One plot of points with its figures. */
export class Panel {
  readonly canvas: HTMLCanvasElement;
  readonly plot: HTMLElement;
  readonly caption = h("p", "caption result");
  readonly readout = h("div", { class: "readout result", part: "readout" });
  /** The shares alone, to stand under the plot while the read-out is out of sight. */
  readonly tally = h("p", { class: "facts tally result", "aria-hidden": "true", "data-notice": true });
  /** The figures as one sentence. */
  summary = "";

  constructor(naming: Naming) {
    this.canvas = h("canvas", { role: "img", "aria-label": naming.text.plot, part: "plot" });
    this.plot = h("div", "plot", this.canvas);
  }

  show({ clusters, sample, step: taken, steps }: Watched, naming: Naming, options: { calls: boolean }): void {
    const { text, common } = naming;
    const listed =
      clusters.length > MOST_LISTED ? largestFirst(sample.shares).slice(0, MOST_LISTED) : [...clusters.keys()];
    const shares = listed.map((i) => [naming.cluster(clusters[i] as Cluster, i), sample.shares[i] ?? 0] as const);
    const bars = [...shares, [text.outside, sample.outside] as const];
    const mean = sample.mean.map((value, axis) => `x${"₁₂"[axis]}\u00a0${fixed(value, 3)}`).join(", ");
    const diverged = sample.diverged > 0 && common.diverged(percent(sample.diverged, sample.diverged < 0.001 ? 3 : 1));
    const calls = text.callCount(short(taken ? sample.calls / taken : 0, 3), taken, sample.calls);

    const bar = ([name, share]: (typeof bars)[number], index: number) => {
      const length = h("i");
      length.style.scale = `${share} 1`;
      return h("li", index === shares.length ? "outside" : "", h("span", {}, name), h("b", {}, percent(share)), length);
    };
    patch(
      this.readout,
      taken < steps && h("p", "note warning", text.partWay(taken, steps)),
      h("ul", {}, ...bars.map(bar)),
      h(
        "p",
        "facts",
        h("span", {}, `${common.mean} `, h("b", {}, mean)),
        options.calls && h("span", "calls", `${common.calls} `, h("b", {}, calls)),
      ),
      diverged && h("p", "note warning", diverged),
    );
    if (this.tally.isConnected) {
      const largest = largestFirst(shares.map(([, share]) => share)).slice(0, MOST_TALLIED);
      const tallied = bars.filter((_, i) => largest.includes(i) || i === shares.length);
      patch(
        this.tally,
        ...tallied.map(([name, share]) => h("span", {}, `${name} `, h("b", {}, percent(share)))),
        clusters.length > MOST_TALLIED && "…",
      );
    }
    const figures = bars.map(([name, share]) => `${name} ${percent(share)}`);
    this.summary = [...figures, `${common.mean} ${mean}`, diverged || ""].join(". ");
  }
}

/** Names the axes under a pair of plots that are too narrow to name their own. */
export function axesKey(ui: Controls, naming: Naming): HTMLElement {
  return ui.when(() => naming.isCastle, h("p", "note axes", naming.text.axes));
}

/** These parts of each panel, side by side. */
export function pair(panels: Panel[], ...parts: ("caption" | "plot" | "readout")[]): HTMLElement {
  return h("div", "pair", ...parts.flatMap((part) => panels.map((panel) => panel[part])));
}

export function summaryOf(panels: Panel[]): string {
  return panels.map((panel) => `${panel.caption.textContent} ${panel.summary}`).join(" ");
}
