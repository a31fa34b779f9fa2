// Lessons as one file, with its script and images inside.
import { isRemote, typed } from "../authoring/files";
import { changed, type Element, element } from "../authoring/markdown/tree";
import type { Piece } from "../engine/prose";
import type { Content } from "./content";
import { htmlOf } from "./html";
import { documentOf, masthead, STYLE, titled } from "./layout";
import type { Lesson } from "./lesson";
import { cards } from "./lists";
import { INDEX } from "./outline";
import { dataAddress, recordOf, scriptOf } from "./records";

class OneFile {
  /** The lessons that have each id, in any language. */
  readonly #owners = new Map<string, Set<string>>();
  readonly #included = new Set<string>();

  constructor(
    private readonly content: Content,
    private readonly lessons: Lesson[],
  ) {
    for (const { name, ids } of lessons) {
      for (const id of ids.keys()) this.#owners.set(id, (this.#owners.get(id) ?? new Set<string>()).add(name));
    }
  }

  get languages(): string[] {
    return [...new Set(this.lessons.map(({ language }) => language))];
  }

  /** An id keeps its name unless several lessons have it. The empty one is the lesson's top. */
  #id({ name }: Lesson, id: string): string {
    if (this.#owners.get(id)?.size === 1) return id;
    return `${name.replaceAll(" ", "-")}.${id || "top"}`;
  }

  /** Undefined for a page that is not in this file. */
  #link(address: string, from: Lesson): string | undefined {
    const { outline } = this.content;
    const [, language = from.language, name, hash = ""] =
      /^(?:\.\.\/([^/]+)\/)?(?:([^/#?]+)\.html[^#]*)?(?:#(.*))?$/s.exec(address) ?? [];
    const lesson = address.startsWith("#") ? from : outline.find(language, typed(name ?? ""));
    const query = language === from.language ? "" : `?lang=${language}`;
    if (lesson?.name === INDEX) return this.languages.includes(language) ? `${query}#` : undefined;
    return lesson && this.lessons.includes(lesson) ? `${query}#${this.#id(lesson, typed(hash))}` : undefined;
  }

  #moved(each: Element, lesson: Lesson): Piece | Piece[] {
    const { attributes } = each;
    // The model is inside the file, so nothing need stand in for it.
    if (attributes.slot === "poster") return [];
    if (attributes.id) attributes.id = this.#id(lesson, attributes.id);
    for (const [name, value] of Object.entries(attributes)) {
      // As inside an SVG.
      if (value.startsWith("url(#")) attributes[name] = `url(#${this.#id(lesson, value.slice(5, -1))})`;
      if (!/^(href|src|poster)$/.test(name) || isRemote(value) || value.startsWith("/")) continue;
      const file = this.content.attachments.get(value.replace("../assets/", ""));
      if (!file) {
        const link = this.#link(value, lesson);
        if (link === undefined) return each.children;
        attributes[name] = link;
        continue;
      }
      // A file is held once, and the script gives it to the other elements that show it.
      attributes[`data-${name}-of`] = file.name;
      if (each.tag === "a") attributes.download ??= file.name;
      if (this.#included.has(file.name)) delete attributes[name];
      else attributes[name] = dataAddress(file);
      this.#included.add(file.name);
    }
    return each;
  }

  edition(language: string): { title: string; body: Piece[] } {
    const { outline } = this.content;
    const name = outline.course.title[language] as string;
    const start = outline.find(language, INDEX) as Lesson;
    const lessons = this.lessons.filter((lesson) => lesson.language === language);
    const moved = (pieces: Piece[], lesson: Lesson) => changed(pieces, (each) => this.#moved(each, lesson));
    const articles = lessons.map((lesson) => ({
      tag: "article",
      attributes: { id: this.#id(lesson, "") },
      children: moved(lesson.body, lesson),
    }));
    // Past a few lessons, a reader would have to scroll blindly.
    const menu = lessons.length > 2 ? moved([cards(language, outline)], start) : [];
    const others = this.languages
      .filter((other) => other !== language)
      .map((other): [string, string] => [other, `?lang=${other}`]);
    return {
      title: titled(start.title, name),
      body: [...masthead(language, name, "#", others), element("main", {}, ...menu, ...articles)],
    };
  }
}

/** It opens in the first lesson's language, and holds the others as spares. */
export function lessonsPage(content: Content, lessons: Lesson[], script: string): string {
  const { course } = content.outline;
  const file = new OneFile(content, lessons);
  const [language = course.languages[0]] = file.languages;
  const own = file.edition(language);
  const spares = file.languages
    .filter((other) => other !== language)
    .map((lang) => {
      const { title, body } = file.edition(lang);
      return element("template", { lang, title }, ...body);
    });
  const record = recordOf(course, content.outline.exercisesOn(lessons), "", dataAddress);
  // A file has no site whose address could stand for the course, and may lie beside another course's.
  record.id ??= course.title[course.languages[0]];
  return documentOf({
    language,
    title: own.title,
    page: `offline ${encodeURIComponent(record.id ?? "")}`,
    head: STYLE,
    body: `${htmlOf([...own.body, ...spares])}\n<script>${scriptOf(record)}${script.replaceAll("<!--", "\\x3c!--")}</script>`,
  });
}

/** Every lesson in every language, since the file is often handed out alone. */
export function offlinePage(content: Content, language: string, script: string): string {
  const { outline } = content;
  const languages = [...new Set([language, ...outline.course.languages])];
  return lessonsPage(
    content,
    languages.flatMap((each) => outline.lessons(each)),
    script,
  );
}
