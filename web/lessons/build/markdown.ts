// A lesson's Markdown as HTML; docs/architecture.md lists what it adds to plain Markdown.
import { attrs } from "@mdit/plugin-attrs";
import { tex } from "@mdit/plugin-tex";
import MarkdownIt from "markdown-it";
import temml from "temml";
import { type Engines, quotedFigure } from "./figures";

export const { escapeHtml } = new MarkdownIt().utils;

export interface Rendered {
  title: string;
  summary: string;
  sections: { id: string; title: string }[];
  /** With its <!-- placeholders --> still in it. */
  html: string;
}

const ROLES = ["positive", "negative", "empty", "guided"];

function mathml(source: string, display: boolean): string {
  const macros = Object.fromEntries(ROLES.map((role) => [`\\${role}`, `\\class{${role}}{\\text{#1}}`]));
  // Inline style even for a formula on its own line, because only that can wrap on a phone.
  const math = temml
    .renderToString(source, { macros, trust: true, throwOnError: true, wrap: "tex" })
    // An operator at the end of a wrappable piece would otherwise lose its spacing.
    .replace(/<mo[^>]*>([=+×−∝])/g, '<mo class="spaced" lspace="0em" rspace="0em">$1');
  return display ? `<p class="equation">${math}</p>` : math;
}

export function renderMarkdown(source: string, engines: Engines): Rendered {
  const markdown = new MarkdownIt({ html: true })
    .use(tex, { render: mathml, allowInlineWithSpace: true })
    .use(attrs, { allowed: ["id", "class"] });
  const { rules } = markdown.renderer;
  rules.code_inline = (tokens, index) => {
    const content = tokens[index]?.content ?? "";
    return content.startsWith("= ")
      ? `<span class="figure">${quotedFigure(content.slice(2), engines)}</span>`
      : `<code>${escapeHtml(content)}</code>`;
  };
  // [words](#figure?scale=8) is a phrase that sets a figure. Without JavaScript it still leads to it.
  rules.link_open = (tokens, index, options, _, renderer) => {
    const [, target, settings] = /^(#[\w-]+)\?(.*)/.exec(tokens[index]?.attrGet("href") ?? "") ?? [];
    if (target && settings) return `<a href="${target}" role="button" data-set="${escapeHtml(settings)}">`;
    return renderer.renderToken(tokens, index, options);
  };

  const tokens = markdown.parse(source.replace(/\b([sw]) = (?=\d)/g, "$1\u00a0=\u00a0"), {});
  const textAfter = (index: number) =>
    (tokens[index + 1]?.children ?? [])
      .map(({ content }) => content)
      .join("")
      .trim();
  const sections = tokens.flatMap((token, index) =>
    token.type === "heading_open" && token.tag === "h2"
      ? [{ id: token.attrGet("id") ?? "", title: textAfter(index) }]
      : [],
  );
  const html = markdown.renderer
    .render(tokens, markdown.options, {})
    .replace(/<p>(<guidance-.*?)<\/p>/g, "$1")
    .replaceAll("<aside>", '<aside role="note">');
  return { title: textAfter(0), summary: textAfter(3), sections, html };
}
