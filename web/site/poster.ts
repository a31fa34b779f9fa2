// A lesson that opens on a gallery shows its pictures at once, drawn here by the engine that the page is still loading.
import { encode } from "fast-png";
import { sceneIn } from "../attributes/scene";
import { valuesFrom } from "../attributes/table";
import { WIDGETS } from "../attributes/widgets";
import { type Element, element } from "../authoring/markdown/tree";
import type { Picture } from "../engine/api";
import type { Figures } from "./figures";
import { settingsOf } from "./widgets";

function dataAddress({ width, height, pixels }: Picture): string {
  const data = new Uint8Array(pixels).filter((_, i) => i % 4 < 3);
  return `data:image/png;base64,${Buffer.from(encode({ width, height, data, channels: 3 }, { zlib: { level: 9 } })).toString("base64")}`;
}

/** Nothing for a table or a comparison, which is laid out in another way. */
export function posterOf(gallery: Element, figures: Figures): Element[] {
  const values = valuesFrom(WIDGETS.gallery, settingsOf(gallery));
  if (values.compare || values.scales.length > 0) return [];
  const images = figures
    .gallery(sceneIn(values))
    .pictures.map((picture) => element("img", { src: dataAddress(picture), alt: "" }));
  return [element("div", { class: "poster", slot: "poster" }, ...images)];
}
