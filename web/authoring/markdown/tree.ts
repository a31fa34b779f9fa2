// HTML as a tree whose elements know their lines in the author's file.
import { Parser } from "htmlparser2";
import { isTag, type Piece, type Tag } from "../../engine/prose";
import { mistake } from "../problems";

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
  #tooDeep = false;
  #ended = false;
  /** Where the latest opening tag ended. One that closes itself is closed at the same place. */
  #openedAt = -1;
  readonly #open = [element("")];
  readonly #parser: Parser = new Parser(
    {
      onopentagname: (tag) => {
        const opened = { ...element(tag), line: this.line, lines: {} };
        if (this.#open.length > DEEPEST && !this.#tooDeep) this.report(this.line, mistake("", "tooDeep"));
        this.#tooDeep ||= this.#open.length > DEEPEST;
        if (!this.#tooDeep) this.#add(opened);
        this.#open.push(opened);
      },
      onopentag: () => {
        this.#openedAt = this.#parser.endIndex;
      },
      onattribute: (name, value) => {
        const { attributes, lines = {} } = this.#open.at(-1) as Element;
        attributes[name] = value;
        lines[name] = this.line;
      },
      onclosetag: (_, isImplied) => {
        const closed = this.#open.pop() as Element;
        closed.unclosed = isImplied && (this.#ended || this.#openedAt !== this.#parser.endIndex);
        if (closed.tag === SLOT) this.#open.at(-1)?.children.splice(-1, 1, { slot: closed.attributes.of ?? "" });
      },
      ontext: (text) => this.#add(text),
      oncomment: (text) => {
        const line = Math.max(1, this.line - text.trimEnd().split("\n").length + 1);
        // It would take the lesson's text with it, up to the end of the next comment or of the file.
        if (this.#ended || text.includes("<!--")) this.report(line, mistake("", "unclosed", "<!--", "-->"));
        this.#add({ ...element(COMMENT, {}, text), line });
      },
    },
    { recognizeSelfClosing: true },
  );

  constructor(private readonly report: (line: number, error: unknown) => void) {}

  #add(piece: Piece | Element): void {
    const { children } = this.#open.at(-1) as Element;
    const last = children.at(-1);
    if (typeof piece === "string" && typeof last === "string") children[children.length - 1] = last + piece;
    else children.push(piece);
  }

  write(html: string): void {
    if (!this.#tooDeep) this.#parser.write(html);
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
    this.#ended = true;
    this.#parser.end();
    return (this.#open[0] as Element).children;
  }
}
