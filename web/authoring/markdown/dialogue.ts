// ::: dialogue … :::, in which each line that begins "Name:" is a turn.
import { container } from "@mdit/plugin-container";
import type { MarkdownIt, StateCore, Token } from "markdown-it";
import { mistake } from "../problems";
import type { Reading } from "./parse";

const OPENING = /^\s*(?:dialog(?:ue)?|대화)(?:\s+(.*))?$/i;
const TEACHER = /선생|교수|교사|강사|조교|쌤|teacher|prof|tutor|instructor/i;
const STUDENT = /학생|student|learner|pupil/i;
const NOBODY = /^(예|예를 들[어면]|즉|정리하면|참고|주의|힌트|답|정답|풀이|note|hint|answer|(for )?example)$/i;
const WORD = String.raw`[\p{L}\p{M}\p{N}.'’-]{1,20}`;
const IN_BOLD = String.raw`\*\*([^*:：]{1,60})(?:\*\*\s?[:：]|[:：]\*\*)`;
/** At most two words and a stage direction. The colon of 3:1 or https:// ends no name. */
const PLAIN = String.raw`(?=\p{L})(${WORD}(?: ${WORD})?(?: ?\([^():]{1,40}\))?)\s?[:：](?![\d/])`;
const SPEAKER = new RegExp(String.raw`^\s*(?:${IN_BOLD}|${PLAIN})\s*`, "u");

function turnsIn(tokens: Token[], namedTeacher: string | undefined, state: StateCore): Token[] {
  const make = (type: string, tag: string, nesting: -1 | 0 | 1, more: Partial<Token> = {}) =>
    Object.assign(new state.Token(type, tag, nesting), { block: true }, more);
  const turns: { name: string; opening: Token }[] = [];
  const out: Token[] = [];
  const level = tokens[0]?.level;
  for (let i = 0; i < tokens.length; i++) {
    const token = tokens[i] as Token;
    if (token.type !== "paragraph_open" || token.level !== level) {
      out.push(token);
      continue;
    }
    let inline: Token | undefined;
    for (const [offset, line] of (tokens[i + 1] as Token).content.split("\n").entries()) {
      const [prefix = "", bold, plain] = SPEAKER.exec(line) ?? [];
      const label = (bold ?? plain ?? "").trim();
      const name = label.replace(/\s*\(.*/, "");
      // A colon that ends its line mostly leads to a formula or a list.
      const speaks =
        name &&
        !NOBODY.test(name) &&
        (bold || prefix !== line || TEACHER.test(name) || turns.some((turn) => turn.name === name));
      if (speaks) {
        if (turns.length > 0) out.push(make("turn_close", "div", -1));
        const opening = make("turn_open", "div", 1);
        turns.push({ name, opening });
        const content = `<span class="speaker">${state.md.utils.escapeHtml(label)}</span>`;
        out.push(opening, make("html_block", "", 0, { content }));
        inline = undefined;
      }
      const words = speaks ? line.slice(prefix.length) : line;
      if (inline) {
        inline.content += `\n${words}`;
      } else if (words) {
        const start = (token.map?.[0] ?? 0) + offset;
        inline = make("inline", "", 0, { content: words, children: [], map: [start, start + 1] });
        out.push(make("paragraph_open", "p", 1), inline, make("paragraph_close", "p", -1));
      }
    }
    i += 2;
  }
  if (turns.length === 0) throw mistake("", "noSpeaker");
  const names = turns.map(({ name }) => name);
  const teacher =
    namedTeacher?.trim() || names.find((name) => TEACHER.test(name)) || names.find((name) => !STUDENT.test(name));
  for (const { name, opening } of turns) opening.attrSet("class", name === teacher ? "turn teacher" : "turn");
  return [...out, make("turn_close", "div", -1)];
}

function arrange(state: StateCore): void {
  const { lines, report } = state.env as Reading;
  const isClosed = ({ map }: Token) => /^[\s>]*:::+\s*$/.test(lines[map?.[1] ?? 0] ?? "");
  const pieces: Token[][] = [];
  let done = 0;
  const open: number[] = [];
  for (const [i, token] of state.tokens.entries()) {
    if (token.type === "container_guess_open" && !isClosed(token))
      report((token.map?.[0] ?? 0) + 1, mistake("", "unclosedBlock"));
    if (token.type === "container_dialogue_open") open.push(i);
    const start = token.type === "container_dialogue_close" ? open.pop() : undefined;
    if (start === undefined || open.length > 0) continue;
    const { info, map } = state.tokens[start] as Token;
    const [first = 0] = map ?? [];
    const inside = state.tokens.slice(start + 1, i);
    const opening = OPENING.exec(info);
    try {
      if (!opening) throw mistake("", "unknownBlock", `:::${info}`);
      // Without its end, a block runs on to that of the next.
      if (!isClosed(state.tokens[start] as Token) || inside.some(({ type }) => type === token.type))
        throw mistake("", "unclosedBlock");
      pieces.push(state.tokens.slice(done, start + 1), turnsIn(inside, opening[1], state));
      done = i;
    } catch (error) {
      report(first + 1, error);
    }
  }
  state.tokens = [...pieces, state.tokens.slice(done)].flat();
}

export function dialogue(markdown: MarkdownIt): void {
  // It takes every ::: block, so that a misspelt one is reported.
  markdown.use(container, { name: "dialogue", validate: () => true });
  markdown.core.ruler.after("block", "turns", arrange);
}
