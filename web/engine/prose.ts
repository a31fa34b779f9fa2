// An author's text once its Markdown and TeX are rendered: a small tree, so that no page parses either.

/** Filled in for each variant: an expression, or "key " and a part's id. */
export interface Slot {
  slot: string;
}

export interface Tag {
  tag: string;
  attributes?: Record<string, string>;
  children: Piece[];
}

export type Piece = string | Slot | Tag;

/** By language tag. */
export type Prose = Record<string, Piece[]>;

export function isTag(piece: Piece | undefined): piece is Tag {
  return typeof piece === "object" && "tag" in piece;
}

export function slotsIn(pieces: Piece[]): string[] {
  return pieces.flatMap((piece) =>
    typeof piece === "string" ? [] : isTag(piece) ? slotsIn(piece.children) : piece.slot,
  );
}

type Fill = (slot: string) => string;

/** What stands between the parts of a formula that is written on one line. */
const JOINTS: Record<string, string> = { mfrac: "/", msub: "_", msup: "^", msubsup: "_^" };

function plainTag({ tag, attributes, children }: Tag, fill: Fill): string {
  const joints = JOINTS[tag];
  const term = (pieces: Piece[]) => plainOf(pieces, fill).replace(/^(?!([\d.]+|.|\([^()]*\))$).*/su, "($&)");
  if (joints) return children.map((child, i) => term([child]) + (joints[i] ?? "")).join("");
  if (tag === "msqrt") return `√${term(children)}`;
  if (tag === "img") return attributes?.alt ?? "";
  const end = /^(p|div|li|m?tr|br|pre|h\d)$/.test(tag) ? "\n" : /^(m?td|th)$/.test(tag) ? " " : "";
  return plainOf(children, fill) + end;
}

/** For a terminal or a sheet, and as a student would type it. */
export function plainOf(pieces: Piece[], fill: Fill = () => " "): string {
  const isFactor = (piece: Piece | undefined) => isTag(piece) && /^m(?!o$|space)/.test(piece.tag);
  let text = "";
  for (const [i, piece] of pieces.entries()) {
    if (typeof piece === "string") text += piece;
    else if (!isTag(piece)) text += fill(piece.slot);
    else if (piece.tag === "mfrac" && (isFactor(pieces[i - 1]) || isFactor(pieces[i + 1])))
      text += `(${plainTag(piece, fill)})`;
    else text += plainTag(piece, fill);
  }
  return text;
}
