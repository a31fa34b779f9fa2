// Whether a widget would take these attributes. Nothing here samples.
import { overridden, sceneIn } from "../attributes/scene";
import { type Table, valuesFrom } from "../attributes/table";
import { WIDGETS, type WidgetName } from "../attributes/widgets";
import type { Examiner } from "../engine/checker";
import type { GalleryEngine } from "../engine/gallery";
import type { Scene } from "../engine/scene";
import { within } from "./problems";

export interface Engines {
  examiner: Examiner;
  wardrobe: GalleryEngine;
}

export function verifyWidget(
  widget: WidgetName,
  attributes: [string, string][],
  { examiner, wardrobe }: Engines,
): void {
  const { sampler } = examiner.simulator;
  const table: Table = WIDGETS[widget];
  const values = valuesFrom(table, attributes);
  const validate = (scene: Scene) => {
    const { count: _, ...single } = scene;
    if (widget === "gallery") wardrobe.validate(single);
    else if (widget === "picture") (values.model === "castle" ? sampler.pictures : wardrobe).validate(scene);
    else sampler.validate(scene);
  };
  if (!("prompt" in table)) return;
  // The distilled model that would take a guidance number is not there yet.
  const scene = sceneIn(widget === "distill" ? { ...values, guidance: undefined } : values);
  validate(scene);
  if (values.compare) within("compare", () => validate(overridden(scene, values.compare as Record<string, unknown>)));
}
