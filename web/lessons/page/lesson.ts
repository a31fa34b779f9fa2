// The script of the site's pages. It carries the opening figure, and fetches the others once that one is live.
import "../../widgets/picture/picture";
import { loadSampler } from "../../engine/sampler";
import { WIDGET_LOADERS } from "../../widgets/registry";
import { enliven, showProgress } from "./reading";
import { keepForOffline } from "./release";

document.documentElement.classList.add("started");
enliven();
for (const sign of document.querySelectorAll(".waiting")) {
  void customElements.whenDefined((sign.parentElement as Element).localName).then(() => sign.remove());
}

async function loadTheRest(): Promise<void> {
  const present = Object.entries(WIDGET_LOADERS).filter(([name]) => document.querySelector(`guidance-${name}`));
  const loads = await Promise.allSettled([showProgress(), ...present.map(([, load]) => load())]);
  if (loads.some(({ status }) => status === "rejected")) document.documentElement.classList.add("unloaded");
  await keepForOffline();
}

// A reader who arrives further down the page does not wait for a figure that is out of view.
const opening = new Promise((resolve) => {
  addEventListener("guidance-result", resolve, { once: true });
  if (location.hash || scrollY > 0) resolve(null);
  const soon = () => setTimeout(resolve, 300);
  loadSampler().then(soon, soon);
});
void opening.then(loadTheRest);
