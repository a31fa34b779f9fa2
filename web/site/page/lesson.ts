// The script of the site's pages. It carries the picture, and fetches the other widgets once the opening figure is live.
import "../../widgets/picture/picture";
import { loadWardrobe } from "../../engine/pretrained";
import { loadSampler } from "../../engine/sampler";
import { followPhrases } from "../../widgets/base/phrases";
import { WIDGET_LOADERS } from "../../widgets/registry";
import { enliven, showProgress } from "./reading";
import { keepForOffline } from "./release";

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

const first = document.querySelector(".waiting")?.parentElement?.localName.replace("guidance-", "") ?? "";
// The page has asked for its files already, and loadTheRest hears if they fail.
if (first !== "picture") WIDGET_LOADERS[first]?.().catch(() => {});

// A reader who arrives or goes further down the page does not wait for a figure that is out of view.
const opening = new Promise((resolve) => {
  addEventListener("guidance-result", resolve, { once: true });
  if (location.hash || scrollY > 0) resolve(null);
  const soon = () => setTimeout(resolve, 300);
  addEventListener("scroll", resolve, { once: true });
  (first === "gallery" ? loadWardrobe() : loadSampler()).then(soon, soon);
});
void opening.then(loadTheRest);
