// The script of the site's pages. It carries the picture, and fetches the other widgets once the first figure is live.
import "../../widgets/picture/picture";
import figureLoaders from "figures:loaders";
import { loadWardrobe } from "../../engine/pretrained";
import { loadSampler } from "../../engine/sampler";
import { followPhrases } from "../../widgets/base/phrases";
import { figureInView } from "./in-view";
import { enliven, showProgress } from "./reading";
import { keepForOffline } from "./release";

const WIDGET_LOADERS: typeof figureLoaders = {
  ...figureLoaders,
  exercise: () => import("../../widgets/exercise/exercise"),
};

document.documentElement.classList.add("started");
globalThis.guidanceLabCourses = [JSON.parse(document.querySelector("script.course")?.textContent ?? "")];
enliven();
followPhrases();
for (const sign of document.querySelectorAll(".waiting")) {
  void customElements.whenDefined((sign.parentElement as Element).localName).then(() => sign.remove());
}

async function loadTheRest(): Promise<void> {
  const present = Object.entries(WIDGET_LOADERS).filter(([name]) => document.querySelector(`guidance-${name}`));
  const loads = await Promise.allSettled([showProgress(), ...present.map(([, load]) => load())]);
  if (loads.some(({ status }) => status === "rejected")) document.documentElement.classList.add("unloaded");
  await keepForOffline();
}

/** Only what the reader is looking at, so that nothing else takes the line. `loadTheRest` hears if it fails. */
async function loadInView(): Promise<void> {
  const kind = figureInView();
  await Promise.allSettled([
    kind !== "picture" && WIDGET_LOADERS[kind]?.(),
    kind === "gallery" ? loadWardrobe() : loadSampler(),
  ]);
}

const following = new AbortController();
const firstLive = new Promise((resolve) => {
  const follow = () => void loadInView().then(() => setTimeout(resolve, 300));
  addEventListener("guidance-result", resolve, { once: true });
  addEventListener("scroll", follow, { signal: following.signal });
  follow();
});
void firstLive.then(() => following.abort()).then(loadTheRest);
