// The script of the site's pages. It carries the opening figure, and fetches the others once that one is live.
import "../../widgets/picture/picture";
import { loadSampler } from "../../engine/sampler";
import { WIDGET_LOADERS } from "../../widgets/registry";
import { keepForOffline } from "./offline-cache";
import { enliven, showProgress } from "./reading";

enliven();

async function loadTheRest(): Promise<void> {
  const present = Object.entries(WIDGET_LOADERS).filter(([name]) => document.querySelector(`guidance-${name}`));
  await Promise.allSettled([showProgress(), ...present.map(([, load]) => load())]);
  keepForOffline();
}

// A reader who arrives further down the page does not wait for a figure that is out of view.
const opening = new Promise((resolve) => {
  addEventListener("guidance-result", resolve, { once: true });
  if (location.hash || scrollY > 0) resolve(null);
  const soon = () => setTimeout(resolve, 300);
  loadSampler().then(soon, soon);
});
void opening.then(loadTheRest);
