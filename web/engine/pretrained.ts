import fetchParts from "parts:pretrained";
import { type GalleryBindings, GalleryEngine } from "./gallery";
import type { PictureModel } from "./models";
import { instantiate, shared } from "./module";
import type { PictureEngine } from "./pictures";
import { loadSampler } from "./sampler";

/** It refuses weights that are cut or altered. */
export const loadWardrobe = shared(async () => {
  const { glue, compile, readWeights } = await fetchParts();
  const [compiled, weights] = await Promise.all([compile(), readWeights()]);
  const engine = new GalleryEngine(await instantiate(glue<GalleryBindings>, compiled), { kind: "wardrobe", weights });
  engine.validate({});
  return engine;
});

export async function loadPictures(model: PictureModel): Promise<PictureEngine> {
  return model === "castle" ? (await loadSampler()).pictures : loadWardrobe();
}
