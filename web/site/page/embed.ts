// The script of embed.html: one widget, set up from the address, which reports to the page around its iframe.

import { siteIn } from "text:site";
import { WIDGET_NAMES } from "../../attributes/widgets";
import { h } from "../../widgets/base/dom";
import "../../widgets/elements";
import { reloadIfOutdated } from "./release";

function widgetOf(query: URLSearchParams): HTMLElement {
  const name = (query.get("widget") ?? "plane")
    .trim()
    .toLowerCase()
    .replace(/^guidance-/, "");
  const type = customElements.get(`guidance-${name}`) as { observedAttributes?: string[] } | undefined;
  if (!type)
    return h("p", { role: "alert" }, siteIn(document.documentElement.lang).unknownWidget(WIDGET_NAMES.join(", ")));
  const widget = document.createElement(`guidance-${name}`);
  // Only the widget's own attributes: an address must not be able to set a style or an event handler.
  const allowed = type.observedAttributes ?? [];
  const strays: string[] = [];
  for (const [key, value] of query) {
    const attribute = key.replace(/(?<=[a-z])[A-Z]/g, "-$&").toLowerCase();
    if (allowed.includes(attribute)) widget.setAttribute(attribute, value);
    else if (attribute !== "widget" && attribute !== "lang") strays.push(key);
  }
  widget.setAttribute("site", "./");
  // Hosts add parameters of their own, so a stray one is no error.
  if (strays.length > 0)
    console.warn(`guidance-lab: ignored ${strays.join(", ")}; this widget takes ${allowed.join(", ")}`);
  return widget;
}

const query = new URLSearchParams(location.search.replaceAll("&amp;", "&"));
document.documentElement.lang = query.get("lang") || document.documentElement.lang;
document.body.style.margin = "0";
document.querySelector("main")?.replaceChildren(widgetOf(query));
void reloadIfOutdated();

// To any origin, since the iframe's host is not known; docs/embedding.md says what that means.
const report = (message: object) => parent !== window && parent.postMessage(message, "*");

new ResizeObserver(() => {
  const height = Math.ceil(document.documentElement.getBoundingClientRect().height);
  report({ type: "guidance-height", height });
  report({ subject: "lti.frameResize", height });
}).observe(document.body);

addEventListener("guidance-answer", (event) => {
  const { exercise, part, variant, verdict } = (event as CustomEvent).detail;
  report({ type: "guidance-answer", exercise, part, variant, verdict });
});
