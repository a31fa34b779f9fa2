import { isTag, type Piece, type Prose } from "../../engine/prose";
import type { Variant } from "../../engine/variant";
import { h } from "../base/dom";

const MATHML = "http://www.w3.org/1998/Math/MathML";

/** One variant's texts in the reader's language. No markup is parsed, which a host's policy might forbid. */
export class Telling {
  constructor(
    readonly variant: Variant,
    /** A tag, which may be one that only the author has words for. */
    readonly language: string,
    private readonly images: Record<string, string>,
  ) {}

  nodes(prose: Prose): (Node | string)[] {
    return this.draw(this.variant.pieces(prose, this.language));
  }

  /** A paragraph, unless the text has paragraphs or other blocks of its own. */
  block(attributes: Record<string, string>, prose: Prose): HTMLElement {
    const nodes = this.nodes(prose);
    const hasBlocks = nodes.some((node) => node instanceof Element && node.matches("p, div, ul, ol, pre, blockquote"));
    const block = h(hasBlocks ? "div" : "p", { ...attributes, class: `text ${attributes.class}` }, ...nodes);
    block.normalize();
    return block;
  }

  draw(pieces: Piece[]): (Node | string)[] {
    return pieces.map((piece) => {
      if (!isTag(piece)) return piece as string;
      const { tag, attributes = {}, children } = piece;
      const element = (
        tag[0] === "m" ? document.createElementNS(MATHML, tag) : document.createElement(tag)
      ) as HTMLElement;
      for (const [name, value] of Object.entries(attributes)) {
        if (name === "style") element.style.cssText = value;
        else element.setAttribute(name, name === "src" ? (this.images[value] ?? value) : value);
      }
      element.append(...this.draw(children));
      return element;
    });
  }
}
