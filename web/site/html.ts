import { escapeHtml } from "../authoring/markdown/parse";
import { isTag, type Piece } from "../engine/prose";

const VOID = /^(area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;

export function htmlOf(pieces: Piece[]): string {
  let html = "";
  for (const piece of pieces) {
    if (!isTag(piece)) {
      html += escapeHtml(piece as string);
      continue;
    }
    const { tag, attributes = {}, children } = piece;
    html += `<${tag}`;
    for (const [name, value] of Object.entries(attributes)) html += ` ${name}="${escapeHtml(value)}"`;
    html += VOID.test(tag)
      ? ">"
      : `>${tag === "script" || tag === "style" ? children.join("") : htmlOf(children)}</${tag}>`;
  }
  return html;
}

/** JSON that cannot end the script around it. */
export function jsonForPage(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}
