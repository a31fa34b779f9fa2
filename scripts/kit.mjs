// Writes dist/kit: the scripts of a course's pages, which web/site puts into every site.
import { writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { bundle } from "./bundle.mjs";
import { BANNER } from "./notices.mjs";
import { root } from "./shell.mjs";

const KIT = "dist/kit/";
const ASSETS = `${KIT}assets/`;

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
  const entry = `web/site/page/${name}.ts`;
  const { metafile } = await bundle(wasm, {
    entryPoints: [entry],
    outdir: ASSETS,
    entryNames: "[name]-[hash]",
    ...options,
  });
  if (!metafile) throw new Error(`no metafile for ${entry}`);
  const outputs = Object.entries(metafile.outputs);
  const [path = ""] = outputs.find(([, output]) => output.entryPoint === entry) ?? [];
  const atOnce = withImports(metafile, path, false);
  const widgets = outputs.flatMap(([file, { entryPoint = "" }]) => {
    const [, widget] = /web\/widgets\/\w+\/(\w+)$/.exec(entryPoint) ?? [];
    if (!widget) return [];
    // The picture comes with the page's script.
    const own = widget === "picture" ? [] : withImports(metafile, file, false);
    return [[widget, own.filter((each) => !atOnce.includes(each))]];
  });
  return {
    name: path.slice(ASSETS.length),
    atOnce,
    all: withImports(metafile, path, true),
    widgets: Object.fromEntries(widgets),
  };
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

/** @param {{ hash: string, global: string }} wardrobe */
export async function writeKit(wardrobe) {
  const beside = { path: `wardrobe-${wardrobe.hash}.js`, global: wardrobe.global };
  const lesson = await pageScript("lesson", "fetch", { splitting: true, beside, plugins: [openingInOneFile] });
  const watch = await pageScript("watch", "fetch", { format: "iife" });
  const grade = await pageScript("grade", "inline", { format: "iife", charset: "ascii" });
  const report = await pageScript("report", "inline", { format: "iife", charset: "ascii" });
  const embed = await pageScript("embed", "inline", { format: "iife", charset: "ascii", beside });
  for (const [name, file] of Object.entries({
    offline: "offline",
    lms: "lms",
    "service-worker": "sw",
    preview: "preview",
  })) {
    const options = { entryPoints: [`web/site/page/${name}.ts`], outfile: `${KIT}${file}.js` };
    await bundle("inline", { ...options, format: "iife", ...(name === "offline" && { banner: BANNER }) });
  }
  const sampler = lesson.atOnce.find((name) => name.endsWith(".wasm"));
  /** @type {import("../web/site/kit").Assets} */
  const assets = {
    lesson: lesson.name,
    preload: lesson.atOnce.filter((name) => name !== sampler),
    widgets: Object.fromEntries(
      Object.entries(lesson.widgets).map(([kind, own]) => [kind, [kind === "gallery" ? beside.path : sampler, ...own]]),
    ),
    forLessons: lesson.all,
    grade: grade.name,
    report: report.name,
    embed: embed.name,
    watch: watch.name,
    wardrobe: beside.path,
  };
  writeFileSync(join(root, KIT, "assets.json"), JSON.stringify(assets));
}
