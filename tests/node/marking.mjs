// Marks files in memory, as the command and the page do.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { internals, root } from "./support.mjs";

const modules = ["intake", "marks", "report", "tally"].map((name) => `grading/${name}`);
modules.push("engine/checker", "engine/catalog", "engine/job", "text/en/grading");
export const inside = await internals(modules.map((path) => `export * from "./${path}";`).join(""));
export const { catalog } = inside;
export const checker = new inside.Checker(await inside.loadExaminer(), catalog());

export const csv = (rows, delimiter = ",") => Papa.unparse(rows, { delimiter });
export const sample = (name) => readFileSync(join(root, "tests/data/sheets", name));

/** One file or several. It rejects if any cannot be read. */
export async function mark(contents, options) {
  const reading = { checker, language: "en", text: inside.grading, ...options };
  const sources = [];
  for (const content of Array.isArray(contents) ? contents : [contents]) {
    const bytes = Buffer.from(await content);
    sources.push(
      ...(await inside.readSources({ name: "class", size: bytes.length, bytes: async () => bytes }, reading)),
    );
  }
  for (const { failure } of sources) if (failure) throw new Error(failure);
  const marked = inside.finish(inside.markClass(sources, reading));
  const line = ({ student, others, marks }) =>
    [student, ...others.map(([, cell]) => cell), ...marks.map((each) => each?.verdict)].join(" ");
  const warnings = [...sources.flatMap((source) => source.warnings), ...marked.notes];
  return { ...marked, warnings, lines: marked.students.map(line) };
}
