// The numbers that a lesson quotes, written `= measure scene` in its Markdown.
import type { SamplerEngine } from "../../engine/sampler";
import { measured } from "../../engine/simulator";
import { fixed, percent, short, tidy } from "../../text/numbers";
import { attributeOf, SCENE_READERS } from "../../widgets/base/attributes";

/** A scene from attributes in query form, read as a widget would read them. */
function sceneOf(query: string): Record<string, unknown> {
  const readers = new Map(Object.entries(SCENE_READERS).map(([field, read]) => [attributeOf(field), { field, read }]));
  return Object.fromEntries(
    [...new URLSearchParams(query)].map(([name, text]) => [
      readers.get(name)?.field ?? name,
      readers.get(name)?.read(text),
    ]),
  );
}

export function quotedFigure(source: string, engine: SamplerEngine): string {
  const [measure = "", ...rest] = source.trim().split(" ");
  if (measure === "guide") {
    const [negative = 0, positive = 0, scale = 0] = rest.map(Number);
    return short(tidy(engine.formulas.guide({ negative, positive, scale })));
  }
  const scene = sceneOf(rest.join(" "));
  if (measure === "clipped") return percent(engine.picture(scene).clipped);
  const sample = engine.sample({ sampler: "course", ...scene });
  const value = measure.split("+").reduce((sum, each) => sum + measured(sample, each), 0);
  return measure === "calls" ? String(value) : /^(mean|std)/.test(measure) ? fixed(value, 3) : percent(value);
}
