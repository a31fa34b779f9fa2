// Run by scripts/dist.mjs: writes the site's pages and the offline files around the bundled scripts.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { catalog } from "../../engine/catalog";
import { Checker, loadExaminer } from "../../engine/checker";
import { loadWardrobe } from "../../engine/pretrained";
import { loadSampler } from "../../engine/sampler";
import { LANGUAGES } from "../../text/language";
import { Content, LESSONS } from "./content";
import { documentOf, offlinePage, sitePage, waiting } from "./layout";

/** Names within the site's assets folder, from scripts/site.mjs. */
export interface Assets {
  lesson: string;
  /** What the first widget of a lesson needs, so that it all loads in one round trip, and what any of them does. */
  preload: string[];
  forLessons: string[];
  grade: string;
  embed: string;
  watch: string;
  wardrobe: string;
  exercises: string;
}

const assets: Assets = JSON.parse(process.argv[2] as string);

function write(path: string, html: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, html);
}

/** What the service worker must have before it keeps the page. */
function filesTag(root: string, names: string[]): string {
  return `<meta name="guidance-files" content="${names.join(" ")}" data-root="${root}">`;
}

function lessonHead(root: string): string {
  const preload = (name: string) =>
    name.endsWith(".wasm")
      ? `<link rel="preload" as="fetch" crossorigin href="${root}assets/${name}">`
      : `<link rel="modulepreload" href="${root}assets/${name}">`;
  const script = `<script type="module" src="${root}assets/${assets.lesson}"></script>`;
  const watch = `<script defer src="${root}assets/${assets.watch}"></script>`;
  return [
    ...assets.preload.map(preload),
    script,
    watch,
    filesTag(root, [...assets.forLessons, assets.watch, assets.wardrobe]),
  ].join("\n");
}

/** Classic scripts, because neither a file:// page nor a sandboxed iframe can import modules. */
function classicHead(root: string, script: string, onDemand: string[] = []): string {
  const names = [assets.exercises, script, assets.watch];
  return [
    ...names.map((name) => `<script defer src="${root}assets/${name}"></script>`),
    filesTag(root, [...names, ...onDemand]),
  ].join("\n");
}

const engines = { sampler: await loadSampler(), wardrobe: await loadWardrobe() };
const checker = new Checker(await loadExaminer(), catalog());
const contents = LANGUAGES.map((language) => new Content(language, engines, checker));
for (const content of contents) {
  const { language } = content;
  for (const name of ["index", ...LESSONS] as const) {
    write(`dist/site/${language}/${name}.html`, sitePage(content, name, "../", lessonHead("../")));
  }
  write(`dist/site/${language}/grade.html`, sitePage(content, "grade", "../", classicHead("../", assets.grade)));
  const other = contents.find((each) => each !== content) as Content;
  write(`dist/offline/${language}.html`, offlinePage(content, other, readFileSync("build/offline.js", "utf8")));
  if (language === "ko") write("dist/site/index.html", sitePage(content, "index", "./", lessonHead("./")));
}

// With both colour schemes the page is see-through, where a light one would be white on a dark host.
const embedHead = `<meta name="color-scheme" content="light dark">\n${classicHead("./", assets.embed, [assets.wardrobe])}`;
const embedBody = `<main>${LANGUAGES.map(waiting).join("")}</main>`;
write("dist/site/embed.html", documentOf({ language: "ko", title: "guidance-lab", head: embedHead, body: embedBody }));
