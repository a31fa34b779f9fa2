// Where a command may write a single file.
import { existsSync, realpathSync, statSync } from "node:fs";
import type { Options } from "./arguments";
import { wordsOf } from "./words";

/**
 * Refuses a place where anything would be lost, and otherwise gives the path to write to. A file that is there already
 * must be one that `isOurs` knows, unless the user forces it.
 */
export async function outFile(
  out: string,
  inputs: string[],
  options: Options,
  isOurs: (path: string) => boolean | Promise<boolean>,
): Promise<string> {
  if (!existsSync(out)) return out;
  const words = wordsOf(options);
  const target = statSync(out, { bigint: true });
  if (!target.isFile()) throw new Error(words.notFile(out));
  // By identity and not by name, which a link or another spelling of the path would get past.
  const input = inputs.find((path) => {
    const { dev, ino } = statSync(path, { bigint: true });
    return dev === target.dev && ino === target.ino;
  });
  if (input) throw new Error(words.isInput(out, input));
  const isKnown = async () => isOurs(out);
  if (!options.force && target.size > 0 && !(await isKnown().catch(() => false))) throw new Error(words.notOurs(out));
  return realpathSync(out);
}
