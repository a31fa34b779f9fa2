#!/usr/bin/env node
import { version } from "../../package.json";
import { explain } from "../engine/fault";
import { type Command, type Options, parse } from "./arguments";
import { meter } from "./meter";

const USAGE = `Usage: guidance-lab COMMAND

  serve [--port N]                     serve the lessons on this machine only
  sample SCENE.json                    sample a scene and print its statistics; - reads standard input
  check PART ANSWER [--variant N]      mark one answer; exits 0 correct, 1 incorrect, 2 invalid
  grade SHEET... [--out marks.csv]     mark CSV, TSV, xlsx or progress files; --out may be .csv or .xlsx
  build --out FOLDER                   write the site and the script, ready to upload

  --json               machine-readable output
  --lang ko|en         language of verdicts and reports; Korean by default
  --exercises FOLDER   add your own exercises (check, grade, build)
  --force              let grade's --out replace a file that is not one of its marks files
  --encoding NAME      read sheets that are not Unicode as this, such as cp949 or windows-1252 (grade)
  --help, --version

Misuse and unreadable input exit with 3.`;

const MISUSE = 3;

// Each command is loaded on its own, so that `check` does not wait for the sheet readers.
const COMMANDS: Record<
  string,
  { options: (keyof Options)[]; operands: [number, number]; load(): Promise<{ run: Command }> }
> = {
  serve: { options: ["port", "json"], operands: [0, 0], load: () => import("./serve") },
  sample: { options: ["json"], operands: [1, 1], load: () => import("./sample") },
  check: { options: ["json", "variant", "exercises"], operands: [2, Infinity], load: () => import("./check") },
  build: { options: ["json", "out", "exercises"], operands: [0, 0], load: () => import("./build") },
  grade: {
    options: ["json", "out", "exercises", "force", "encoding"],
    operands: [1, Infinity],
    load: () => import("./grade"),
  },
};

async function main(values: Options, [name = "", ...operands]: string[]): Promise<number> {
  if (values.help || values.version || name === "help") {
    console.log(values.version ? version : USAGE);
    return 0;
  }
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw new Error(name ? `there is no command “${name}”\n\n${USAGE}` : USAGE);
  const stray = Object.keys(values).find(
    (option) => option !== "lang" && !command.options.includes(option as keyof Options),
  );
  if (stray) throw new Error(`${name} takes no --${stray}`);
  if (operands.length < command.operands[0] || operands.length > command.operands[1]) {
    throw new Error(`wrong number of arguments for ${name}\n\n${USAGE}`);
  }
  return (await command.load()).run(operands, values);
}

let language: "ko" | "en" = "en";
try {
  const { values, positionals } = parse(process.argv.slice(2));
  if (values.lang === "ko") language = "ko";
  process.exitCode = await main(values, positionals);
} catch (error) {
  meter.end();
  console.error(`guidance-lab: ${explain(error, language)}`);
  process.exitCode = MISUSE;
}
