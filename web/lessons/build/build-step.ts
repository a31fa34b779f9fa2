// Run by scripts/dist.mjs: writes the site's pages and the offline files around the bundled scripts.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { catalog } from "../../engine/catalog";
import { Checker, loadExaminer } from "../../engine/checker";
import { loadSampler } from "../../engine/sampler";
import { LANGUAGES } from "../../text/language";
import { Content, LESSONS } from "./content";
import { documentOf, offlinePage, sitePage } from "./layout";

/** Paths within the site, from scripts/site.mjs. */
export interface Assets {
  lesson: string;
  /** What the first widget of a lesson needs, so that it all loads in one round trip. */
  preload: string[];
  grade: string;
  embed: string;
}

const assets: Assets = JSON.parse(process.argv[2] as string);

function write(path: string, html: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, html);
}

function lessonHead(root: string): string {
  const preload = (path: string) =>
    path.endsWith(".wasm")
      ? `<link rel="preload" as="fetch" crossorigin href="${root}${path}">`
      : `<link rel="modulepreload" href="${root}${path}">`;
  return [...assets.preload.map(preload), `<script type="module" src="${root}${assets.lesson}"></script>`].join("\n");
}

const [engine, checker] = [await loadSampler(), new Checker(await loadExaminer(), catalog())];
for (const language of LANGUAGES) {
  const content = new Content(language, engine, checker);
  for (const name of ["index", ...LESSONS] as const) {
    write(`dist/site/${language}/${name}.html`, sitePage(content, name, "../", lessonHead("../")));
  }
  const gradeHead = `<script src="../exercises.js"></script>\n<script type="module" src="../${assets.grade}"></script>`;
  write(`dist/site/${language}/grade.html`, sitePage(content, "grade", "../", gradeHead));
  write(`dist/offline/${language}.html`, offlinePage(content, readFileSync("build/offline.js", "utf8")));
  if (language === "ko") write("dist/site/index.html", sitePage(content, "index", "./", lessonHead("./")));
}

// Classic scripts, because a sandboxed iframe cannot import modules from a plain static host.
const embedScripts = ["guidance-lab.js", assets.embed].map((path) => `<script defer src="${path}"></script>`);
write(
  "dist/site/embed.html",
  documentOf({ language: "ko", title: "guidance-lab", head: embedScripts.join("\n"), body: "<main></main>" }),
);
