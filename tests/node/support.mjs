import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { bundle } from "../../scripts/bundle.mjs";
import { root } from "../../scripts/shell.mjs";

export { root };

export const read = (path) => readFileSync(join(root, path), "utf8");
export const readLines = (name) => read(`tests/data/${name}`).trim().split("\n").map(JSON.parse);

export const ANSWER_FILES = ["answers.jsonl", "spellings.jsonl", "faults.jsonl", "sentences.jsonl"];

const scratch = mkdtempSync(join(tmpdir(), "guidance-lab-"));
after(() => rmSync(scratch, { recursive: true, force: true }));

export function folderWith(files = {}) {
  const folder = mkdtempSync(join(scratch, "case-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function cli(args, options = {}) {
  return spawnSync(process.execPath, [join(root, "dist/cli.js"), ...args], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    ...options,
  });
}

/** Imports TypeScript that the package does not export. */
export async function internals(contents) {
  const outfile = join(folderWith(), "internals.mjs");
  await bundle("file", { stdin: { contents, resolveDir: join(root, "web") }, outfile });
  return import(pathToFileURL(outfile));
}

/** A seeded source of numbers in [0, 1). */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export function randomToy(random, count) {
  const cluster = (_, k) => ({
    mean: [2 * random() - 1, 2 * random() - 1],
    std: 0.1 + 0.2 * random(),
    weight: 1 + 2 * random(),
    tags: [k % 2 ? "a" : "b", k % 3 ? "c" : "d"],
  });
  return { clusters: Array.from({ length: count }, cluster) };
}

export function largestGap(first, second) {
  return Array.from(first).reduce((gap, value, i) => Math.max(gap, Math.abs(value - second[i])), 0);
}

/** Every file under a folder, by path. */
export function filesUnder(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(paths.sort().map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

/** The fenced blocks of one language in a page of the docs. */
export function examples(page, language) {
  return Array.from(read(page).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms")), (match) => match[1]);
}
