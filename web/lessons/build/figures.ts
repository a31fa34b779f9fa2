// The numbers that a lesson quotes, written `= measure scene` in its Markdown.
import { SCENE, sceneIn } from "../../attributes/scene";
import { valuesFrom } from "../../attributes/table";
import type { GalleryEngine } from "../../engine/gallery";
import type { SamplerEngine } from "../../engine/sampler";
import { measured } from "../../engine/simulator";
import { fixed, percent, short, tidy } from "../../text/numbers";

export interface Engines {
  sampler: SamplerEngine;
  wardrobe: GalleryEngine;
}

const known = new Map<string, string>();

/** Each is computed once, however many pages and languages quote it. */
export function quotedFigure(source: string, engines: Engines): string {
  const figure = known.get(source) ?? computed(source, engines);
  known.set(source, figure);
  return figure;
}

function computed(source: string, { sampler: engine, wardrobe }: Engines): string {
  const [measure = "", ...rest] = source.trim().split(" ");
  if (measure === "guide") {
    const [negative = 0, positive = 0, scale = 0] = rest.map(Number);
    return short(tidy(engine.formulas.guide({ negative, positive, scale })));
  }
  const scene = sceneIn(valuesFrom(SCENE, new URLSearchParams(rest.join(" "))));
  if (measure === "matches") {
    const { match, pictures } = wardrobe.gallery(scene);
    return fixed(match * pictures.length, 0);
  }
  if (measure === "clipped") return percent(engine.pictures.picture(scene).clipped);
  const sample = engine.sample({ sampler: "course", ...scene });
  const value = measure.split("+").reduce((sum, each) => sum + measured(sample, each), 0);
  return measure === "calls" ? String(value) : /^(mean|std)/.test(measure) ? fixed(value, 3) : percent(value);
}
