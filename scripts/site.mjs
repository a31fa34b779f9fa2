// Writes dist/site and dist/offline.
import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { bundle } from "./bundle.mjs";
import { BANNER } from "./notices.mjs";
import { root, run } from "./shell.mjs";

const SITE = "dist/site/";
const ASSETS = `${SITE}assets/`;

/**
 * A file with all that it imports, as names within the assets folder.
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
  return [...found].map((each) => each.slice(ASSETS.length));
}

/**
 * @param {string} name
 * @param {"fetch" | "inline"} wasm
 * @param {Parameters<typeof bundle>[1]} options
 */
async function pageScript(name, wasm, options) {
  const entry = `web/lessons/page/${name}.ts`;
  const { metafile } = await bundle(wasm, {
    entryPoints: [entry],
    outdir: ASSETS,
    entryNames: "[name]-[hash]",
    ...options,
  });
  const [path = ""] = Object.entries(metafile?.outputs ?? {}).find(([, output]) => output.entryPoint === entry) ?? [];
  const files = (/** @type {boolean} */ lazyToo) => (metafile ? withImports(metafile, path, lazyToo) : []);
  return { name: path.slice(ASSETS.length), atOnce: files(false), all: files(true) };
}

/**
 * esbuild makes a file for every different set of importers. If all that loads later also imports the opening figure,
 * which is there already, that figure's code stays in one file and costs one request.
 * @type {import("esbuild").Plugin}
 */
const openingInOneFile = {
  name: "opening",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" ? { path: relative(root, join(resolveDir, path)), namespace: "later" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "later" }, ({ path }) => ({
      contents: `import "./web/widgets/picture/picture"; export * from ${JSON.stringify(`./${path}`)};`,
      resolveDir: root,
    }));
  },
};

async function writeServiceWorker() {
  const files = readdirSync(join(root, SITE), { recursive: true, encoding: "utf8" })
    .filter((file) => /\.\w+$/.test(file))
    .sort();
  const hash = createHash("sha256");
  for (const file of files) hash.update(readFileSync(join(root, SITE, file)));
  const pages = files.filter((file) => file.endsWith(".html"));
  const isOnDemand = (/** @type {string} */ file) => /(grade|embed)\.html$/.test(file);
  const define = {
    LESSONS: JSON.stringify(pages.filter((file) => !isOnDemand(file))),
    ON_DEMAND: JSON.stringify(pages.filter(isOnDemand)),
  };
  await bundle("fetch", {
    entryPoints: ["web/lessons/page/service-worker.ts"],
    outfile: `${SITE}sw.js`,
    format: "iife",
    define,
    // A browser installs it again only if its bytes have changed.
    banner: { js: `// ${hash.digest("hex").slice(0, 12)}` },
  });
}

/** @param {{ hash: string, global: string }} wardrobe */
export async function writeSite(wardrobe) {
  const beside = { path: `wardrobe-${wardrobe.hash}.js`, global: wardrobe.global };
  const lesson = await pageScript("lesson", "fetch", { splitting: true, beside, plugins: [openingInOneFile] });
  const watch = await pageScript("watch", "fetch", { format: "iife" });
  const grade = await pageScript("grade", "inline", { format: "iife", charset: "ascii" });
  const embed = await pageScript("embed", "inline", { format: "iife", charset: "ascii", beside });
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
  const assets = {
    lesson: lesson.name,
    preload: lesson.atOnce.slice(1),
    forLessons: lesson.all,
    grade: grade.name,
    embed: embed.name,
    watch: watch.name,
    wardrobe: beside.path,
    exercises: "exercises-none.js",
  };
  run(process.execPath, ["build/steps/pages.mjs", JSON.stringify(assets)]);

  for (const file of ["guidance-lab.js", "guidance-wardrobe.js", "NOTICES.txt"])
    copyFileSync(join(root, "dist", file), join(root, SITE, file));
  copyFileSync(join(root, "dist/guidance-wardrobe.js"), join(root, ASSETS, beside.path));
  writeFileSync(
    join(root, ASSETS, assets.exercises),
    "// `guidance-lab build --exercises` puts your own in this file's place.\n",
  );
  await writeServiceWorker();
}
