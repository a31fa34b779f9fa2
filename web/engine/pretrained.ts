import fetchParts from "parts:pretrained";
import { type GalleryBindings, GalleryEngine } from "./gallery";
import { pause } from "./job";
import type { PictureModel } from "./models";
import { instantiate, shared } from "./module";
import type { PictureEngine } from "./pictures";
import { loadSampler } from "./sampler";

/** It refuses weights that are cut or altered. Each stage is a task of its own, for the sake of slow phones. */
export const loadWardrobe = shared(async () => {
  const { glue, compile, readWeights } = await fetchParts();
  const [compiled, weights] = await Promise.all([compile(), pause().then(readWeights)]);
  const engine = new GalleryEngine(await instantiate(glue<GalleryBindings>, compiled), { kind: "wardrobe", weights });
  await pause();
  engine.validate({});
  await pause();
  return engine;
});

export async function loadPictures(model: PictureModel): Promise<PictureEngine> {
  return model === "castle" ? (await loadSampler()).pictures : loadWardrobe();
}
