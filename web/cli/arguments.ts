import { parseArgs } from "node:util";

const OPTIONS = {
  json: { type: "boolean" },
  lang: { type: "string" },
  variant: { type: "string" },
  course: { type: "string" },
  exercises: { type: "string" },
  lesson: { type: "string" },
  only: { type: "string" },
  out: { type: "string" },
  force: { type: "boolean" },
  encoding: { type: "string" },
  port: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean" },
} as const;

/** The exit code for misuse and for input that cannot be read. */
export const MISUSE = 3;

export type Options = ReturnType<typeof parse>["values"];
export type Command = (operands: string[], options: Options) => Promise<number>;

// No operating system passes a NUL inside an argument.
const SHIELD = "\0";

/** An answer may begin with a minus, so only "--name" and "-h" are options. */
export function parse(
  args: string[],
): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  const shielded = args.map((arg) => (/^-(?!-[a-z]{2}|-$|h$)/.test(arg) ? SHIELD + arg : arg));
  const { values, positionals } = parseArgs({ args: shielded, options: OPTIONS, allowPositionals: true });
  const bare = <Value>(value: Value) => (typeof value === "string" ? (value.replace(SHIELD, "") as Value) : value);
  return {
    values: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, bare(value)])),
    positionals: positionals.map(bare),
  };
}

/** A number if it is written as one, and otherwise the text, for the engine to refuse by name. */
export function wholeNumber(text: string): number {
  return (/^\d+$/.test(text.trim()) ? Number(text) : text) as number;
}
