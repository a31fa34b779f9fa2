// The plane's state as a link or embed code, and its result as a file. docs/formats.md describes the link.

import { attributeOf } from "../../attributes/readers";
import { SCENE } from "../../attributes/scene";
import { courses } from "../../engine/courses";
import type { Watched } from "../../engine/sampler";
import { isReturn } from "../../progress/tab";
import { inLanguage } from "../../text/language";
import type { Changes } from "../base/changes";
import { CopyBox } from "../base/copy";
import { download, h } from "../base/dom";
import type { Context } from "./settings";

const STATE = [...Object.keys(SCENE), "progress", "probe", "compare"].map(attributeOf);
/** It comes last, so that a link which was cut short can be told from a whole one. */
const VERSION = "&v=1";

function stateOf(widget: Element, names = STATE): [string, string][] {
  return names.filter((name) => widget.hasAttribute(name)).map((name) => [name, widget.getAttribute(name) ?? ""]);
}

function linkPrefix(widget: Element): string {
  return `#${encodeURIComponent(widget.id || widget.localName)}?`;
}

/** Takes on the state in the page's address, if it is meant for this widget. False if it is, and is broken. */
export function openLink(widget: Element, changes: Changes, onLoad: boolean): boolean {
  const prefix = linkPrefix(widget);
  if (!location.hash.startsWith(prefix)) return true;
  // Coming back to a link that was opened before must not undo what the reader has made of it since.
  const opened = changes.note<string>("link");
  if (onLoad && isReturn() && opened.get() === location.hash) return true;
  requestAnimationFrame(() => widget.scrollIntoView());
  // A link in a sentence often picks up the punctuation after it.
  const query = location.hash
    .slice(prefix.length)
    .replace(/[.,;!)\]]+$/, "")
    .replaceAll("&amp;", "&");
  if (!query.endsWith(VERSION)) return false;
  const state = new URLSearchParams(query);
  const values = Object.fromEntries(STATE.map((name) => [name, state.get(name)]));
  changes.replace(values, changes.any);
  opened.set(location.hash);
  return true;
}

const RESIZER = `<script>
addEventListener("message", ({ data, source }) => {
  for (const frame of document.querySelectorAll("iframe"))
    if (frame.contentWindow === source && data?.type === "guidance-height") frame.style.height = data.height + "px";
});
</script>`;

/** An iframe where the site's embed.html is known, and otherwise the two lines for a page's own HTML. */
function embedCode(widget: Element, language: string): string {
  const site = widget.getAttribute("site");
  const state = [...stateOf(widget, [...STATE, "controls", "letter", "theme"]), ["lang", language] as [string, string]];
  const escaped = (value: string) => value.replaceAll("&", "&amp;").replaceAll("'", "&#39;").replaceAll("<", "&lt;");
  if (site === null || location.protocol === "file:") {
    const attributes = state.map(([name, value]) => ` ${name}='${escaped(value)}'`).join("");
    return `<script src="guidance-lab.js"></script>\n<guidance-plane${attributes}></guidance-plane>`;
  }
  const url = new URL(`${site}embed.html?${new URLSearchParams([["widget", "plane"], ...state])}`, location.href);
  const title = escaped(inLanguage(courses()[0].title, language) ?? "").replaceAll('"', "&quot;");
  const look = 'allow="fullscreen" width="100%" height="640" style="display:block;border:0"';
  return `${RESIZER}\n<iframe src="${escaped(url.href)}" title="${title}" ${look}></iframe>`;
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
  /** Whether the scene was refused. */
  failed(): boolean;
  /** That of the scene as it now stands, if it has one. */
  result(): Watched | undefined;
}

export function sharingControls({ ui, naming }: Context, { widget, canvas, failed, result }: Subject): HTMLElement {
  const { text } = naming;
  const box = new CopyBox(naming.common);
  const link = () =>
    `${location.href.split("#")[0]}${linkPrefix(widget)}${new URLSearchParams(stateOf(widget))}${VERSION}`;
  const actions: [string, (result: Watched) => void][] = [
    [text.copyLink, () => box.copy(text.copyLink, link())],
    [text.copyEmbed, () => box.copy(text.copyEmbed, embedCode(widget, naming.language))],
    [naming.common.savePng, () => savePng(canvas)],
    [text.saveCsv, (current) => download("guidance-plane.csv", pointsCsv(current))],
  ];
  const buttons = actions.map(([label, act]) =>
    ui.button(label, () => {
      const current = result();
      if (current) act(current);
    }),
  );
  ui.watch(() => {
    for (const button of buttons) button.disabled = failed();
    box.keepIf(() => [link(), embedCode(widget, naming.language)]);
  });
  return h("div", "stack", h("div", "chips", ...buttons), box.element);
}
