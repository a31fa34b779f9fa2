// The script of the page that marks a class.
import { catalog } from "../../engine/catalog";
import { Checker, loadExaminer } from "../../engine/checker";
import { courses } from "../../engine/courses";
import { explain } from "../../engine/fault";
import { type MarkedClass, markFiles } from "../../grading/marks";
import { marksCsv, marksWorkbook } from "../../grading/output";
import { type Rows, reviewTable, summaryTable } from "../../grading/report";
import { grading as en } from "../../text/en/grading";
import { grading as ko } from "../../text/ko/grading";
import { languageOf } from "../../text/language";
import { type Child, download, fill, h } from "../../widgets/base/dom";
import { keepForOffline, reloadIfOutdated } from "./release";

const MOST_ROWS_SHOWN = 200;
const MOST_WARNINGS_SHOWN = 50;
const ENCODINGS = ["CP949", "Windows-1252", "Windows-1250", "Windows-1251", "Shift_JIS", "GBK", "Big5", "Macintosh"];
/** Marking pauses this often, so that the page stays alive. */
const SLICE_MS = 50;

const language = languageOf(document.documentElement.lang);
const text = { ko, en }[language];
const picker = document.querySelector("#grader input") as HTMLInputElement;
const status = document.querySelector("#grader [role=status]") as HTMLElement;
const results = status.nextElementSibling as HTMLElement;

function table(title: string, [header = [], ...rows]: Rows): Child[] {
  if (rows.length === 0) return [];
  const row = (cells: Rows[number], tag: "th" | "td") => h("tr", {}, ...cells.map((cell) => h(tag, {}, String(cell))));
  const grid = h("table", {}, row(header, "th"), ...rows.slice(0, MOST_ROWS_SHOWN).map((cells) => row(cells, "td")));
  const more = rows.length > MOST_ROWS_SHOWN && h("p", {}, text.more(rows.length - MOST_ROWS_SHOWN));
  return [
    h("h2", {}, title),
    h("div", { class: "scroller", role: "region", "aria-label": title, tabindex: 0 }, grid),
    more,
  ];
}

function show(marked: MarkedClass): void {
  const { students, parts, warnings } = marked;
  const listed =
    warnings.slice(0, MOST_WARNINGS_SHOWN).join("\n") +
    (warnings.length > MOST_WARNINGS_SHOWN ? `\n… (${warnings.length})` : "");
  fill(
    status,
    h("p", {}, h("b", {}, text.count(students.length, parts.length))),
    listed !== "" && h("p", "warning", listed),
  );
  const scores = students.map(({ student, score, marks }) => [
    student,
    score,
    ...parts.map((part) => {
      const mark = marks.get(part);
      return mark?.answer ? text.verdicts[mark.verdict] : "";
    }),
  ]);
  fill(
    results,
    h(
      "button",
      { type: "button", click: async () => download("marks.xlsx", await marksWorkbook(marked)) },
      text.saveXlsx,
    ),
    h("button", { type: "button", click: () => download("marks.csv", marksCsv(marked)) }, text.saveCsv),
    ...table(text.tabs.review, reviewTable(marked)),
    ...table(text.tabs.summary, summaryTable(marked)),
    ...table(text.tabs.marks, [[text.columns.student, text.columns.score, ...parts], ...scores]),
  );
}

let latest: File[] = [];
const encoding = h(
  "select",
  { change: () => mark([...latest]) },
  h("option", { value: "" }, text.detect),
  ...ENCODINGS.map((name) => h("option", {}, name)),
);
status.before(h("p", {}, h("label", {}, `${text.encoding} `, encoding)));

/** Shows how far the marking has come, and ends it if other files have been chosen since. */
function reporter(files: File[]): (file: string, done: number) => Promise<void> {
  let due = performance.now() + SLICE_MS;
  return async (file, done) => {
    if (performance.now() < due) return;
    if (latest !== files) throw new Error("superseded");
    fill(results, h("progress", { value: done, "aria-label": file }));
    await new Promise((resume) => setTimeout(resume));
    due = performance.now() + SLICE_MS;
  };
}

async function mark(files: File[]): Promise<void> {
  if (files.length === 0) return;
  latest = files;
  fill(status, h("p", {}, text.working));
  fill(results);
  const inputs = files.map((file) => ({
    name: file.name,
    size: file.size,
    bytes: async () => new Uint8Array(await file.arrayBuffer()),
  }));
  try {
    const marked = await markFiles(inputs, new Checker(await loadExaminer(), catalog()), language, {
      encoding: encoding.value || undefined,
      course: courses()[0],
      onProgress: reporter(files),
    });
    if (latest === files) show(marked);
  } catch (error) {
    if (latest !== files) return;
    fill(status, h("p", "warning", explain(error, language)));
    fill(results);
  }
}

function takePicked(): void {
  void mark([...(picker.files ?? [])]);
  // So that the same file can be picked again once it is mended.
  picker.value = "";
}

picker.addEventListener("change", takePicked);
takePicked();
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  void mark([...(event.dataTransfer?.files ?? [])]);
});
document.querySelector("#grader .waiting")?.remove();
void reloadIfOutdated().then(keepForOffline);
