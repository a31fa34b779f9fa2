// references.yaml: a list of sources for each lesson, shared by every language.
import * as v from "valibot";
import type { Folder } from "../authoring/files";
import { type Element, element } from "../authoring/markdown/tree";
import { mistake, type Problems } from "../authoring/problems";
import { YamlFile } from "../authoring/yaml";
import { fields, list, text } from "../engine/schema";

const referenceSchema = fields({
  title: text(500),
  authors: v.optional(text(500)),
  year: v.optional(text(20)),
  url: v.optional(v.pipe(text(2000), v.regex(/^https?:\/\//i, "url"))),
});
const fileSchema = v.record(v.string(), list(referenceSchema, 0, 1000), "object");

export class References {
  /** Undefined if the file is flawed, which has then been reported. */
  readonly #lists: v.InferOutput<typeof fileSchema> | undefined;

  constructor(folder: Folder, problems: Problems) {
    const path = folder.find("references.yaml");
    const start = { file: folder.shown(path ?? ""), line: 1 };
    const yaml = problems.attempt(start, () => new YamlFile(start, path ? folder.text(path, 1024) : "", "failsafe"));
    const data = yaml?.data(problems);
    this.#lists = yaml?.checked(fileSchema, data === null ? {} : data, problems);
  }

  list(name: string): Element {
    const lists = this.#lists ?? { [name]: [] };
    if (!Object.hasOwn(lists, name)) throw mistake("", "unknownReferences", name, Object.keys(lists).join(", "));
    const items = (lists[name] ?? []).map(({ title, authors, year, url }) => {
      const credit = [authors, year && `(${year})`].filter(Boolean).join(" ");
      return element(
        "li",
        {},
        credit && `${credit}. `,
        url ? element("a", { href: url, rel: "noreferrer" }, title) : title,
      );
    });
    return element("ul", { class: "references" }, ...items);
  }
}
