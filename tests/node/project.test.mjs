// What must hold across the whole project: languages, layers and sizes.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, normalize } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { internals, read, root } from "./support.mjs";

const filesIn = (folder, pattern) =>
  readdirSync(join(root, folder), { recursive: true }).filter((file) => pattern.test(file));
const gzipped = (path) => gzipSync(readFileSync(join(root, path))).length;

function shapeOf(value) {
  if (typeof value !== "object") return typeof value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, shapeOf(item)]));
}

test("both languages have the same strings", async () => {
  const files = filesIn("web/text/en", /\.ts$/);
  assert.deepEqual(filesIn("web/text/ko", /\.ts$/), files);
  const [en, ko] = await Promise.all(
    ["en", "ko"].map((lang) => internals(files.map((file) => `export * from "./text/${lang}/${file}";`).join(""))),
  );
  assert.deepEqual(shapeOf(ko), shapeOf(en));
});

test("both languages have the same sections, figures, phrases, quoted numbers and exercises", () => {
  const skeleton = (text) => text.match(/\{#[^}]+\}|::: \w+|<guidance-.*?>|\]\(#.*?\)|`= .*?`|<!--.*?-->/g).sort();
  for (const file of filesIn("web/lessons/en", /\.md$/)) {
    assert.deepEqual(skeleton(read(`web/lessons/ko/${file}`)), skeleton(read(`web/lessons/en/${file}`)), file);
  }
  const placed = (read("dist/site/ko/cfg.html") + read("dist/site/ko/negative-prompt.html")).match(
    /(?<=<guidance-exercise id=")[^"]+/g,
  );
  assert.deepEqual(placed.map((name) => `${name}.yaml`).sort(), filesIn("exercises", /yaml$/).sort());
});

test("imports point one way", () => {
  const MAY_IMPORT = {
    text: [],
    engine: ["text"],
    attributes: ["text", "engine"],
    plot: ["text"],
    progress: ["text", "engine"],
    grading: ["text", "engine", "progress"],
    widgets: ["text", "engine", "attributes", "plot", "progress"],
    authoring: ["text", "engine", "attributes", "grading"],
    site: ["text", "engine", "attributes", "plot", "progress", "widgets", "grading", "authoring"],
    cli: ["text", "engine", "progress", "grading", "authoring", "site", ".."],
  };
  for (const file of filesIn("web", /\/.*\.ts$/)) {
    const [layer] = file.split("/");
    for (const [, path] of read(`web/${file}`).matchAll(/(?<!import type [^;]*)(?:from |import\(?)\s?"(\.[^"]+)"/g)) {
      const [target] = normalize(join(dirname(file), path)).split("/");
      assert.ok(target === layer || MAY_IMPORT[layer].includes(target), `${file} imports ${path}`);
    }
  }
  const CORE = ["numeric", "models", "guidance", "sampling", "learning", "checking", "trainer", "bindings"];
  for (const file of filesIn("cpp", /\.(h|cpp)$/)) {
    const source = read(`cpp/${file}`);
    const layer = CORE.indexOf(file.split("/")[0]);
    for (const [, target] of source.matchAll(/#include "(\w+)\//g))
      assert.ok(CORE.indexOf(target) <= layer, `${file} includes ${target}`);
    assert.ok(file.startsWith("bindings") || !source.includes("<emscripten"), file);
  }
});

test("a lesson is live after 110 KB, or after 410 KB if it opens on the wardrobe, whose pictures come in the first 40", () => {
  for (const page of filesIn("dist/site", /(cfg|negative-prompt)\.html$/)) {
    const assets = read(`dist/site/${page}`).match(/(?<=(href|src)="..\/)assets\/[^"]+/g);
    if (page.includes("cfg")) assets.push(`assets/${JSON.parse(read("dist/kit/assets.json")).wardrobe}`);
    const size = [page, ...new Set(assets)].reduce((sum, file) => sum + gzipped(`dist/site/${file}`), 0);
    assert.ok(assets.length >= 2 && size <= (page.includes("cfg") ? 410_000 : 110_000), `${page}: ${size}`);
    assert.ok(gzipped(`dist/site/${page}`) <= 40_000, page);
  }
});

test("the script is at most 230 KB, the wardrobe 320 KB and an offline file 600 KB", () => {
  assert.ok(gzipped("dist/guidance-lab.js") <= 230_000);
  assert.ok(gzipped("dist/guidance-wardrobe.js") <= 320_000);
  for (const language of ["ko", "en"]) assert.ok(gzipped(`dist/offline/${language}.html`) <= 600_000);
});
