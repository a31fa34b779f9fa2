// HTML as a tree whose elements know their lines in the author's file.
import { Parser } from "htmlparser2";
import { isTag, type Piece, type Tag } from "../../engine/prose";

export interface Element extends Tag {
  attributes: Record<string, string>;
  line: number;
  /** Of each attribute, since a long tag may take several. */
  lines?: Record<string, number>;
  /** Whether only something around it has ended it. */
  unclosed?: boolean;
}

/** The tag of a comment, whose text is its one child. */
export const COMMENT = "!--";
export const SLOT = "guidance-slot";
const DEEPEST = 100;

export function element(tag: string, attributes: Record<string, string> = {}, ...children: Piece[]): Element {
  return { tag, attributes, children, line: 1 };
}

export function isElement(piece: Piece | undefined): piece is Element {
  return isTag(piece);
}

/** Every element, outermost first. */
export function elementsIn(pieces: Piece[], found: Element[] = []): Element[] {
  for (const piece of pieces) {
    if (!isElement(piece)) continue;
    found.push(piece);
    elementsIn(piece.children, found);
  }
  return found;
}

/** A copy in which each element has given way to what `change` makes of it, innermost first. */
export function changed(pieces: Piece[], change: (element: Element) => Piece | Piece[]): Piece[] {
  return pieces.flatMap((piece) =>
    isElement(piece)
      ? change({ ...piece, attributes: { ...piece.attributes }, children: changed(piece.children, change) })
      : piece,
  );
}

export class TreeBuilder {
  line = 1;
  /** The line on which the nesting went past its limit, if it did. */
  tooDeep: number | undefined;
  readonly #open = [element("")];
  readonly #parser = new Parser(
    {
      onopentagname: (tag) => {
        const opened = { ...element(tag), line: this.line, lines: {} };
        if (this.#open.length > DEEPEST) this.tooDeep ??= this.line;
        else this.#add(opened);
        this.#open.push(opened);
      },
      onattribute: (name, value) => {
        const { attributes, lines = {} } = this.#open.at(-1) as Element;
        attributes[name] = value;
        lines[name] = this.line;
      },
      onclosetag: (_, isImplied) => {
        const closed = this.#open.pop() as Element;
        closed.unclosed = isImplied;
        if (closed.tag === SLOT) this.#open.at(-1)?.children.splice(-1, 1, { slot: closed.attributes.of ?? "" });
      },
      ontext: (text) => this.#add(text),
      oncomment: (text) => this.#add({ ...element(COMMENT, {}, text), line: this.line - text.split("\n").length + 1 }),
    },
    { recognizeSelfClosing: true },
  );

  #add(piece: Piece | Element): void {
    const { children } = this.#open.at(-1) as Element;
    const last = children.at(-1);
    if (typeof piece === "string" && typeof last === "string") children[children.length - 1] = last + piece;
    else children.push(piece);
  }

  write(html: string): void {
    if (!this.tooDeep) this.#parser.write(html);
  }

  /** For the author's own HTML, whose lines are the file's. */
  writeLines(html: string): void {
    const first = this.line;
    for (const [i, text] of html.split(/(?<=\n)/).entries()) {
      this.line = first + i;
      this.write(text);
    }
  }

  end(): Piece[] {
    this.#parser.end();
    return (this.#open[0] as Element).children;
  }
}
