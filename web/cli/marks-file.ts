// Where `grade --out` may write.
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { extname } from "node:path";
import type { MarkedClass } from "../grading/marks";
import { marksCsv, marksWorkbook } from "../grading/output";
import { isMarksFile } from "../grading/recognise";
import type { commands } from "../text/en/commands";
import { replaceFiles } from "./replace";

/** Refuses a place where anything would be lost, and otherwise gives the function that writes there. */
export async function marksWriter(
  out: string,
  inputs: string[],
  force: boolean,
  words: typeof commands,
): Promise<(marked: MarkedClass) => Promise<void>> {
  const kind = extname(out).slice(1).toLowerCase();
  if (kind !== "csv" && kind !== "xlsx") throw new Error(words.marksKind(out));
  const target = statSync(out, { throwIfNoEntry: false, bigint: true });
  if (target) {
    if (!target.isFile()) throw new Error(words.notFile(out));
    // By identity and not by name, which a link or another spelling of the path would get past.
    const input = inputs.find((path) => {
      const { dev, ino } = statSync(path, { bigint: true });
      return dev === target.dev && ino === target.ino;
    });
    if (input) throw new Error(words.isInput(out, input));
    if (!force && target.size > 0 && !(await isMarksFile(readFileSync(out), kind)))
      throw new Error(words.notMarks(out));
  }
  return async (marked) => {
    const content = kind === "xlsx" ? await marksWorkbook(marked) : marksCsv(marked);
    await replaceFiles([[existsSync(out) ? realpathSync(out) : out, content.stream()]]);
  };
}
