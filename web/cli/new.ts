import { randomBytes } from "node:crypto";
import { lstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { checkedLanguage } from "../engine/checker";
import type { Command } from "./arguments";
import { DIST } from "./paths";
import { replaceFiles } from "./replace";
import { wordsOf } from "./words";

export const run: Command = async ([folder = ""], options) => {
  const words = wordsOf(options);
  if (folder === "" || statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new Error(words.notFolder(folder));
  const starter = join(DIST, "starter", checkedLanguage(options.lang));
  const names = readdirSync(starter, { recursive: true, encoding: "utf8" }).filter((name) =>
    statSync(join(starter, name)).isFile(),
  );
  const files = names
    .sort()
    .map((name): [string, string] => [
      join(folder, name),
      readFileSync(join(starter, name), "utf8").replace("id: starter", `id: course-${randomBytes(4).toString("hex")}`),
    ]);
  const paths = files.map(([path]) => path);
  const taken = paths.filter((path) => lstatSync(path, { throwIfNoEntry: false }));
  if (taken.length > 0) throw new Error(words.wouldReplace(taken.join(", ")));
  await replaceFiles(files);
  const argument = /^[\p{L}\p{N}._/\\:-]+$/u.test(folder) ? folder : words.folder;
  console.log(options.json ? JSON.stringify({ course: folder, files: paths }) : words.created(folder, argument));
  return 0;
};
