// The Markdown of lessons and exercises; docs/courses.md lists what it adds to the plain kind.
import { attrs } from "@mdit/plugin-attrs";
import { container } from "@mdit/plugin-container";
import { tex } from "@mdit/plugin-tex";
import markdownIt, { type MarkdownIt, type StateInline, type Token } from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";
import frontMatter from "markdown-it-front-matter";
import { dialogue } from "./dialogue";
import { lenience } from "./lenience";

/** Where each inline token begins in its paragraph. */
export const offsets = new WeakMap<Token, number>();

function matchAt(pattern: RegExp, text: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position;
  return pattern.exec(text);
}

function rule(pattern: RegExp, type: string) {
  return (state: StateInline, silent: boolean): boolean => {
    const match = matchAt(pattern, state.src, state.pos);
    if (!match || state.pos + match[0].length > state.posMax) return false;
    if (!silent) state.push(type, "", 0).content = match[1] ?? "";
    state.pos += match[0].length;
    return true;
  };
}

/** Braces hold attributes only if they begin like {#id}, {.class} or {width=…}. */
const NO_ATTRIBUTES = String.raw`(?!\s*(?:#|\.\p{L}|width=))`;
/** A phrase's settings and the name of a screenshot have spaces, which would make plain text of the link. */
const SPACED_ADDRESS = /(?:#[^\s()]*\?[^\n()]*|(?:[^\n()<>"]|\([^\n()]*\)){1,300}\.[a-z]\w{1,3}(?:#[^\s()]*)?)(?=\))/iy;

/** The plugin makes text of "the $n$th" and "2$\sigma$". Prices stay text, as "$5 or $6" or as "5$ or 6$". */
const BETWEEN_DOLLARS = /\$(?!(?<=\d\$)\s)((?:[^$\\]|\\.)+)\$(?!\d)/sy;

function common(html: boolean): MarkdownIt {
  const markdown = markdownIt({ html })
    .use(tex, { render: () => "", delimiters: "all" })
    .use(attrs, { allowed: html ? ["id", "class", "width"] : ["class", "width"] })
    .use(cjkFriendly)
    .use(container, { name: "guess", validate: (info: string) => html && info.trim() === "guess" })
    .use(dialogue)
    .use(lenience);
  markdown.inline.ruler.before("math_inline_dollar", "display", rule(/\$\$([^$]+)\$\$/y, "math_display"));
  markdown.inline.ruler.after("display", "unclosed", rule(/\$\$(?<=^ *\$\$)/my, "math_unclosed"));
  markdown.inline.ruler.at("math_inline_dollar", rule(BETWEEN_DOLLARS, "math_inline"));
  // The plugin's own rule searches the rest of the paragraph for every \( that is never closed.
  markdown.inline.ruler.at("math_inline_bracket", rule(/\\\(((?:[^\\]|\\[^()])+)\\\)/y, "math_inline"));
  markdown.inline.ruler.push("brace", rule(new RegExp(`(\\{)${NO_ATTRIBUTES}`, "uy"), "text_special"));
  // An escaped sign stays a token of its own, and so is never taken for markup that went unread.
  markdown.core.ruler.disable("text_join");
  markdown.renderer.rules.text_special = (tokens, index) => markdown.utils.escapeHtml(tokens[index]?.content ?? "");
  const { parseLinkDestination } = markdown.helpers;
  markdown.helpers.parseLinkDestination = (text, start, end) => {
    const [address] = matchAt(SPACED_ADDRESS, text, start) ?? [];
    return address ? { ok: true, pos: start + address.length, str: address } : parseLinkDestination(text, start, end);
  };
  markdown.inline.State = class extends markdown.inline.State {
    override push(...args: Parameters<StateInline["push"]>): Token {
      const token = super.push(...args);
      offsets.set(token, this.pos);
      return token;
    }
  };
  return markdown;
}

export const LESSON = common(true).use(frontMatter, () => {});

/** It takes no HTML, and {an expression} is a slot. */
export const EXERCISE = common(false);
EXERCISE.inline.ruler.before(
  "escape",
  "slot",
  rule(new RegExp(String.raw`(?:\\var)?\{${NO_ATTRIBUTES}([^{}]+)\}`, "uy"), "slot"),
);
