// A course as the files of its site.

import { posix } from "node:path";
import { pagesIn } from "text:pages";
import { hashOf, isRemote } from "../authoring/files";
import { changed, element, elementsIn } from "../authoring/markdown/tree";
import type { Piece } from "../engine/prose";
import { LANGUAGES } from "../text/language";
import type { Content } from "./content";
import { gradingBody } from "./grading-page";
import { htmlOf, jsonForPage } from "./html";
import type { Kit } from "./kit";
import { documentOf, masthead, STYLE, titled, waiting } from "./layout";
import { isWidget, type Lesson, summaryOf } from "./lesson";
import { pageAddress } from "./links";
import { pager } from "./lists";
import { offlinePage } from "./offline";
import { INDEX } from "./outline";
import { preloadOf } from "./preload";
import { dataAddress, recordOf, scriptOf } from "./records";
import reportCss from "./report/report.css";

/** By path. Each is made when it is asked for, since a preview needs only the page in view. */
export type Files = Map<string, () => Buffer | string>;

type Page = Pick<Lesson, "name" | "language" | "title" | "summary" | "body">;

/** What the service worker must have before it keeps the page. */
function filesTag(root: string, names: string[]): string {
  return `<meta name="guidance-files" content="${[...new Set(names)].join(" ")}" data-root="${root}">`;
}

class Site {
  readonly #exercises: { name: string; script: string };

  constructor(
    private readonly content: Content,
    private readonly kit: Kit,
  ) {
    const { course } = content.outline;
    // Only embed.html shows its images, and that stands at the top.
    const script = scriptOf(recordOf(course, course.exercises, "../", ({ name }) => `assets/${name}`));
    // Named by its content, so that no cache can hold back a corrected key.
    this.#exercises = { name: `exercises-${hashOf(script).slice(0, 12)}.js`, script };
  }

