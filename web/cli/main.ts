#!/usr/bin/env node
import { version } from "../../package.json";
import { type Command, MISUSE, type Options, parse } from "./arguments";
import { meter } from "./meter";
import { wordsOf } from "./words";

const SOURCES = ["course", "exercises"] as const;

// Each command is loaded on its own, so that `check` does not wait for the sheet readers.
const COMMANDS: Record<
  string,
  { options: (keyof Options)[]; operands: [number, number]; load(): Promise<{ run: Command }> }
> = {
  new: { options: ["json"], operands: [1, 1], load: () => import("./new") },
  serve: { options: ["port", "json", ...SOURCES], operands: [0, 0], load: () => import("./serve") },
  sample: { options: ["json"], operands: [1, 1], load: () => import("./sample") },
  check: { options: ["json", "variant", ...SOURCES], operands: [2, Infinity], load: () => import("./check") },
  build: { options: ["json", "out", ...SOURCES], operands: [0, 0], load: () => import("./build") },
  grade: {
    options: ["json", "out", ...SOURCES, "force", "encoding"],
    operands: [1, Infinity],
    load: () => import("./grade"),
  },
  scorm: { options: ["json", "out", ...SOURCES, "force", "lesson"], operands: [0, 0], load: () => import("./scorm") },
  worksheets: {
    options: ["json", "out", ...SOURCES, "force", "encoding", "lesson", "only"],
    operands: [1, 1],
    load: () => import("./worksheets"),
  },
};

async function main(values: Options, [name = "", ...operands]: string[]): Promise<number> {
  const words = wordsOf(values);
  if (values.help || values.version || name === "help") {
    console.log(values.version ? version : words.usage);
    return 0;
  }
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw new Error(name ? `${words.noCommand(name)}\n\n${words.usage}` : words.usage);
  const stray = Object.keys(values).find(
    (option) => option !== "lang" && !command.options.includes(option as keyof Options),
  );
  if (stray) throw new Error(words.strayOption(name, stray));
  if (operands.length < command.operands[0] || operands.length > command.operands[1]) {
    throw new Error(`${words.operands(name)}\n\n${words.usage}`);
  }
  return (await command.load()).run(operands, values);
}

let options: Options = {};
try {
  const { values, positionals } = parse(process.argv.slice(2));
  options = values;
  process.exitCode = await main(values, positionals);
} catch (error) {
  meter.end();
  console.error((await import("./failure")).failureOf(error, options));
  process.exitCode = MISUSE;
}
