// One Markdown file as a page's content, before it is checked against the rest of its course.
import { distance } from "fastest-levenshtein";
import GithubSlugger from "github-slugger";
import * as v from "valibot";
import { exerciseName } from "../authoring/folder";
import { parseMarkdown } from "../authoring/markdown/parse";
import { COMMENT, changed, type Element, element, elementsIn, isElement } from "../authoring/markdown/tree";
import { doubt, mistake, type Problems } from "../authoring/problems";
import { YamlFile } from "../authoring/yaml";
import { type Piece, plainOf } from "../engine/prose";
import { text } from "../engine/schema";

/** What a comment may stand for. Any other is the author's own note, and is left out. */
const LISTS = ["contents", "exercises", "references", "lessons"] as const;
/** The tag that holds a list's place until the whole course is known. */
export const LIST = "!list";
/** HTML lets these go without a closing tag. */
const OPEN_ENDED = /^(p|li|d[dt]|t[dhr]|t(head|body|foot)|option)$/;
const LONGEST_SUMMARY = 160;

export interface Lesson {
  name: string;
  language: string;
  /** Within the course's folder, and as messages name it. */
  path: string;
  file: string;
  title: string;
  summary: string | undefined;
  body: Piece[];
  /** The first element to have each id. */
  ids: Map<string, Element>;
  exercises: string[];
}

// Other tools' fields, such as a date, may stay.
const frontMatterSchema = v.object({ title: v.optional(text(200)), summary: v.optional(text(1000)) }, "object");

export function isWidget(piece: Piece): boolean {
  return isElement(piece) && piece.tag.startsWith("guidance-");
}

function wordsOf({ children }: Element): string {
  return plainOf(children).replace(/\s+/g, " ").trim();
}

function listIn({ children, line }: Element, report: (line: number, error: unknown) => void): Element[] {
  const [first = "", ...names] = children.join().match(/[^\s,:]+/g) ?? [];
  const kind = LISTS.find((each) => distance(each, first.toLowerCase()) <= (first.length > 7 ? 2 : 0));
  if (!kind) return [];
  if (kind !== first.toLowerCase()) report(line, mistake("", "unknownPlaceholder", first, kind));
  if (kind !== "exercises") return [{ ...element(LIST, { kind, name: names.join(" ") }), line }];
  if (names.length === 0) report(line, mistake("", "emptyList"));
  return names.map(exerciseName).map((name) => ({ ...element("guidance-exercise", { id: name, name }), line }));
}

/** Markdown puts a paragraph around a widget that is written on one line. */
function aroundBlocks(paragraph: Element): Piece[] {
  const pieces: Element[] = [];
  let open: Element | undefined;
  for (const child of paragraph.children) {
    if (isElement(child) && (isWidget(child) || child.tag === LIST)) {
      pieces.push(child);
      open = undefined;
    } else if (open) {
      open.children.push(child);
    } else if (typeof child !== "string" || child.trim()) {
      open = { ...paragraph, attributes: pieces.length === 0 ? paragraph.attributes : {}, children: [child] };
      pieces.push(open);
    }
  }
  return pieces;
}

/** So that neither "w = 3" nor a phrase's "seed 0" is broken across lines. */
function unbroken(piece: Piece): Piece {
  return typeof piece === "string"
    ? piece.replace(/\b([sw]) = (?=\d)/g, "$1\u00a0=\u00a0").replace(/ (?=[\d.]+$)/, "\u00a0")
    : piece;
}

/** A section whose heading is {.optional} is folded away under it. */
function folded(body: Piece[]): Piece[] {
  const pieces: Piece[] = [];
  let open = pieces;
  for (const piece of body) {
    const isHeading = isElement(piece) && piece.tag === "h2";
    if (isHeading && piece.attributes.class?.split(" ").includes("optional")) {
      const section = element("details", { class: "optional" }, element("summary", {}, piece));
      pieces.push(section);
      open = section.children;
      continue;
    }
    if (isHeading) open = pieces;
    open.push(piece);
  }
  return pieces;
}

function idsIn(elements: Element[], report: (line: number, error: unknown) => void): Map<string, Element> {
  const ids = new Map<string, Element>();
  for (const each of elements) {
    const { id } = each.attributes;
    if (id && ids.has(id)) report(each.line, mistake("id", "repeated", id));
    else if (id) ids.set(id, each);
  }
  const slugger = new GithubSlugger();
  for (const heading of elements.filter(({ tag, attributes }) => /^h[2-6]$/.test(tag) && !attributes.id)) {
    do heading.attributes.id = slugger.slug(wordsOf(heading));
    while (!heading.attributes.id || ids.has(heading.attributes.id));
    ids.set(heading.attributes.id, heading);
  }
  return ids;
}

export function readLesson(
  origin: Pick<Lesson, "name" | "language" | "path" | "file">,
  source: string,
  problems: Problems,
): Lesson {
  const { file } = origin;
  const report = (line: number, error: unknown) => problems.add({ file, line }, error);
  // Text pasted from a web page has unbreakable spaces, which Markdown does not take for spaces.
  const { pieces, frontMatter } = parseMarkdown(source.replaceAll("\u00a0", " "), "lesson", report);
  const yaml = new YamlFile({ file, line: 2 }, frontMatter, "failsafe");
  const stated = yaml.checked(frontMatterSchema, yaml.data(problems) || {}, problems) ?? {};

  const flat = changed(pieces, (each) => {
    if (each.tag === COMMENT) return listIn(each, report);
    if (/^(p|a|li|td|em|strong)$/.test(each.tag)) each.children = each.children.map(unbroken);
    if (each.unclosed && !isWidget(each) && !OPEN_ENDED.test(each.tag)) report(each.line, doubt("strayTag", each.tag));
    if (each.tag === "aside") each.attributes.role ??= "note";
    if (each.tag === "guidance-exercise") each.attributes.name = exerciseName(each.attributes.name ?? "");
    return each.tag === "p" ? aroundBlocks(each) : each;
  });
  const body = folded(flat);
  const elements = elementsIn(body);
  const heading = elements.find(({ tag }) => tag === "h1");
  if (!heading && stated.title) body.unshift(element("h1", {}, stated.title));
  const title = stated.title || (heading && wordsOf(heading));
  if (!title) report(1, mistake("", "noTitle"));
  return {
    ...origin,
    title: title ?? origin.name,
    summary: stated.summary,
    body,
    ids: idsIn(elements, report),
    exercises: elements.flatMap(({ tag, attributes }) => (tag === "guidance-exercise" && attributes.name) || []),
  };
}

/** Without one in the front matter, it is how the first paragraph begins. */
export function summaryOf({ summary, body }: Pick<Lesson, "summary" | "body">): string {
  const first = body.filter(isElement).find((each) => each.tag === "p" && wordsOf(each));
  const letters = [...(first ? wordsOf(first) : "")];
  return summary ?? letters.slice(0, LONGEST_SUMMARY).join("") + (letters.length > LONGEST_SUMMARY ? "…" : "");
}
