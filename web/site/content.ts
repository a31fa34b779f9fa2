// Reads and checks a whole course. What it gives can be laid out without a further fault.
import { readCourse, type Sources } from "../authoring/course";
import { type Attachment, isRemote } from "../authoring/files";
import { ExerciseReader } from "../authoring/folder";
import { changed, type Element, element, elementsIn } from "../authoring/markdown/tree";
import { type Finding, Problems } from "../authoring/problems";
import type { Engines } from "../authoring/widgets";
import { catalog } from "../engine/catalog";
import type { Examiner } from "../engine/checker";
import { Figures } from "./figures";
import { isWidget, type Lesson, LIST } from "./lesson";
import { resolveAddresses } from "./links";
import { cards, contents, plainExercise } from "./lists";
import { INDEX, Outline } from "./outline";
import { posterOf } from "./poster";
import { References } from "./references";
import { WidgetChecker } from "./widgets";

export interface Content {
  /** Its pages' bodies are complete, with addresses as seen from their language's folder. */
  outline: Outline;
  /** By name. */
  attachments: Map<string, Attachment>;
  examiner: Examiner;
  doubts: Finding[];
  /** The name of the image that stands for the course where a link to it is shared. */
  preview: string | undefined;
}

/** What is no error, but may not be what the author meant. */
export function oversightsIn({ outline }: Content): Record<"unplaced" | "unlisted" | "remote", string[]> {
  const { course, pages } = outline;
  const placed = new Set(outline.exercisesOn(pages));
  const paths = new Set(pages.map(({ path }) => path));
  const images = pages.flatMap(({ body }) => elementsIn(body)).filter(({ tag }) => tag === "img");
  return {
    unplaced: course.exercises.filter((exercise) => !placed.has(exercise)).map(({ name }) => name),
    unlisted: course.languages
      .flatMap((language) => course.folder.list(language, /\.md$/i))
      .filter((path) => !paths.has(path)),
    remote: [...new Set(images.map(({ attributes }) => attributes.src ?? ""))].filter(
      (src) => isRemote(src) && !src.startsWith("data:"),
    ),
  };
}

/** It keeps what was slow to work out, for the next reading of the same course. */
export class ContentReader {
  readonly #exercises: ExerciseReader;
  readonly #figures: Figures;

  constructor(
    private readonly engines: Engines,
    private readonly onStage: (label: string) => void,
  ) {
    this.#exercises = new ExerciseReader(engines, catalog([]), { onStage });
    this.#figures = new Figures(engines);
  }

  /** Throws all the course's Problems at once. */
  read(sources: Sources): Content {
    const { examiner } = this.engines;
    const problems = new Problems();
    const course = readCourse(sources, this.#exercises, problems);
    const outline = new Outline(course, problems);
    const references = new References(course.folder, problems);
    const checker = new WidgetChecker(this.engines, new Set([...outline.exercises.keys(), ...course.names]));
    const attachments = new Map([...course.images.values()].flat().map((file) => [file.name, file]));

    const attempt = <Result>(step: (each: Element, page: Lesson) => Result, each: Element, page: Lesson) =>
      problems.attempt({ file: page.file, line: each.line }, () => step(each, page));
    const check = (each: Element, page: Lesson) => {
      const report = (error: unknown, line = each.line) => problems.add({ file: page.file, line }, error);
      const [code] = each.children;
      if (isWidget(each)) {
        checker.widget(each, report);
      } else if (each.tag === "code" && typeof code === "string" && /^=( [a-z]|[a-z][\w.+]{3,} \S).*$/.test(code)) {
        Object.assign(each, element("span", { class: "figure" }, this.#figures.quoted(code.slice(1))));
      } else if (!checker.phrase(each, page, report)) {
        resolveAddresses(each, page, outline, (file) => attachments.set(file.name, file));
      }
    };
    const complete = (each: Element, page: Lesson) => {
      const { kind, name = "", variant = "0" } = each.attributes;
      const exercise = each.tag === "guidance-exercise" && outline.exercises.get(name);
      if (exercise)
        return { ...each, children: plainExercise(examiner.variant(exercise, Number(variant) || 0), page.language) };
      if (each.tag !== LIST) return each;
      if (kind === "references") return references.list(name || page.name);
      return kind === "contents" ? contents(page, outline) : cards(page.language, outline);
    };
    const { image } = course;
    const preview =
      image && problems.attempt(course.yaml.placeOf("image"), () => course.folder.attachment("", image, true));
    if (preview) attachments.set(preview.name, preview);
    for (const page of outline.pages) {
      this.onStage(page.file);
      for (const each of elementsIn(page.body)) attempt(check, each, page);
    }
    for (const page of outline.pages) {
      const opening = elementsIn(page.body).find(isWidget);
      if (opening?.tag === "guidance-gallery" && problems.count === 0)
        opening.children = posterOf(opening, this.#figures);
      // A start page with no way to the lessons would be a dead end.
      const leadsOn = ({ tag, attributes }: Element) =>
        (tag === LIST && attributes.kind === "lessons") || /^[^#/]+\.html/.test(attributes.href ?? "");
      if (page.name === INDEX && !elementsIn(page.body).some(leadsOn))
        page.body.push(element(LIST, { kind: "lessons" }));
      page.body = changed(page.body, (each) => attempt(complete, each, page) ?? []);
    }
    problems.throwIfAny();
    return { outline, attachments, examiner, doubts: problems.doubts, preview: preview ? preview.name : undefined };
  }
}
