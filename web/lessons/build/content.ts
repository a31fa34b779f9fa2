// The lessons' text in one language, with every placeholder filled in.
import { readFileSync } from "node:fs";
import type { Checker } from "../../engine/checker";
import { type Exercise, PART_TYPES } from "../../engine/exercise";
import { exercise as exerciseEn } from "../../text/en/exercise";
import { site as en } from "../../text/en/site";
import { exercise as exerciseKo } from "../../text/ko/exercise";
import { site as ko } from "../../text/ko/site";
import type { Language } from "../../text/language";
import type { Engines } from "./figures";
import { escapeHtml, type Rendered, renderMarkdown } from "./markdown";
import { referenceList } from "./references";

export const LESSONS = ["cfg", "negative-prompt"] as const;
export type LessonName = (typeof LESSONS)[number];
export type PageName = LessonName | "index" | "grade";

export class Content {
  readonly text: typeof en;

  constructor(
    readonly language: Language,
    private readonly engines: Engines,
    private readonly checker: Checker,
  ) {
    this.text = { ko, en }[language];
  }

  page(name: PageName): Rendered {
    const rendered = this.#rendered(name);
    const fillers: Record<string, (words: string[]) => string> = {
      contents: () => this.#contents(name as LessonName, rendered),
      exercises: (names) => names.map((each) => this.#exercise(each)).join("\n"),
      references: ([lesson = ""]) => referenceList(lesson),
      lessons: () => `<div class="cards">${LESSONS.map((lesson) => this.#card(lesson)).join("")}</div>`,
      parts: () => [...this.checker.parts.keys()].map((id) => `<code>${id}</code>`).join(" "),
    };
    const html = rendered.html.replace(/<!-- (\w+)(.*?) -->/g, (comment, kind: string, words: string) => {
      const filler = fillers[kind];
      if (!filler) throw new Error(`${this.language}/${name}.md: unknown placeholder ${comment}`);
      return filler(words.trim().split(" "));
    });
    return { ...rendered, html };
  }

  title(name: PageName): string {
    return escapeHtml(this.#rendered(name).title);
  }

  #rendered(name: PageName): Rendered {
    return renderMarkdown(readFileSync(`web/lessons/${this.language}/${name}.md`, "utf8"), this.engines);
  }

  #named(name: string): Exercise {
    const exercise = this.checker.exercises.find((each) => each.name === name);
    if (!exercise) throw new Error(`a lesson names the exercise “${name}”, which does not exist`);
    return exercise;
  }

  /** The page's script writes the reader's progress into this. */
  #progressMark(lesson: LessonName): string {
    const names = /<!-- exercises (.*) -->/.exec(this.#rendered(lesson).html)?.[1]?.split(" ") ?? [];
    const parts = names.flatMap((name) => this.#named(name).parts.map(({ id }) => id));
    return `<span class="mark" data-parts="${parts.join(" ")}">${this.text.solved(0, parts.length)}</span>`;
  }

  #card(lesson: LessonName): string {
    const number = this.text.lesson(LESSONS.indexOf(lesson) + 1);
    return `<a href="${lesson}.html"><small>${number}</small><b>${this.title(lesson)}</b><span>${this.text.blurbs[lesson]}</span>${this.#progressMark(lesson)}</a>`;
  }

  #contents(lesson: LessonName, { sections }: Rendered): string {
    const items = sections.map(({ id, title }) => `<li><a href="#${id}">${escapeHtml(title)}</a></li>`);
    const label = `${this.text.lesson(LESSONS.indexOf(lesson) + 1)} ${this.text.contents}`;
    return `<nav class="contents" aria-label="${label}"><p><b>${this.text.contents}</b>${this.#progressMark(lesson)}</p><ol>${items.join("")}</ol></nav>`;
  }

  /** The element holds the course's own variant as plain HTML, for readers without JavaScript. */
  #exercise(name: string): string {
    const exercise = this.#named(name);
    const variant = this.checker.examiner.variant(exercise, 0);
    const { language } = this;
    const paragraphs = (prose: Exercise["intro"]) =>
      variant
        .text(prose, language)
        .split("\n\n")
        .filter(Boolean)
        .map((each) => `<p>${escapeHtml(each)}</p>`)
        .join("");
    const parts = exercise.parts.map((part) => {
      const { question, type } = part;
      const options = variant
        .labels(part, language)
        .map((label) => `<li>${escapeHtml(label)}</li>`)
        .join("");
      return paragraphs(question) + (PART_TYPES[type] === "choice" ? `<ol>${options}</ol>` : "");
    });
    const solution = `<details><summary>${{ ko: exerciseKo, en: exerciseEn }[language].solution}</summary>${paragraphs(exercise.solution)}</details>`;
    const title = `<h3>${escapeHtml(variant.text(exercise.title, language))}</h3>`;
    return `<guidance-exercise id="${name}" name="${name}">${title}${paragraphs(exercise.intro)}${parts.join("")}${solution}</guidance-exercise>`;
  }
}
