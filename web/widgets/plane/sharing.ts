// The plane's state as a link or embed code, and its result as a file. docs/formats.md describes the link.

import { attributeOf } from "../../attributes/readers";
import { SCENE } from "../../attributes/scene";
import type { Watched } from "../../engine/sampler";
import { download, h, setText } from "../base/dom";
import type { Context } from "./settings";

const STATE = [...Object.keys(SCENE), "progress", "probe", "compare"].map(attributeOf);
/** It comes last, so that a link which was cut short can be told from a whole one. */
const VERSION = "&v=1";

function stateOf(widget: Element): [string, string][] {
  return STATE.filter((name) => widget.hasAttribute(name)).map((name) => [name, widget.getAttribute(name) ?? ""]);
}

function linkPrefix(widget: Element): string {
  return `#${encodeURIComponent(widget.id || widget.localName)}?`;
}

/** Takes on the state in the page's address, if it is meant for this widget. False if it is, and is broken. */
export function openLink(widget: Element): boolean {
  const prefix = linkPrefix(widget);
  if (!location.hash.startsWith(prefix)) return true;
  requestAnimationFrame(() => widget.scrollIntoView());
  // A link in a sentence often picks up the punctuation after it.
  const query = location.hash
    .slice(prefix.length)
    .replace(/[.,;!)\]]+$/, "")
    .replaceAll("&amp;", "&");
  if (!query.endsWith(VERSION)) return false;
  const state = new URLSearchParams(query);
  for (const name of STATE) {
    const value = state.get(name);
    if (value === null) widget.removeAttribute(name);
    else widget.setAttribute(name, value);
  }
  return true;
}

/** An iframe where the site's embed.html is known, and otherwise the two lines for a page's own HTML. */
function embedCode(widget: Element, language: string): string {
  const site = widget.getAttribute("site");
  const state = [...stateOf(widget), ["lang", language] as [string, string]];
  const escaped = (value: string) => value.replaceAll("&", "&amp;").replaceAll("'", "&#39;").replaceAll("<", "&lt;");
  if (site === null || location.protocol === "file:") {
    const attributes = state.map(([name, value]) => ` ${name}='${escaped(value)}'`).join("");
    return `<script src="guidance-lab.js"></script>\n<guidance-plane${attributes}></guidance-plane>`;
  }
  const url = new URL(`${site}embed.html?${new URLSearchParams([["widget", "plane"], ...state])}`, location.href);
  return `<iframe src="${escaped(url.href)}" title="guidance-lab" width="100%" height="600" frameborder="0"></iframe>`;
}

function pointsCsv({ sample: { points, mean } }: Watched): Blob {
  const rows = [mean.map((_, axis) => `x${axis + 1}`).join()];
  for (let i = 0; i < points.length; i += mean.length) {
    rows.push(Array.from(points.subarray(i, i + mean.length), (value) => Number(value.toPrecision(7))).join());
  }
  return new Blob([rows.join("\r\n"), "\r\n"], { type: "text/csv" });
}

/** On the widget's own background, since the labels of a see-through picture vanish in a dark viewer. */
function savePng(canvas: HTMLCanvasElement): void {
  const copy = h("canvas", { width: canvas.width, height: canvas.height });
  const context = copy.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = getComputedStyle(canvas.closest(".widget") as Element).backgroundColor;
  context.fillRect(0, 0, copy.width, copy.height);
  context.drawImage(canvas, 0, 0);
  copy.toBlob((blob) => blob && download("guidance-plane.png", blob));
}

interface Subject {
  widget: Element;
  canvas: HTMLCanvasElement;
  result(): Watched | undefined;
}

export function sharingControls({ ui, naming }: Context, { widget, canvas, result }: Subject): HTMLElement {
  const { text } = naming;
  const status = h("p", { class: "note", role: "status" });
  const box = h("textarea", { readonly: true, rows: 2, hidden: true });
  // The text is shown as well, because a sandboxed or plain-http page has no clipboard.
  const copier = (label: string, content: () => string) =>
    ui.button(label, async () => {
      Object.assign(box, { value: content(), hidden: false, ariaLabel: label });
      box.select();
      const copied = await navigator.clipboard?.writeText(box.value).then(
        () => true,
        () => false,
      );
      setText(status, copied ? text.copied : text.copyByHand);
    });
  const link = () =>
    `${location.href.split("#")[0]}${linkPrefix(widget)}${new URLSearchParams(stateOf(widget))}${VERSION}`;
  const saveCsv = () => {
    const current = result();
    if (current) download("guidance-plane.csv", pointsCsv(current));
  };
  const buttons = [
    copier(text.copyLink, link),
    copier(text.copyEmbed, () => embedCode(widget, naming.language)),
    ui.button(text.savePng, () => savePng(canvas)),
    ui.button(text.saveCsv, saveCsv),
  ];
  return h("div", "stack", h("div", "chips", ...buttons), box, status);
}
