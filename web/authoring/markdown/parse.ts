// From Markdown to a tree.
import type { Env, MarkdownIt, Token } from "markdown-it";
import type { Piece } from "../../engine/prose";
import { doubt, type Mistake, mistake } from "../problems";
import { EXERCISE, LESSON, offsets } from "./syntax";
import { mathml } from "./tex";
import { SLOT, TreeBuilder } from "./tree";

export const { escapeHtml } = LESSON.utils;

export interface Reading extends Env {
  lines: string[];
  report(line: number, error: unknown): void;
}

const slotMarkup = (expression: string) => `<${SLOT} of="${escapeHtml(expression.trim())}"></${SLOT}>`;

/** Obsidian's links, comments and highlights, and GitHub's footnotes, callouts and task lists. */
const FOREIGN = /\[\[\p{L}[^\][]*\]\]|%%|==\p{L}[^=]*==|\[\^\w+\]|^\[(!\w+|[ x])\]/u;

/** Markdown makes text of what it cannot read. */
function checkText(text: string, takesHtml: boolean): Mistake | undefined {
  const [tag] = (takesHtml && /<guidance-[^/<]*(<\/guidance-|\/>|$)/.exec(text)) || [];
  if (tag) return mistake("", "brokenTag", tag.slice(0, 60));
  if (takesHtml && text.includes("<!--")) return mistake("", "unclosed", "<!--", "-->");
  const [foreign] = FOREIGN.exec(text) ?? [];
  return foreign ? doubt("foreignSyntax", foreign) : undefined;
}

function markupOf(markdown: MarkdownIt, tokens: Token[], index: number): string {
  const { type, content } = tokens[index] as Token;
  const math = (display: boolean) => mathml(content, display, markdown === EXERCISE ? slotMarkup : undefined);
  const { renderer, options } = markdown;
  switch (type) {
    case "slot":
      return slotMarkup(content);
    case "image":
      for (const child of tokens[index]?.children ?? [])
        child.type = child.type.replace(/^(text_special|math_inline|code_inline)$/, "text");
      return renderer.rules.image?.(tokens, index, options, {}, renderer) ?? "";
    case "softbreak":
      return " ";
    case "hardbreak":
      return "<br>";
    case "math_inline":
      return math(false);
    case "math_display":
      return `<span class="equation">${math(true)}</span>`;
    case "math_unclosed":
      throw mistake("", "unclosedMaths");
    case "math_block":
      return `<p class="equation">${math(true)}</p>`;
    // So that a wide table scrolls by itself, and not the page with it.
    case "table_open":
      return `<div class="wide" tabindex="0">${renderer.renderToken(tokens, index, options)}`;
    case "table_close":
      return "</table></div>";
    default:
      return (
        renderer.rules[type]?.(tokens, index, options, {}, renderer) ?? renderer.renderToken(tokens, index, options)
      );
  }
}

export function parseMarkdown(
  source: string,
  kind: "lesson" | "exercise",
  report: Reading["report"],
): { pieces: Piece[]; frontMatter: string } {
  const markdown = kind === "lesson" ? LESSON : EXERCISE;
  const reading = { lines: source.split("\n"), report };
  const tree = new TreeBuilder(report);
  const write = (tokens: Token[], paragraph = "") => {
    let [first, counted] = [tree.line, 0];
    for (const [i, token] of tokens.entries()) {
      for (const end = offsets.get(token) ?? 0; counted <= end; counted++) if (paragraph[counted] === "\n") first++;
      tree.line = paragraph ? first : token.map ? token.map[0] + 1 : tree.line;
      try {
        const finding = token.type === "text" && checkText(token.content, markdown === LESSON);
        if (finding) report(tree.line, finding);
        if (token.type === "inline") write(token.children ?? [], token.content);
        else if (token.type.startsWith("html_")) tree.writeLines(token.content);
        else tree.write(markupOf(markdown, tokens, i));
      } catch (error) {
        report(tree.line, error);
      }
    }
  };
  const tokens = markdown.parse(source, reading);
  write(tokens);
  return { pieces: tree.end(), frontMatter: tokens[0]?.type === "front_matter" ? String(tokens[0].meta) : "" };
}
