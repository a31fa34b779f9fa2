// Writes dist/site and dist/offline.
import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.mjs";
import { BANNER } from "./notices.mjs";
import { root, run } from "./shell.mjs";

const SITE = "dist/site/";

/**
 * A file with all that it imports, as paths within the site.
 * @param {import("esbuild").Metafile} metafile
 * @param {string} path
 * @param {boolean} lazyToo
 * @returns {string[]}
 */
function withImports(metafile, path, lazyToo, found = new Set([path])) {
  for (const { path: next, kind } of metafile.outputs[path]?.imports ?? []) {
    if (found.has(next) || (kind === "dynamic-import" && !lazyToo)) continue;
    found.add(next);
    withImports(metafile, next, lazyToo, found);
  }
  return [...found].map((each) => each.slice(SITE.length));
}

/**
 * @param {string} name
 * @param {import("esbuild").BuildOptions} options
 */
async function pageScript(name, options) {
  const entry = `web/lessons/page/${name}.ts`;
  const { metafile } = await bundle("fetch", {
    entryPoints: [entry],
    outdir: `${SITE}assets`,
    entryNames: "[name]-[hash]",
    ...options,
  });
  const [path = ""] = Object.entries(metafile?.outputs ?? {}).find(([, output]) => output.entryPoint === entry) ?? [];
  const files = (/** @type {boolean} */ lazyToo) => (metafile ? withImports(metafile, path, lazyToo) : []);
  return { path: path.slice(SITE.length), atOnce: files(false), all: files(true) };
}

/** @param {string[]} lessonAssets */
async function writeServiceWorker(lessonAssets) {
  const files = readdirSync(join(root, SITE), { recursive: true, encoding: "utf8" })
    .filter((file) => /\.\w+$/.test(file))
    .sort();
  const hash = createHash("sha256");
  for (const file of files) hash.update(readFileSync(join(root, SITE, file)));
  const pages = files.filter((file) => /(index|cfg|negative-prompt)\.html$/.test(file));
  const others = files.filter((file) => !pages.includes(file) && !file.startsWith("assets/"));
  const constants = { RELEASE: hash.digest("hex").slice(0, 12), FILES: [...pages, ...lessonAssets], ON_DEMAND: others };
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  await bundle("fetch", {
    entryPoints: ["web/lessons/page/service-worker.ts"],
    outfile: `${SITE}sw.js`,
    format: "iife",
    define,
  });
}

export async function writeSite() {
  const lesson = await pageScript("lesson", { splitting: true });
  const grade = await pageScript("grade", {});
  const embed = await pageScript("embed", { format: "iife" });
  await bundle("inline", {
    entryPoints: ["web/lessons/page/offline.ts"],
    outfile: "build/offline.js",
    format: "iife",
    banner: BANNER,
  });
  await bundle("file", {
    entryPoints: ["web/lessons/build/build-step.ts"],
    outfile: "build/steps/pages.mjs",
    packages: "external",
  });
  const assets = { lesson: lesson.path, preload: lesson.atOnce.slice(1), grade: grade.path, embed: embed.path };
  run(process.execPath, ["build/steps/pages.mjs", JSON.stringify(assets)]);

  for (const file of ["guidance-lab.js", "NOTICES.txt"]) copyFileSync(join(root, "dist", file), join(root, SITE, file));
  writeFileSync(
    join(root, SITE, "exercises.js"),
    "// `guidance-lab build --exercises` puts your own exercises here.\n",
  );
  await writeServiceWorker(lesson.all);
}
