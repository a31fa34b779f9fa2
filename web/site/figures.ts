// The numbers that a lesson quotes, written `= measure scene` in its Markdown.

import { asNumber } from "../attributes/readers";
import { SCENE, sceneIn } from "../attributes/scene";
import { valuesFrom } from "../attributes/table";
import { WIDGETS } from "../attributes/widgets";
import { mistake } from "../authoring/problems";
import type { Engines } from "../authoring/widgets";
import type { Gallery } from "../engine/api";
import type { Scene } from "../engine/scene";
import { measured } from "../engine/simulator";
import { fixed, percent, short, tidy } from "../text/numbers";

/** Each is computed once, however many pages, languages and rebuilds quote it. */
export class Figures {
  readonly #known = new Map<string, string>();
  readonly #galleries = new Map<string, Gallery>();

  constructor(private readonly engines: Engines) {}

  quoted(source: string): string {
    const figure = this.#known.get(source) ?? this.#computed(source);
    this.#known.set(source, figure);
    return figure;
  }

  gallery(scene: Scene): Gallery {
    const key = JSON.stringify(scene);
    const gallery = this.#galleries.get(key) ?? this.engines.wardrobe.gallery(scene);
    this.#galleries.set(key, gallery);
    return gallery;
  }

  #computed(source: string): string {
    const { simulator } = this.engines.examiner;
    const [measure = "", ...rest] = source.trim().split(/\s+/);
    if (measure === "guide") {
      const numbers = rest.map(asNumber);
      if (numbers.length !== 3 || !numbers.every(Number.isFinite)) throw mistake("", "guide", rest.join(" "));
      const [negative, positive, scale] = numbers as [number, number, number];
      return short(tidy(simulator.sampler.formulas.guide({ negative, positive, scale })));
    }
    const settings = new URLSearchParams(rest.join(" "));
    if (measure === "matches" || measure === "variety") {
      const { match, variety, pictures } = this.gallery(sceneIn(valuesFrom(WIDGETS.gallery, settings)));
      return measure === "variety" ? fixed(variety, 2) : fixed(match * pictures.length, 0);
    }
    const scene = sceneIn(valuesFrom(SCENE, settings));
    if (measure === "clipped") return percent(simulator.sampler.pictures.picture(scene).clipped);
    const statistics = simulator.statistics({ sampler: "course", ...scene });
    const value = measure.split("+").reduce((sum, each) => sum + measured(statistics, each), 0);
    return measure === "calls" ? String(value) : /^(mean|std)/.test(measure) ? fixed(value, 3) : percent(value);
  }
}
