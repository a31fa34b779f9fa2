import { statSync } from "node:fs";
import { someOf } from "../text/some-of";
import type { Command } from "./arguments";
import { loadBuilder } from "./builder";
import { meter, printable } from "./meter";
import { OutFolder } from "./out-folder";
import { wordsOf } from "./words";

/** The names in a site's script of exercises, whichever release wrote it. */
function exercisesIn(script: string): string[] {
  return Array.from(script.matchAll(/"name":("[^"]+"),"title":/g), ([, name = ""]) => JSON.parse(name));
}

export const run: Command = async (_, options) => {
  const { out, json } = options;
  const words = wordsOf(options);
  if (!out) throw new Error(words.needsOut("build", words.folder));
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory() === false) throw new Error(words.notFolder(out));
  const { files, exercises, notes } = (await loadBuilder(options))();
  meter.stage(out);
  const folder = new OutFolder(out, words);
  const before = folder.read(/^assets\/exercises-/).flatMap(exercisesIn);
  const gone = await folder.replace(new Map([...files].map(([name, make]) => [name, make()])));
  meter.end();

  const kept = new Set(exercises);
  const removed = {
    exercises: [...new Set(before)].filter((name) => !kept.has(name)),
    pages: gone.filter((name) => name.endsWith(".html")),
  };
  for (const note of notes) console.error(printable(note));
  const report = [
    words.wrote(files.size, out),
    removed.exercises.length > 0 && words.removedExercises(someOf(removed.exercises)),
    removed.pages.length > 0 && words.removedPages(someOf(removed.pages)),
  ];
  console.log(json ? JSON.stringify({ out, files: [...files.keys()], removed }) : report.filter(Boolean).join("\n"));
  return 0;
};
