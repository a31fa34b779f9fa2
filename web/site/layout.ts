// The HTML around a page's text.

import { commonIn } from "text:common";
import { pagesIn } from "text:pages";
import { WIDGET_NAMES } from "../attributes/widgets";
import { escapeHtml } from "../authoring/markdown/parse";
import { type Element, element } from "../authoring/markdown/tree";
import type { Piece } from "../engine/prose";
import { colourVariables } from "../plot/palette";
import { languageOf } from "../text/language";
import prose from "../widgets/exercise/prose.css";
import css from "./page.css";

const COLOURS = `:root{${colourVariables("light")}}@media screen and (prefers-color-scheme:dark){:root{${colourVariables("dark")}}}`;
const WIDGETS = `${WIDGET_NAMES.map((name) => `guidance-${name}`)}{display:block;margin:1.4em -8px;break-inside:avoid}`;
export const STYLE = `<style>${COLOURS}${WIDGETS}${prose}${css}</style>`;

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath fill='%23007357' d='M1 15V3h3v3h2V1h4v5h2V3h3v12h-5v-4H6v4z'/%3E%3C/svg%3E";

interface Frame {
  language: string;
  title: string;
  /** A relative address that names the page in every language. */
  page?: string;
  head: string;
  body: string;
}

export function documentOf({ language, title, page, head, body }: Frame): string {
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>${escapeHtml(title)}</title>${page ? `\n<meta name="guidance-page" content="${escapeHtml(page)}">` : ""}
<link rel="icon" href="${ICON}">
${head}
</head>
<body>
${body}
</body>
</html>
`;
}

export function titled(page: string, course: string): string {
  return page === course ? course : `${page} · ${course}`;
}

/** Stands in a figure's place until its script has run. It needs no script itself, since that may be what failed. */
export function waiting(language: string): Element {
  const { loading, ifStuck, retry, engineFailure } = commonIn(language);
  return element(
    "p",
    { class: "waiting", lang: languageOf(language) },
    element("span", {}, `${loading} `, element("span", { class: "later" }, ifStuck)),
    element("span", { role: "alert", hidden: "" }, engineFailure.notLoaded),
    " ",
    element("a", { class: "later", href: "" }, retry),
  );
}

/** `others` are the same page's addresses by language. Each language is named in itself. */
export function masthead(language: string, title: string, home: string, others: [string, string][]): Piece[] {
  const links = others.map(([tag, href]) => {
    const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
    return element("a", { class: "language", lang: tag, hreflang: tag, href }, name);
  });
  return [
    element("header", {}, element("a", { class: "home", href: home }, title), ...links),
    element("noscript", {}, element("p", {}, pagesIn(language).noScript)),
  ];
}
