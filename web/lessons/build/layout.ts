// The HTML around a page's text.
import { colourVariables } from "../../plot/palette";
import { common as en } from "../../text/en/common";
import { common as ko } from "../../text/ko/common";
import type { Language } from "../../text/language";
import css from "../page.css";
import { type Content, LESSONS, type PageName } from "./content";
import { escapeHtml } from "./markdown";

const STYLE = `:root{${colourVariables("light")}}@media screen and (prefers-color-scheme:dark){:root{${colourVariables("dark")}}}${css}`;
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
<title>${title}</title>${page ? `\n<meta name="guidance-page" content="${page}">` : ""}
<link rel="icon" href="${ICON}">
${head}
</head>
<body>
${body}
</body>
</html>
`;
}

/** Stands in a figure's place until its script has run. It needs no script itself, since that may be what failed. */
export function waiting(language: Language): string {
  const { loading, ifStuck, retry, engineFailure } = { ko, en }[language];
  const slow = `<span>${loading} <span class="later">${ifStuck}</span></span>`;
  return `<p class="waiting" lang="${language}">${slow}<span role="alert" hidden>${engineFailure.notLoaded}</span> <a class="later" href="">${retry}</a></p>`;
}

function masthead({ text, language }: Content, links: { home: string; other: string }): string {
  const other = language === "ko" ? "en" : "ko";
  return `<header><a class="home" href="${links.home}">${text.name}</a><a class="language" lang="${other}" hreflang="${other}" href="${links.other}">${text.otherLanguage}</a></header>
<noscript><p>${text.noScript}</p></noscript>`;
}

function pager(content: Content, name: PageName): string {
  const order: PageName[] = ["index", ...LESSONS, "index"];
  const place = order.indexOf(name);
  if (place < 1) return "";
  const link = (page: PageName | undefined, rel: string, label: string) =>
    `<a rel="${rel}" href="${page}.html"><small>${label}</small><b>${page === "index" ? content.text.start : content.title(page ?? name)}</b></a>`;
  const { previous, next, pages } = content.text;
  return `<nav class="cards pager" aria-label="${pages}">${link(order[place - 1], "prev", previous)}${link(order[place + 1], "next", next)}</nav>`;
}

/** `head` loads the page's scripts from `root`, the way from this page to the top of the site. */
export function sitePage(content: Content, name: PageName, root: string, head: string): string {
  const { title, summary, html } = content.page(name);
  const { language, text } = content;
  const folder = root === "../" ? "" : `${language}/`;
  const withWaiting = html.replace(/<guidance-[^>]*>|<div id="grader">/g, (opening) => opening + waiting(language));
  const links = { home: "index.html", other: `${root}${language === "ko" ? "en" : "ko"}/${name}.html` };
  return documentOf({
    language,
    title: `${escapeHtml(title)} · ${text.name}`,
    page: root + name,
    head: `${head}\n<meta name="description" content="${escapeHtml(summary)}">\n<style>${STYLE}</style>`,
    body: `${masthead(content, links)}
<main>
${withWaiting.replace(/href="(?=(cfg|negative-prompt|grade)\.html)/g, `href="${folder}`)}${pager(content, name)}
</main>
<footer><a href="${root}NOTICES.txt">${text.notices}</a></footer>`,
  });
}

function offlineEdition(content: Content): { title: string; body: string } {
  const lessons = LESSONS.map((lesson) => {
    // The two lessons use some of the same ids.
    const html = content
      .page(lesson)
      .html.replace(/( id="|href="#)(opening|exercises|references)"/g, `$1${lesson}-$2"`);
    return `<article>${html.replace(' site="../"', "")}</article>`;
  });
  const header = masthead(content, { home: "#", other: `?lang=${content.language === "ko" ? "en" : "ko"}` });
  return {
    title: `${content.title("index")} · ${content.text.name}`,
    body: `${header}\n<main>${lessons.join("\n")}</main>`,
  };
}

/** Both lessons as one page, with the other language and the script inside it. */
export function offlinePage(content: Content, other: Content, script: string): string {
  const [own, spare] = [offlineEdition(content), offlineEdition(other)];
  return documentOf({
    language: content.language,
    title: own.title,
    page: "offline",
    head: `<style>${STYLE}</style>`,
    body: `${own.body}
<template lang="${other.language}" title="${spare.title}">${spare.body}</template>
<script>${script.replaceAll("<!--", "\\x3c!--")}</script>`,
  });
}