  /** For search engines, and for the card that a messenger makes of a link. */
  #description(title: string, description: string, root: string): string {
    const { outline, preview } = this.content;
    const top = outline.course.url?.replace(/\/?$/, "/") ?? root;
    const card = { title, description, ...(preview && { image: `${top}assets/${preview}` }) };
    return htmlOf([
      element("meta", { name: "description", content: description }),
      ...Object.entries(card).map(([name, content]) => element("meta", { property: `og:${name}`, content })),
      preview ? element("meta", { name: "twitter:card", content: "summary_large_image" }) : "",
    ]);
  }

  /** `root` is the way from the page to the top of the site. */
  #body({ name, language, body }: Page, root: string): Piece[] {
    const { course } = this.content.outline;
    const main = changed(body, (each) => {
      for (const attribute of root === "./" ? ["href", "src", "poster"] : []) {
        const address = each.attributes[attribute];
        if (address && !isRemote(address) && !/^[#/]/.test(address))
          each.attributes[attribute] = posix.join(language, address);
      }
      if (each.tag === "guidance-plane") each.attributes.site ??= root;
      if (isWidget(each) || each.attributes.id === "grader") each.children.unshift(waiting(language));
      return each;
    });
    const others = course.languages
      .filter((other) => other !== language)
      .map((other): [string, string] => [other, `${root}${other}/${pageAddress(name)}`]);
    const footer = element("footer", {}, element("a", { href: `${root}NOTICES.txt` }, pagesIn(language).notices));
    const top = masthead(language, course.title[language] as string, pageAddress(INDEX), others);
    return [...top, { tag: "main", children: main }, footer];
  }

  #title({ title, language }: Page): string {
    return titled(title, this.content.outline.course.title[language] as string);
  }

  #page(page: Page, root: string, head: string, style = STYLE): string {
    return documentOf({
      language: page.language,
      title: this.#title(page),
      page: root + encodeURIComponent(page.name),
      head: [head, this.#description(page.title, summaryOf(page), root), style].join("\n"),
      body: htmlOf(this.#body(page, root)),
    });
  }

  #lesson(lesson: Lesson, root: string): string {
    const { outline } = this.content;
    const { assets } = this.kit;
    const elements = elementsIn(lesson.body);
    const kinds = elements.filter(isWidget).map(({ tag }) => tag.replace("guidance-", ""));
    const needs = Object.fromEntries(kinds.map((kind) => [kind, assets.widgets[kind] ?? []]));
    // The wardrobe is so large that it must wait until it is known which figure the reader came for.
    const opening = (needs[kinds[0] ?? ""] ?? []).filter((name) => name !== assets.wardrobe);
    // The largest first, since a browser opens only six connections to a plain host.
    const ahead = [...assets.preload, ...opening].sort((a, b) => this.kit.sizeOf(b) - this.kit.sizeOf(a));
    const record = recordOf(outline.course, outline.exercisesOn([lesson]), root, ({ name }) => `${root}assets/${name}`);
    const images = elements.flatMap(
      ({ tag, attributes }) => (tag === "img" && attributes.src?.match(/(?<=^\.\.\/assets\/).*/)) || [],
    );
    const head = [
      htmlOf([
        element("script", { defer: "", src: `${root}assets/${assets.watch}`, "data-needs": JSON.stringify(needs) }),
        ...ahead.map((name) => element("link", preloadOf(name, `${root}assets/${name}`))),
      ]),
      `<script type="module" src="${root}assets/${assets.lesson}"></script>`,
      filesTag(root, [...assets.forLessons, assets.watch, assets.wardrobe, ...images, ...Object.keys(record.images)]),
    ];
    const hasNeighbours = lesson.name !== INDEX && outline.course.lessons.length > 1;
    const body: Piece[] = [
      ...lesson.body,
      hasNeighbours ? pager(lesson, outline) : "",
      element("script", { type: "application/json", class: "course" }, jsonForPage(record)),
    ];
    return this.#page({ ...lesson, body }, root, head.join("\n"));
  }

  /** Classic scripts, because neither a file:// page nor a sandboxed iframe can import modules. */
  #classicHead(root: string, script: string, onDemand: string[] = []): string {
    const names = [this.#exercises.name, script, this.kit.assets.watch];
    return [
      ...names.map((name) => `<script defer src="${root}assets/${name}"></script>`),
      filesTag(root, [...names, ...onDemand]),
    ].join("\n");
  }

  /** It holds itself in every language, so that switching keeps the teacher's files. */
  #grading(language: string): string {
    const { outline, examiner } = this.content;
    const { grade, report } = this.kit.assets;
    const exercises = [...new Set([...outline.exercisesOn(outline.pages), ...outline.course.exercises])];
    const pageIn = (language: string): Page => {
      const { title, lede: summary } = pagesIn(language).grading;
      return { name: "grade", language, title, summary, body: gradingBody(language, exercises, examiner, report) };
    };
    const templates = outline.course.languages
      .map(pageIn)
      .map((page) =>
        element("template", { lang: page.language, title: this.#title(page) }, ...this.#body(page, "../")),
      );
    const head = [this.#classicHead("../", grade, [report]), htmlOf(templates)];
    return this.#page(pageIn(language), "../", head.join("\n"), `${STYLE}<style>${reportCss}</style>`);
  }

  #embed(): string {
    const { languages, title } = this.content.outline.course;
    const { embed, wardrobe } = this.kit.assets;
    return documentOf({
      language: languages[0],
      title: title[languages[0]] as string,
      // With both colour schemes the page is see-through, where a light one would be white on a dark host.
      head: `<meta name="color-scheme" content="light dark">\n${this.#classicHead("./", embed, [wardrobe])}`,
      body: htmlOf([element("main", {}, ...LANGUAGES.map(waiting))]),
    });
  }

  /** Its images are inside, so that it may be copied anywhere. */
  #script(): Buffer {
    const { course } = this.content.outline;
    const record = recordOf(course, course.exercises, "./", dataAddress);
    return Buffer.concat([Buffer.from(scriptOf(record)), this.kit.read("guidance-lab.js")]);
  }

  /** A browser installs it again only if its bytes have changed, so it opens with a hash of the pages. */
  #serviceWorker(lessons: Files, onDemand: Files): string {
    const hash = hashOf([...lessons.values(), ...onDemand.values()].map((page) => hashOf(page())).join());
    const listed = (pages: Files) => JSON.stringify([...pages.keys()]);
    const lists = `const LESSONS=${listed(lessons)},ON_DEMAND=${listed(onDemand)};`;
    return `// ${hash.slice(0, 12)}\n${lists}\n${this.kit.read("kit/sw.js")}`;
  }

  files(): Files {
    const { kit, content } = this;
    const { outline, attachments } = content;
    const { languages } = outline.course;
    const lessons: Files = new Map([
      ["index.html", once(() => this.#lesson(outline.find(languages[0], INDEX) as Lesson, "./"))],
    ]);
    for (const page of outline.pages)
      lessons.set(
        `${page.language}/${page.name}.html`,
        once(() => this.#lesson(page, "../")),
      );
    const onDemand: Files = new Map([["embed.html", () => this.#embed()]]);
    for (const language of languages) onDemand.set(`${language}/grade.html`, () => this.#grading(language));

    const files: Files = new Map([...lessons, ...onDemand]);
    const { forLessons, grade, report, embed, watch, wardrobe } = kit.assets;
    for (const name of [...forLessons, grade, report, embed, watch])
      files.set(`assets/${name}`, () => kit.read(`kit/assets/${name}`));
    for (const name of ["guidance-wardrobe.js", "NOTICES.txt"]) files.set(name, () => kit.read(name));
    for (const [name, { bytes }] of attachments) files.set(`assets/${name}`, () => bytes);
    for (const language of languages)
      files.set(`offline/${language}.html`, () =>
        offlinePage(content, language, kit.read("kit/offline.js").toString()),
      );
    return files
      .set(`assets/${wardrobe}`, () => kit.read("guidance-wardrobe.js"))
      .set(`assets/${this.#exercises.name}`, () => this.#exercises.script)
      .set("guidance-lab.js", () => this.#script())
      .set("sw.js", () => this.#serviceWorker(lessons, onDemand));
  }
}

function once(make: () => string): () => string {
  let made: string | undefined;
  return () => (made ??= make());
}

export function siteFiles(content: Content, kit: Kit): Files {
  return new Site(content, kit).files();
}
