import { CASTLE, type Cluster, LIMITS } from "../../engine/scene";
import type { Frame } from "../../plot/frame";
import { fixed } from "../../text/numbers";
import { fill, h } from "../base/dom";
import { Handle } from "../base/handle";
import type { Binding } from "../base/state";
import type { Context } from "./settings";

/** Drags, adds, tags and removes the clusters of the `toy` attribute. */
export class ToyEditor {
  readonly element: HTMLDetailsElement;
  readonly #handles: Handle[] = [];
  #chosen = 0;
  /** The last toy that was valid, which a slip of the keyboard in one box must not lose. */
  #clusters: Required<Cluster>[] = CASTLE.clusters;

  constructor(
    private readonly context: Context,
    private readonly plot: HTMLElement,
  ) {
    const { ui, naming, state, repaint } = context;
    const { text } = naming;
    const menu = h("select", { change: () => this.#choose(menu.selectedIndex) });
    const add = ui.button(text.add, () => this.#add());
    const remove = ui.button(text.remove, () => this.#save(this.#clusters.filter((_, i) => i !== this.#chosen)));
    ui.watch(() => {
      const toy = state.read("toy") ?? "castle";
      this.#clusters = (toy === "castle" ? CASTLE : toy).clusters;
      this.#chosen = Math.min(this.#chosen, this.#clusters.length - 1);
      fill(
        menu,
        ...this.#clusters.map((cluster, i) =>
          h("option", { selected: i === this.#chosen }, `${i + 1}. ${naming.cluster(cluster, i)}`),
        ),
      );
      add.disabled = this.#clusters.length >= LIMITS.clusters;
      remove.disabled = this.#clusters.length <= 1;
    });
    const tags = {
      get: () => [...new Set(this.#field("tags").get().map(naming.prompt))].join(", "),
      set: (typed: string) =>
        this.#field("tags").set(
          withSynonyms(
            typed
              .split(/[,，、]/)
              .map((tag) => tag.trim())
              .filter(Boolean),
          ),
        ),
    };
    this.element = h(
      "details",
      { toggle: repaint },
      h("summary", {}, text.edit),
      h(
        "div",
        "stack",
        h("p", "note", text.editNote),
        h("label", "field", h("span", "name", text.chosen), menu),
        h("div", "field", h("span", "name", ui.labels.tags), ui.box(ui.labels.tags, tags)),
        ui.sliderFor(ui.labels.std, this.#field("std"), { range: [0.05, 1], step: 0.01, colour: "muted" }),
        ui.sliderFor(ui.labels.weight, this.#field("weight"), { range: [0.1, 5], step: 0.1, colour: "muted" }),
        h(
          "div",
          "row",
          add,
          remove,
          ui.button(text.reset, () => state.write({ toy: null, prompt: null, negative: null })),
        ),
      ),
    );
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
      handle.element.className = `handle ${index === this.#chosen ? "ink" : "empty"}`;
    }
  }

  #addHandle(index: number): Handle {
    const handle = new Handle("empty", (to) => {
      this.#chosen = index;
      const mean = this.#field("mean");
      mean.set(to.slice(0, mean.get().length));
    });
    handle.element.addEventListener("focus", () => this.#choose(index));
    this.#handles.push(handle);
    this.plot.append(handle.element);
    return handle;
  }

  #choose(index: number): void {
    this.#chosen = index;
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
    const { mean, std } = this.#clusters[this.#chosen] as Required<Cluster>;
    this.#chosen = this.#clusters.length;
    this.#save([
      ...this.#clusters,
      { mean: mean.map((value) => Number((value + 0.6).toFixed(2))), std, weight: 1, tags: [] },
    ]);
  }

  #save(clusters: Required<Cluster>[]): void {
    this.context.state.write({ toy: { clusters } });
    this.context.ui.sync();
  }
}

/** A castle word in either language brings the other along, so that prompts in both keep working. */
function withSynonyms(tags: string[]): string[] {
  const pairs = CASTLE.clusters.flatMap(({ tags: own }) => [0, 1].map((i) => own.filter((_, at) => at % 2 === i)));
  return [...new Set(tags.flatMap((tag) => pairs.find((pair) => pair.includes(tag)) ?? tag))];
}
