import { createHash } from "node:crypto";
import { lstatSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { catalog, EXERCISES_ADDED } from "../engine/catalog";
import type { Exercise } from "../engine/exercise";
import { isRecord } from "../engine/schema";
import { parsedOrNothing } from "../progress/file";
import type { Command } from "./arguments";
import { loadChecker } from "./checker";
import { meter } from "./meter";
import { SITE } from "./paths";
import { type Content, replaceFiles } from "./replace";

/** What earlier builds wrote here, each file with its hash; docs/formats.md describes it. */
const RECORD = ".guidance-lab.json";
const NO_EXERCISES = "exercises-none.js";

function hashOf(content: Buffer): string {
  return createHash("sha256").update(content).digest("hex");
}

/** It adds to what other builds' scripts have brought, and is ASCII so that its host page's encoding does not matter. */
function scriptOf(exercises: readonly Exercise[]): Buffer {
  const json = JSON.stringify(Object.fromEntries(exercises.map((each) => [each.name, each]))).replace(
    /[^ -~]|</g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return Buffer.from(
    `Object.assign(globalThis.guidanceLabOwn??={},${json});globalThis.dispatchEvent?.(new Event("${EXERCISES_ADDED}"));\n`,
  );
}

async function siteFiles(folder: string | undefined): Promise<Map<string, Buffer>> {
  const names = readdirSync(SITE, { recursive: true, encoding: "utf8" }).filter((name) =>
    statSync(join(SITE, name)).isFile(),
  );
  const files = new Map<string, Buffer>(
    names.map((name) => [name.replaceAll(sep, "/"), readFileSync(join(SITE, name))]),
  );
  if (folder === undefined) return files;
  const own = (await loadChecker(folder, () => true)).exercises.slice(catalog().length);
  const script = scriptOf(own);
  // Named by its content, so that no cache can hold back a corrected key.
  const name = `exercises-${hashOf(script).slice(0, 12)}.js`;
  for (const [path, content] of files) {
    if (path.endsWith(".html")) files.set(path, Buffer.from(content.toString().replaceAll(NO_EXERCISES, name)));
  }
  files.set(`assets/${name}`, script);
  return files.set("guidance-lab.js", Buffer.concat([script, files.get("guidance-lab.js") as Buffer]));
}

function recordOf(files: [string, unknown][], replacing?: [string, unknown][]): string {
  const record = {
    version: 1,
    files: Object.fromEntries(files),
    replacing: replacing && Object.fromEntries(replacing),
  };
  return JSON.stringify(record, null, 1);
}

/** For each file, the hashes that it may have: two, if a build was interrupted. */
function readRecord(path: string): Map<string, unknown[]> {
  const entry = lstatSync(path, { throwIfNoEntry: false });
  if (!entry) return new Map();
  const record = entry.isFile() && parsedOrNothing(readFileSync(path, "utf8"));
  if (isRecord(record) && record.version === 1 && isRecord(record.files)) {
    const lists = [record.files, isRecord(record.replacing) ? record.replacing : {}];
    return new Map(lists.flatMap(Object.keys).map((name) => [name, lists.map((list) => list[name])]));
  }
  throw new Error(`${path} is not a record that this release wrote; choose another folder`);
}

/** The hash of what stands at a path: undefined for nothing, and "" for anything but a plain file in plain folders. */
function stateOf(out: string, name: string): string | undefined {
  const steps = name.split("/");
  if (steps.some((step) => step === ".." || step.includes("\\"))) return "";
  for (let depth = 1; depth <= steps.length; depth++) {
    const entry = lstatSync(join(out, ...steps.slice(0, depth)), { throwIfNoEntry: false });
    if (!entry) return undefined;
    if (!(depth < steps.length ? entry.isDirectory() : entry.isFile())) return "";
  }
  return hashOf(readFileSync(join(out, name)));
}

export const run: Command = async (_, { out, exercises, json }) => {
  if (!out) throw new Error("build needs --out FOLDER");
  if (`${resolve(out)}${sep}`.startsWith(`${SITE}${sep}`))
    throw new Error(`--out ${out} lies inside the package's own site`);
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new Error(`--out ${out} is not a folder`);
  const files = await siteFiles(exercises);
  meter.end();
  const hashes = new Map([...files].map(([name, content]) => [name, hashOf(content)]));
  const before = readRecord(join(out, RECORD));
  const states = new Map([...hashes.keys(), ...before.keys()].map((name) => [name, stateOf(out, name)]));
  const ours = [...states].filter(([name, state]) => state && before.get(name)?.includes(state));
  const foreign = [...hashes].filter(
    ([name, hash]) => ![undefined, hash].includes(states.get(name)) && !ours.some(([own]) => own === name),
  );
  if (foreign.length > 0) {
    const names = foreign.map(([name]) => join(out, name)).join(", ");
    throw new Error(
      `nothing was written, because that would replace files that are not as guidance-lab left them: ${names}`,
    );
  }

  // The record goes in first and vouches for old and new alike, and pages follow what they load.
  const record = join(out, RECORD);
  const changed = [...files].filter(([name]) => states.get(name) !== hashes.get(name));
  const lateness = (name: string) => (name.startsWith("assets/") ? 0 : name === "sw.js" ? 2 : 1);
  changed.sort(([a], [b]) => lateness(a) - lateness(b));
  await replaceFiles([
    [record, recordOf([...hashes], ours)],
    ...changed.map(([name, content]): [string, Content] => [join(out, name), content]),
  ]);
  for (const [name] of ours) {
    if (!files.has(name)) rmSync(join(out, name));
  }
  await replaceFiles([[record, recordOf([...hashes])]]);
  console.log(
    json
      ? JSON.stringify({ out, files: [...files.keys()] })
      : `Wrote ${files.size} files to ${out}. Upload the folder as it is.`,
  );
  return 0;
};
