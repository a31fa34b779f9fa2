import { showPicture } from "../../plot/image";
import { FONT } from "../../plot/surface";
import { h } from "../base/dom";
import type { Sheet } from "./sheet";
import type { Wording } from "./wording";

const SIDE = 112;
const GAP = 4;
const CAPTION = 28;
const COLUMNS = 6;

/** The finished sheets as one picture, each under the settings that made it. */
export function poster(sheets: Sheet[], wording: Wording): HTMLCanvasElement {
  const count = sheets[0]?.cells.length ?? 0;
  const pitch = SIDE + GAP;
  const height = CAPTION + Math.ceil(count / COLUMNS) * pitch;
  const canvas = h("canvas", {
    width: GAP + Math.min(COLUMNS, Math.max(4, count)) * pitch,
    height: sheets.length * height,
  });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(context, { fillStyle: "black", font: `15px ${FONT}`, imageSmoothingEnabled: false });
  const small = h("canvas");
  for (const [place, { scene, cells }] of sheets.entries()) {
    const top = place * height;
    const seeds = wording.text.seeds(cells[0]?.seed ?? 0, cells.at(-1)?.seed ?? 0);
    context.fillText(`${wording.caption(scene)} · ${seeds}`, GAP, top + 20, canvas.width - 2 * GAP);
    for (const [i, { exhibit }] of cells.entries()) {
      if (exhibit) showPicture(small, exhibit.picture);
      context.drawImage(
        small,
        GAP + (i % COLUMNS) * pitch,
        top + CAPTION + Math.floor(i / COLUMNS) * pitch,
        SIDE,
        SIDE,
      );
    }
  }
  return canvas;
}
