// The questions, the key and the sheet for the answers. Each comes piece by piece, since a large class makes 100 MB.

import { gradingIn } from "text:grading";
import { pagesIn } from "text:pages";
import type { Course } from "../../authoring/course";
import { escapeHtml } from "../../authoring/markdown/parse";
import { element } from "../../authoring/markdown/tree";
import { csvOf } from "../../grading/output";
import type { Row } from "../../grading/report";
import prose from "../../widgets/exercise/prose.css";
import { htmlOf } from "../html";
import { documentOf, titled } from "../layout";
import type { Deal, Sheet } from "./deal";
import { IMAGES } from "./form";
import css from "./paper.css";

export const GENERATOR = '<meta name="generator" content="guidance-lab worksheets">';

function* page(language: string, title: string, body: Iterable<string>): Generator<string> {
  const head = `${GENERATOR}\n<style>${prose}${css}</style>`;
  const whole = documentOf({ language, title, head, body: "" });
  const end = whole.lastIndexOf("</body>");
  yield `${whole.slice(0, end)}<main>`;
  yield* body;
  yield `</main>${whole.slice(end)}`;
}

function whose({ student: { name, id, groups }, variant }: Sheet, language: string): string {
  const more = [name && id, ...groups.map(([heading, cell]) => cell && `${heading} ${cell}`)].filter(Boolean);
  const number = gradingIn(language).variant(variant);
  return htmlOf([
    element("b", {}, element("bdi", {}, name || id)),
    " ",
    element("span", {}, [...more, number].join(" · ")),
  ]);
}

/** A table's head is repeated on every page, so that a loose one finds its owner. */
function* questions({ forms, sheets }: Deal, title: string, language: string): Generator<string> {
  const heading = `<h1>${escapeHtml(title)}</h1>`;
  for (const sheet of sheets) {
    const exercises = sheet.fillings.map((filling, i) => forms[i]?.html(filling)).join("");
    yield `<table class="sheet" role="presentation"><thead><tr><td><p class="whose">${whose(sheet, language)}</p></thead><tr><td>${heading}${exercises}</table>\n`;
  }
}

/** What is the same on every sheet stands once, at the top. */
function* key({ forms, sheets }: Deal, title: string, language: string): Generator<string> {
  const parts = forms.flatMap(({ exercise }, i) =>
    exercise.parts.map(({ id }, k) => ({ id, keyOn: ({ fillings }: Sheet) => fillings[i]?.keys[k] ?? "" })),
  );
  const [first] = sheets as [Sheet];
  const varied = parts.filter(
    ({ keyOn }) => sheets.length === 1 || sheets.some((sheet) => keyOn(sheet) !== keyOn(first)),
  );
  const common = parts.filter((part) => !varied.includes(part));
  const list = (some: typeof parts, sheet: Sheet) =>
    some.map(({ id, keyOn }) => `<li><small>${id}</small> ${escapeHtml(keyOn(sheet))}`).join(" ");
  yield `<h1>${escapeHtml(title)}</h1>`;
  if (common.length > 0)
    yield `<div class="key common"><p><b>${pagesIn(language).worksheet.forAll}</b></p><ul>${list(common, first)}</ul></div>\n`;
  for (const sheet of sheets)
    yield `<div class="key"><p>${whose(sheet, language)}</p><ul>${list(varied, sheet)}</ul></div>\n`;
}

function* answers({ forms, sheets }: Deal, language: string): Generator<Row> {
  const { columns } = gradingIn(language);
  const own = (["id", "name"] as const).filter((field) => sheets.some(({ student }) => student[field]));
  const groups = [...new Set(sheets.flatMap(({ student }) => student.groups.map(([heading]) => heading)))];
  const parts = forms.flatMap(({ exercise }) => exercise.parts.map(({ id }) => id));
  yield [...own.map((field) => columns[field]), ...groups, columns.variant, ...parts];
  for (const { student, variant } of sheets) {
    const cells = groups.map((heading) => new Map(student.groups).get(heading) ?? "");
    yield [...own.map((field) => student[field]), ...cells, variant, ...parts.map(() => "")];
  }
}

export function worksheetFiles(deal: Deal, course: Course, language: string): Map<string, Iterable<string> | Buffer> {
  const text = pagesIn(language).worksheet;
  const title = course.title[language] as string;
  const keyTitle = titled(text.key, title);
  const images = deal.forms.flatMap(({ exercise }) => course.images.get(exercise) ?? []);
  return new Map<string, Iterable<string> | Buffer>([
    ["questions.html", page(language, titled(text.title, title), questions(deal, title, language))],
    ["key.html", page(language, keyTitle, key(deal, keyTitle, language))],
    ["answers.csv", csvOf(answers(deal, language))],
    ...images.map(({ name, bytes }): [string, Buffer] => [IMAGES + name, bytes]),
  ]);
}
