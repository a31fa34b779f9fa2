// Runs before a page's main script has come: asks for what the figure in view will need, and tells if the script fails.
import { preloadOf } from "../preload";
import { figureInView } from "./in-view";

const { src, dataset } = document.currentScript as HTMLScriptElement;
const needs: Record<string, string[]> = JSON.parse(dataset.needs ?? "{}");
for (const name of needs[figureInView()] ?? []) {
  const link = document.createElement("link");
  for (const [key, value] of Object.entries(preloadOf(name, new URL(name, src).href))) link.setAttribute(key, value);
  document.head.append(link);
}

// A CSP would forbid an inline `onerror`.
addEventListener("DOMContentLoaded", () => {
  const { classList } = document.documentElement;
  if (!classList.contains("started")) classList.add("unloaded");
});

// Unlike following the link, a reload keeps the reader's place.
addEventListener("click", (event) => {
  if (!(event.target as Element).matches?.(".waiting a")) return;
  event.preventDefault();
  location.reload();
});
