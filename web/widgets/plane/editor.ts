import { FIELDS } from "../../attributes/fields";
import { CASTLE, type Cluster, LIMITS } from "../../engine/scene";
import { checked } from "../../engine/schema";
import { CLUSTER_FIELDS, clustersIn } from "../../engine/toy";
import type { Frame } from "../../plot/frame";
import { fixed } from "../../text/numbers";
import { h, patch } from "../base/dom";
import { Handle } from "../base/handle";
import type { Binding } from "../base/state";
import type { Context } from "./settings";

/** How far from every other cluster a new one starts. */
const ELBOW_ROOM = 0.6;

/** Drags, adds, tags and removes the clusters of the `toy` attribute. */
export class ToyEditor {
  readonly element: HTMLDetailsElement;
  readonly #handles: Handle[] = [];
  #wanted = 0;

  constructor(
    private readonly context: Context,
    private readonly plot: HTMLElement,
  ) {
    const { ui, naming, changes, repaint } = context;
    const { text } = naming;
    const menu = h("select", { change: () => this.#choose(menu.selectedIndex) });
    const add = ui.button(text.add, () => this.#add());
    const remove = ui.button(text.remove, () =>
      changes.replace({ toy: { clusters: this.#clusters.filter((_, i) => i !== this.#chosen) } }),
    );
    const reset = ui.button(text.reset, () => changes.replace({ toy: null, prompt: null, negative: null }));
    ui.watch(() => {
      patch(
        menu,
        ...this.#clusters.map((cluster, i) =>
          h("option", {}, `${cluster.tags.length > 0 ? `${i + 1}. ` : ""}${naming.cluster(cluster, i)}`),
        ),
      );
      if (menu.selectedIndex !== this.#chosen) menu.selectedIndex = this.#chosen;
      add.disabled = this.#clusters.length >= LIMITS.clusters;
      remove.disabled = this.#clusters.length <= 1;
    });
    const tags = {
      get: () => [...new Set(this.#field("tags").get().map(naming.prompt))].join(", "),
      set: (typed: string) => {
        const words = typed
          .split(/[,，、]/)
          .map((tag) => tag.trim())
          .filter(Boolean);
        this.#field("tags").set(checked(CLUSTER_FIELDS.tags, withSynonyms(words), "tags"));
      },
    };
    const wasOpen = changes.note<boolean>("editor");
    const toggle = () => {
      wasOpen.set(this.open);
      ui.sync();
      repaint();
    };
    this.element = h(
      "details",
      { toggle, open: wasOpen.get() ?? false },
      h("summary", {}, text.edit),
      h(
        "div",
        "stack",
        h("p", "note", text.editNote),
        h("label", "field", h("span", "name", ui.labelOf("toy")), menu),
        h("div", "field", h("span", "name", ui.labels.tags), ui.box(ui.labels.tags, tags, "waits")),
        ui.sliderFor(FIELDS.clusterWidth, this.#field("std"), { colour: "muted" }),
        ui.sliderFor(FIELDS.clusterWeight, this.#field("weight"), { colour: "muted" }),
        h("div", { class: "row", "data-field": "toy" }, add, remove, reset),
      ),
    );
  }

  get #clusters(): Required<Cluster>[] {
    return clustersIn(this.context.state.read("toy"));
  }

  get #chosen(): number {
    return Math.min(this.#wanted, this.#clusters.length - 1);
  }

  get open(): boolean {
    return this.element.open;
  }

  get dragging(): boolean {
    return this.#handles.some((handle) => handle.dragging);
  }

  place(frame: Frame): void {
    const { naming } = this.context;
    const shown = this.open ? this.#clusters : [];
    for (const handle of this.#handles.splice(shown.length)) handle.element.remove();
    for (const [index, cluster] of shown.entries()) {
      const handle = this.#handles[index] ?? this.#addHandle(index);
      const place = cluster.mean.map((value) => fixed(value, 2)).join(", ");
      handle.place(
        frame,
        [cluster.mean[0] ?? 0, cluster.mean[1] ?? 0],
        naming.common.movable(naming.cluster(cluster, index), place),
      );
      handle.colour = index === this.#chosen ? "ink" : "empty";
    }
  }

  #addHandle(index: number): Handle {
    const handle = new Handle("empty", (to) => {
      this.#wanted = index;
      const mean = this.#field("mean");
      mean.set(to.slice(0, mean.get().length));
    });
    handle.element.addEventListener("focus", () => this.#choose(index));
    this.#handles.push(handle);
    this.plot.append(handle.element);
    return handle;
  }

  #choose(index: number): void {
    this.#wanted = index;
    this.context.ui.sync();
    this.context.repaint();
  }

  #field<Name extends keyof Cluster>(name: Name): Binding<Required<Cluster>[Name]> {
    return {
      get: () => (this.#clusters[this.#chosen] as Required<Cluster>)[name],
      set: (value) =>
        this.#save(this.#clusters.map((cluster, i) => (i === this.#chosen ? { ...cluster, [name]: value } : cluster))),
    };
  }

  #add(): void {
    const clusters = this.#clusters;
    const { mean, std } = clusters[this.#chosen] as Required<Cluster>;
    this.#wanted = clusters.length;
    this.#save([...clusters, { mean: freePlace(mean, clusters), std, weight: 1, tags: [] }]);
  }

  #save(clusters: Required<Cluster>[]): void {
    this.context.state.write({ toy: { clusters } });
    this.context.ui.sync();
  }
}

/** The first place on a spiral around a point that no cluster is close to. */
function freePlace(near: number[], clusters: Cluster[]): number[] {
  for (let turn = 0; ; turn++) {
    const [reach, angle] = [0.85 * Math.sqrt(1 + turn / 8), Math.PI / 4 - turn * 0.8];
    const place = near.map((value, axis) =>
      Number((value + reach * (axis ? Math.sin(angle) : Math.cos(angle))).toFixed(2)),
    );
    const isFar = ({ mean }: Cluster) =>
      Math.hypot(...mean.map((value, axis) => value - (place[axis] ?? 0))) >= ELBOW_ROOM;
    if (clusters.every(isFar)) return place;
  }
}

/** A castle word in either language brings the other along, so that prompts in both keep working. */
function withSynonyms(tags: string[]): string[] {
  const pairs = CASTLE.clusters.flatMap(({ tags: own }) => [0, 1].map((i) => own.filter((_, at) => at % 2 === i)));
  return [...new Set(tags.flatMap((tag) => pairs.find((pair) => pair.includes(tag)) ?? tag))];
}
