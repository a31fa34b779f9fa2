// YAML that remembers where each of its fields stands.
import * as v from "valibot";
import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type Scalar,
  visit,
} from "yaml";
import { faultOf } from "../engine/schema";
import { asMistake, type Code, doubt, mistake, type Place, type Problems } from "./problems";

/** Between double quotes, YAML takes \frac for a form feed and "rac". A real \n or \u00e9 is left alone. */
const SWALLOWED_TEX = /\\(?:(?!n|u[\da-fA-F]{4}|x[\da-fA-F]{2}|U0)[A-Za-z]{2,}|n(?:abla|eq?|u|eg\w*|ot)\b)/;

export class YamlFile {
  readonly #document: Document;
  readonly #lines = new LineCounter();

  /** `start` is where its first line stands. With "failsafe" every value is text, so a lesson may be called 01. */
  constructor(
    private readonly start: Place,
    private readonly text: string,
    schema: "core" | "failsafe",
  ) {
    // Text pasted from a web page has unbreakable spaces where YAML needs plain ones.
    const spaced = text.replace(/^[ \u00a0-]+|(?<=\w:)\u00a0/gm, (spaces) => spaces.replaceAll("\u00a0", " "));
    this.#document = parseDocument(spaced, { lineCounter: this.#lines, merge: true, prettyErrors: false, schema });
  }

  #at(offset: number): Place {
    return { file: this.start.file, line: this.start.line + Math.max(1, this.#lines.linePos(offset).line) - 1 };
  }

  /** Where the field stands, or else the nearest one around it that exists; and within it, the text `near`. */
  placeOf(field: string, near = ""): Place {
    let node: unknown = this.#document.contents;
    let found = node;
    let offset = 0;
    for (const name of field.split(".")) {
      if (isAlias(node)) node = node.resolve(this.#document);
      const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === name) : undefined;
      node = isSeq(node) ? node.items[Number(name)] : pair?.value;
      const mark = pair?.key ?? node;
      if (isNode(mark)) [offset, found] = [mark.range?.[0] ?? offset, node];
    }
    const [from = 0, to = 0] = (isScalar(found) && near && found.range) || [];
    const source = this.text.slice(from, to);
    const [words = ""] = near.trim().split("\n");
    const index = [`{${words}}`, words].map((each) => source.indexOf(each)).find((each) => each >= 0);
    return this.#at(source && index !== undefined ? from + index : offset);
  }

  report(problems: Problems, error: unknown): void {
    const { field, near } = asMistake(error);
    problems.add(this.placeOf(field, near), error);
  }

  /** Undefined if it is not well formed. */
  data(problems: Problems): unknown {
    const before = problems.count;
    const check = (_: unknown, { type, range, value, comment }: Scalar) => {
      if (
        type === "PLAIN" &&
        typeof value === "string" &&
        /^[^\s#]/.test(comment ?? "") &&
        /^ +#/.test(this.text.slice(range?.[1], range?.[2]))
      )
        problems.add(this.#at(range?.[0] ?? 0), doubt("comment", `#${comment?.split("\n")[0]}`));
      const source = type === "QUOTE_DOUBLE" ? this.text.slice(range?.[0], range?.[1]) : "";
      const [command] = (/\$|\\var/.test(source) && SWALLOWED_TEX.exec(source.replaceAll("\\\\", ""))) || [];
      if (command) problems.add(this.#at(range?.[0] ?? 0), mistake("", "quotedTex", command));
    };
    return problems.attempt(this.start, () => {
      visit(this.#document, { Scalar: check });
      // What follows the first slip is mostly its echo.
      const error = this.#document.errors.find(({ code }) => code !== "BAD_DQ_ESCAPE" || problems.count === before);
      if (error) problems.add(this.#at(error.pos[0]), mistake("", "yaml", error.message.replace(/: ".*/s, "")));
      // Through JSON, which refuses an alias that contains itself.
      return problems.count === before ? JSON.parse(JSON.stringify(this.#document.toJS())) : undefined;
    });
  }

  /** The data as the schema reads it, or undefined with every field that it refuses reported. */
  checked<Schema extends v.GenericSchema>(
    schema: Schema,
    data: unknown,
    problems: Problems,
  ): v.InferOutput<Schema> | undefined {
    if (data === undefined) return undefined;
    const result = v.safeParse(schema, data, { abortPipeEarly: true });
    if (result.success) return result.output;
    for (const issue of result.issues) {
      const { field, code, got, want } = faultOf(issue, "");
      // Between braces, a comma ends a text, and the rest of it passes for a field with no value.
      const { key, value } = issue.path?.at(-1) ?? {};
      const isCut = code === "unknownField" && value === null && !/^[a-z]+$/.test(String(key));
      this.report(problems, mistake(field, isCut ? "comma" : (code as Code), got, want));
    }
    return undefined;
  }
}
