// A course's lessons in every language, and what each needs to know of the others.
import type { Course } from "../authoring/course";
import { mistake, type Problems } from "../authoring/problems";
import { catalog } from "../engine/catalog";
import { type Exercise, foldedName } from "../engine/exercise";
import { type Lesson, readLesson } from "./lesson";

const LARGEST_LESSON = 1024;
/** The start page. */
export const INDEX = "index";

export class Outline {
  readonly exercises: Map<string, Exercise>;
  readonly #pages = new Map<string, Lesson>();

  constructor(
    readonly course: Course,
    problems: Problems,
  ) {
    this.exercises = new Map(catalog(course.exercises).map((exercise) => [exercise.name, exercise]));
    for (const language of course.languages) {
      for (const name of [INDEX, ...course.lessons]) {
        const wanted = `${language}/${name}.md`;
        const page = problems.attempt({ file: course.folder.shown(wanted), line: 1 }, () =>
          this.#read(language, name, wanted, problems),
        );
        if (page) this.#pages.set(foldedName(`${language}/${name}`), page);
      }
    }
  }

  #read(language: string, name: string, wanted: string, problems: Problems): Lesson | undefined {
    const { folder, yaml, lessons, title } = this.course;
    const path = folder.find(wanted);
    const origin = { name, language, path: path ?? wanted, file: folder.shown(path ?? wanted) };
    if (path) return readLesson(origin, folder.text(path, LARGEST_LESSON), problems);
    if (name === INDEX) {
      const frontMatter = JSON.stringify({ title: title[language] ?? name });
      return readLesson(origin, `---\n${frontMatter}\n---\n<!-- lessons -->`, problems);
    }
    problems.add(yaml.placeOf(`lessons.${lessons.indexOf(name)}`), mistake("", "noLesson", name, origin.file));
    return undefined;
  }

  get pages(): Lesson[] {
    return [...this.#pages.values()];
  }

  find(language: string, name: string): Lesson | undefined {
    return this.#pages.get(foldedName(`${language}/${name}`));
  }

  /** In their order, without the start page. */
  lessons(language: string): Lesson[] {
    return this.course.lessons.flatMap((name) => this.find(language, name) ?? []);
  }

  /** Each once, in the order of the pages. */
  exercisesOn(pages: Lesson[]): Exercise[] {
    return [...new Set(pages.flatMap(({ exercises }) => exercises))].flatMap((name) => this.exercises.get(name) ?? []);
  }
}
