// The folder that `build` writes to, where it replaces and removes only what it wrote itself.
import { lstatSync, readdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { hashOf } from "../authoring/files";
import { isRecord } from "../engine/schema";
import { parsedOrNothing } from "../progress/file";
import type { commands } from "../text/en/commands";
import { type Content, replaceFiles } from "./replace";

/** What earlier builds wrote here, each file with its hash; docs/formats.md describes it. */
const RECORD = ".guidance-lab.json";

function recordOf(files: [string, unknown][], replacing?: [string, unknown][]): string {
  const record = {
    version: 1,
    files: Object.fromEntries(files),
    replacing: replacing && Object.fromEntries(replacing),
  };
  return JSON.stringify(record, null, 1);
}

/** For each file, the hashes that it may have: two, if a build was interrupted. Undefined if it cannot be read. */
function readRecord(path: string): Map<string, unknown[]> | undefined {
  const entry = lstatSync(path, { throwIfNoEntry: false });
  if (!entry) return new Map();
  const record = entry.isFile() && parsedOrNothing(readFileSync(path, "utf8"));
  if (isRecord(record) && record.version === 1 && isRecord(record.files)) {
    const lists = [record.files, isRecord(record.replacing) ? record.replacing : {}];
    return new Map(lists.flatMap(Object.keys).map((name) => [name, lists.map((list) => list[name])]));
  }
  return undefined;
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

export class OutFolder {
  /** The files that are as an earlier build left them, with their hashes. */
  readonly #ours: Map<string, string | undefined>;

  constructor(
    private readonly out: string,
    private readonly words: typeof commands,
  ) {
    const before = readRecord(join(out, RECORD));
    if (!before) throw new Error(words.otherRecord(join(out, RECORD)));
    const states = [...before.keys()].map((name) => [name, stateOf(out, name)] as const);
    this.#ours = new Map(states.filter(([name, state]) => state && before.get(name)?.includes(state)));
  }

  /** The text of those whose names match. */
  read(pattern: RegExp): string[] {
    return [...this.#ours.keys()]
      .filter((name) => pattern.test(name))
      .map((name) => readFileSync(join(this.out, name), "utf8"));
  }

  /** Gives the names of the files that it removed. */
  async replace(files: Map<string, Buffer | string>): Promise<string[]> {
    const { out } = this;
    const hashes = new Map([...files].map(([name, content]) => [name, hashOf(content)]));
    const states = new Map([...files.keys()].map((name) => [name, this.#ours.get(name) ?? stateOf(out, name)]));
    const changed = [...files].filter(([name]) => states.get(name) !== hashes.get(name));
    const foreign = changed.filter(([name]) => states.get(name) !== undefined && !this.#ours.has(name));
    if (foreign.length > 0) throw new Error(this.words.foreign(foreign.map(([name]) => join(out, name)).join(", ")));

    // The record goes in first and vouches for old and new alike, and pages follow what they load.
    const record = join(out, RECORD);
    const lateness = (name: string) => (name.startsWith("assets/") ? 0 : name === "sw.js" ? 2 : 1);
    changed.sort(([a], [b]) => lateness(a) - lateness(b));
    await replaceFiles([
      [record, recordOf([...hashes], [...this.#ours])],
      ...changed.map(([name, content]): [string, Content] => [join(out, name), content]),
    ]);
    const gone = [...this.#ours.keys()].filter((name) => !files.has(name));
    for (const path of gone.map((name) => join(out, name))) {
      rmSync(path);
      if (readdirSync(dirname(path)).length === 0) rmdirSync(dirname(path));
    }
    await replaceFiles([[record, recordOf([...hashes])]]);
    return gone;
  }
}
