import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { setFlagsFromString } from "node:v8";
import { gradingIn } from "text:grading";
import { checkedLanguage } from "../engine/checker";
import { finish } from "../engine/job";
import { checkedEncoding } from "../grading/decode";
import { readSources, type Source } from "../grading/intake";
import { type MarkedClass, type MarkedStudent, markClass, outcomeOf } from "../grading/marks";
import { csvOf, marksWorkbook } from "../grading/output";
import { isMarksFile } from "../grading/recognise";
import { marksTable, reviewTable, slipWords } from "../grading/report";
import { nameOf } from "../grading/students";
import { STANDINGS, type Tally, tallies } from "../grading/tally";
import { type Command, MISUSE } from "./arguments";
import { loadChecker } from "./checker";
import { meter, printable } from "./meter";
import { outFile } from "./out-file";
import { inputFile } from "./paths";
import { replaceFiles } from "./replace";
import { wordsOf } from "./words";

const SHADES = { first: "█", later: "▓", incorrect: "x", invalid: "?", written: "✎", blank: "·" };
const BAR = 20;
/** With a file to hold the rest. */
const MOST_DOUBTS = 200;

function section(title: string, lines: (string | number)[][]): string {
  return `\n${title}\n${lines.map((cells) => `  ${cells.map((cell) => printable(String(cell))).join("\t")}`).join("\n")}`;
}

function partLines(
  { students, checker, language, text }: MarkedClass,
  { exercise, part, counts, slips }: Tally,
): string[][] {
  const variant = checker.examiner.variant(exercise, 0);
  const present = STANDINGS.filter((standing) => counts[standing] > 0);
  let [bar, sum] = ["", 0];
  for (const standing of present) {
    sum += counts[standing];
    bar = bar.padEnd(Math.round((BAR * sum) / students.length), SHADES[standing]);
  }
  return [
    [part.id, `${variant.text(exercise.title, language)}: ${variant.text(part.question, language)}`],
    [`  ${bar}`, present.map((standing) => `${text.standings[standing]} ${counts[standing]}`).join(", ")],
    ...slips.map((slip) => [`  ${text.students(slip.students.length)}`, slipWords(slip, text)]),
  ];
}

function report(marked: MarkedClass, out: string | undefined): string {
  const { students, parts, outOf, text } = marked;
  const verdicts = (student: MarkedStudent) => [
    nameOf(student),
    `${student.score}/${outOf}`,
    ...student.marks.flatMap((mark, place) =>
      outcomeOf(mark) === "correct" ? [] : `${parts[place]}: ${text.verdicts[outcomeOf(mark)]}`,
    ),
  ];
  const review: (string | number)[][] = [];
  for (const row of reviewTable(marked)) {
    const isLast = out !== undefined && review.length > MOST_DOUBTS;
    review.push(isLast ? [text.restIn(out)] : row.slice(0, -1));
    if (isLast) break;
  }
  return [
    text.count(students.length, parts.length),
    section(
      text.tabs.summary,
      tallies(marked).flatMap((tally) => partLines(marked, tally)),
    ),
    out === undefined && section(text.tabs.marks, students.map(verdicts)),
    review.length > 1 && section(text.tabs.review, review),
  ]
    .filter(Boolean)
    .join("\n");
}

function jsonOf({ students, parts, outOf }: MarkedClass): string {
  const plain = ({ student, name, id, marks, score }: MarkedStudent) => {
    const asked = marks.flatMap((mark, place) => (mark ? [[parts[place], mark.verdict]] : []));
    const blank = parts.filter((_, place) => !marks[place]?.answer);
    return JSON.stringify({ student, name, id, parts: Object.fromEntries(asked), blank, score, outOf });
  };
  return `[${students.map(plain)}]`;
}

export const run: Command = async (paths, options) => {
  // Left alone, V8 lets the heap grow to four times what a large class holds before it collects.
  setFlagsFromString("--heap-growing-percent=25");
  const { out, json } = options;
  const language = checkedLanguage(options.lang);
  const kind = extname(out ?? "").toLowerCase() === ".xlsx" ? "xlsx" : "csv";
  if (out !== undefined && !/\.(csv|xlsx)$/i.test(out)) throw new Error(wordsOf(options).outKind(out, ".csv, .xlsx"));
  const files = paths.map(inputFile);
  const target = out && (await outFile(out, paths, options, (path) => isMarksFile(readFileSync(path), kind)));
  // No key is sampled beforehand: one that is out of reach concerns only the students who have it.
  const { checker, course } = await loadChecker(options, () => false);
  const reading = {
    checker,
    course,
    language,
    text: gradingIn(language),
    encoding: checkedEncoding(options.encoding),
  };
  const sources: Source[] = [];
  for (const file of files) {
    meter.stage(file.name);
    sources.push(...(await readSources(file, reading)));
  }
  let reached = 0;
  checker.examiner.simulator.sampler.onProgress = () => meter.show(reached);
  const marked = finish(markClass(sources, reading), (done) => {
    reached = done;
    meter.show(done);
  });
  // A file that lacks some of the class must not pass for the whole.
  const failed = sources.filter(({ failure }) => failure !== undefined);
  if (target && failed.length === 0) {
    meter.stage(out);
    await replaceFiles([[target, kind === "xlsx" ? await marksWorkbook(marked) : csvOf(marksTable(marked))]]);
  }
  meter.end();
  const warnings = sources.flatMap(({ name, warnings }) => warnings.map((warning) => `${name}: ${warning}`));
  for (const line of [...warnings, ...marked.notes]) console.error(printable(line));
  if (failed.length < sources.length) console.log(json ? jsonOf(marked) : report(marked, failed[0] ? undefined : out));
  for (const { name, failure } of failed)
    console.error(`guidance-lab: ${name}: ${failure}`.split("\n").map(printable).join("\n"));
  if (out && failed.length > 0) console.error(reading.text.notSaved(out));
  return failed.length > 0 ? MISUSE : 0;
};
