// Writing files so that a failure or an interruption leaves the old ones whole.
import { chmodSync, mkdirSync, renameSync, rmSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

export type Content = string | Uint8Array | Iterable<string>;

/** Many small pieces would each cost a write of their own. */
function* inBlocks(pieces: Iterable<string>): Generator<string> {
  let block = "";
  for (const piece of pieces) {
    block += piece;
    if (block.length < 2 ** 16) continue;
    yield block;
    block = "";
  }
  yield block;
}

/** The same on every run, so that the next one clears away what an interrupted one left. */
function draftOf(path: string): string {
  return join(dirname(path), `.${basename(path)}.guidance-lab-draft`);
}

/** Writes every file beside its place first, and then moves them all in, in this order. */
export async function replaceFiles(files: [path: string, content: Content][]): Promise<void> {
  const drafts: string[] = [];
  try {
    for (const [path, content] of files) {
      const draft = draftOf(path);
      const old = statSync(path, { throwIfNoEntry: false });
      mkdirSync(dirname(path), { recursive: true });
      rmSync(draft, { force: true });
      drafts.push(draft);
      const data = typeof content === "string" || content instanceof Uint8Array ? content : inBlocks(content);
      await writeFile(draft, data, { flag: "wx", flush: true, ...(old && { mode: old.mode }) });
      // Marks that only their owner could read must stay so.
      if (old) chmodSync(draft, old.mode);
    }
    for (const [path] of files) renameSync(draftOf(path), path);
  } catch (error) {
    for (const draft of drafts) rmSync(draft, { force: true });
    throw error;
  }
}
