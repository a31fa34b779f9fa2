// Where plain Markdown would silently do other than its author meant.
import type { MarkdownIt, StateCore } from "markdown-it";
import { mistake } from "../problems";
import type { Reading } from "./parse";

const RULE_ROW = /^[\s>]*\|?(?: *:?-+:? *\|)+(?: *:?-+:?)?\s*$/;
const CONTAINERS = /^\s*<\/?(aside|details|summary|figure|figcaption|center|div|p|table|blockquote)\b/i;

function cellsIn(row: string): number {
  return row
    .replace(/^[\s>]*\|/, "")
    .replace(/(?<!\\)\|\s*$/, "")
    .split(/(?<!\\)\|/).length;
}

/** The bar of $p(x|c)$ would part two cells, and the row's last cell would be dropped. */
function barsInCells(state: StateCore): void {
  const lines = state.src.split("\n");
  let columns = 0;
  let fenced = false;
  for (const [i, line] of lines.entries()) {
    if (/^\s*(```|~~~)/.test(line)) fenced = !fenced;
    if (!line.includes("|") || fenced) columns = 0;
    else if (RULE_ROW.test(lines[i + 1] ?? "")) columns ||= cellsIn(lines[i + 1] as string);
    if (columns === 0 || cellsIn(line) <= columns) continue;
    const mended = line.replace(/\$[^$]+\$(?!\d)|`[^`]+`/g, (span) => span.replace(/(?<!\\)\|/g, "\\|"));
    if (cellsIn(mended) !== columns) (state.env as Reading).report(i + 1, mistake("", "cells", "", String(columns)));
    lines[i] = mended;
  }
  state.src = lines.join("\n");
}

/** The lines right after <aside> or <summary> would be taken for HTML, stars, dollars and all. */
function markdownInContainers({ tokens }: StateCore): void {
  for (const token of tokens) {
    const isProse =
      token.type === "html_block" &&
      CONTAINERS.test(token.content) &&
      !/<(script|style|pre|code|svg|math)\b/i.test(token.content);
    if (isProse && /[$*`[]/.test(token.content.replace(/<[^<>]*>/g, "")))
      Object.assign(token, { type: "inline", children: [] });
  }
}

export function lenience(markdown: MarkdownIt): void {
  markdown.core.ruler.before("block", "bars", barsInCells);
  markdown.core.ruler.before("inline", "containers", markdownInContainers);
  // <lora:castle:0.8> is no link. A path on the author's own disk is, so that it can be reported.
  markdown.validateLink = (address) =>
    !/^[a-z][a-z\d+.-]+:/i.test(address) || /^(https?:|ftp:|mailto:|tel:|file:|data:image\/)/i.test(address);
}
