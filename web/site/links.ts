// Checks where a lesson's links and images lead, and gives each its address from the lesson's own folder in the site.
import { posix } from "node:path";
import { type Attachment, isRemote, typed } from "../authoring/files";
import type { Element } from "../authoring/markdown/tree";
import { mistake } from "../authoring/problems";
import { foldedName } from "../engine/exercise";
import type { Lesson } from "./lesson";
import type { Outline } from "./outline";

export function pageAddress(name: string): string {
  return `${encodeURIComponent(name)}.html`;
}

/** Whether the builder writes this file of the site, though from no lesson. */
function isGenerated(path: string, languages: string[]): boolean {
  const own = languages.flatMap((language) => [`${language}/grade.html`, `offline/${language}.html`]);
  return [...own, "embed.html", "index.html", "guidance-lab.js", "NOTICES.txt"].includes(path);
}

/** Undefined unless the address names a page. */
function toPage(address: string, from: Lesson, outline: Outline): string | undefined {
  const [, written = "", query = "", hash = ""] = /^([^?#]*)([^#]*)(.*)$/s.exec(address) ?? [];
  const path = posix.join(from.language, typed(written).replaceAll("\\", "/"));
  if (isGenerated(path, outline.course.languages)) return address;
  const [, language = "", name = "", extension] = /^([^/]+)\/([^/]+?)(\.md|\.html)?$/i.exec(path) ?? [];
  const lesson = written === "" ? from : outline.find(language, name);
  if (!lesson) {
    // A lesson that is listed and missing has been reported as that.
    if (outline.course.lessons.some((each) => foldedName(each) === foldedName(name))) return address;
    if (extension === ".md" || (extension && !outline.course.folder.find(path)))
      throw mistake("", "unknownPage", typed(address));
    return undefined;
  }
  const id = typed(hash.slice(1));
  if (id && !lesson.ids.has(id)) throw mistake("", "unknownAnchor", typed(address));
  const folder = lesson.language === from.language ? "" : `../${lesson.language}/`;
  return written === "" ? address : folder + pageAddress(lesson.name) + query + hash;
}

export function resolveAddresses(
  each: Element,
  from: Lesson,
  outline: Outline,
  attach: (file: Attachment) => void,
): void {
  const { tag, attributes } = each;
  for (const name of ["href", "src", "poster"]) {
    const address = attributes[name];
    const isImage = tag === "img" || name === "poster";
    // A path from the top of the host is that of some other part of the author's site.
    if (address === undefined || isRemote(address) || (address.startsWith("/") && !isImage)) continue;
    const page = isImage ? undefined : toPage(address, from, outline);
    if (page !== undefined) {
      attributes[name] = page;
      continue;
    }
    const file = outline.course.folder.attachment(from.path, address, isImage);
    attach(file);
    attributes[name] = `../assets/${file.name}`;
    if (tag === "a" && !file.size) attributes.download ??= posix.basename(typed(address).replaceAll("\\", "/"));
    if (tag === "img")
      Object.assign(attributes, { loading: "lazy" }, attributes.width || attributes.height ? {} : file.size);
  }
}
