// An exercise's texts, from either format of file to the one form that the engine reads.
import { isTag, type Piece } from "../engine/prose";
import { type Attachment, isRemote, typed } from "./files";
import { parseMarkdown } from "./markdown/parse";
import { changed, type Element } from "./markdown/tree";
import { doubt, type Mistake, mistake } from "./problems";

/** Format 1 is plain text, in which only {a slot} means anything. */
export function migrated(text: string): Piece[] {
  return text
    .split(/\{([^{}]+)\}/)
    .map((words, i) => (i % 2 ? { slot: words } : words))
    .filter((piece) => piece !== "");
}

/** A text that looks written for the other format. */
export function mixedFormats(text: string, format: 1 | 2, parameters: string[]): Mistake[] {
  const formulas = text.match(/\$(?!\s)[^$]+\$(?!\d)/g) ?? [];
  if (format === 1) return formulas.slice(0, 1).map((formula) => doubt("plainFormat", formula));
  // Braces that follow a command, a script sign or another group are an argument.
  const groups = formulas.flatMap((formula) => formula.match(/(?<=(?<![a-z}\]^_\\])\{)[^{}]+(?=\})/gi) ?? []);
  return groups
    .filter((group) => parameters.includes(group) || group.startsWith("key "))
    .map((group) => doubt("bracesInMaths", group));
}

/** The widget keeps the line ends of a text, as format 1 needs, so those between blocks must go. */
function withoutLineEnds(pieces: Piece[]): Piece[] {
  return pieces.map((piece) => (typeof piece === "string" ? piece.replaceAll("\n", "") : piece)).filter(Boolean);
}

/** Format 2 is Markdown. */
export function rendered(
  text: string,
  image: (address: string) => Attachment,
  report: (error: unknown) => void,
): Piece[] {
  const finished = ({ tag, attributes, children }: Element): Piece => {
    const { src = "", href = "" } = attributes;
    try {
      if (tag === "img" && !isRemote(src)) {
        const { name, size } = image(src);
        Object.assign(attributes, { src: name }, attributes.width ? {} : size);
      }
      // An exercise is also shown in pages that know nothing of its course.
      if (tag === "a" && !isRemote(href)) throw mistake("", "exerciseLink", typed(href));
    } catch (error) {
      report(error);
    }
    if (tag === "a") Object.assign(attributes, { target: "_blank", rel: "noreferrer" });
    const own = tag === "code" ? children : withoutLineEnds(children);
    return { tag, ...(Object.keys(attributes).length > 0 && { attributes }), children: own };
  };
  const pieces = withoutLineEnds(
    changed(parseMarkdown(text, "exercise", (_, error) => report(error)).pieces, finished),
  );
  const [only, ...more] = pieces;
  return isTag(only) && only.tag === "p" && !only.attributes && more.length === 0 ? only.children : pieces;
}
