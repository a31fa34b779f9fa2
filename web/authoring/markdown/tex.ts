// TeX as MathML.
import temml from "temml";
import { mistake } from "../problems";

const ROLES = ["positive", "negative", "empty", "guided"];
const MACROS = Object.fromEntries(ROLES.map((role) => [`\\${role}`, `\\class{${role}}{\\text{#1}}`]));
const LONGEST = 4000;

/** Digits stand in for each \var, since TeX takes them anywhere and keeps them together. */
const STAND_IN = "90817263";

/** `slot` gives the markup for a \var{expression}. Without it there is no such command. */
export function mathml(source: string, display: boolean, slot?: (expression: string) => string): string {
  if (source.length > LONGEST) throw mistake("", "longTex", source.slice(0, 40), String(LONGEST));
  const expressions: string[] = [];
  const standIn = (_: string, expression: string) =>
    `{${STAND_IN}${String(expressions.push(expression.trim()) - 1).padStart(3, "0")}}`;
  // Inline mode is the only one that wraps on a phone, so display mode is for what needs it.
  const displayMode = display && /\\begin|\\tag|\\\\/.test(source);
  const plain = source
    // After a number or within a word, % is a percentage and begins no comment.
    .replace(/(?<=[^\s\\]|[\d}] )%/g, "\\%")
    // These would stretch to keep room for equation numbers, which only \tag gives.
    .replace(/(?<=\\(?:begin|end)\{)(align|gather)\*?(?=\})/g, (name, kind) =>
      source.includes("\\tag") ? name : `${kind}ed`,
    );
  let math: string;
  try {
    math = temml.renderToString(slot ? plain.replace(/\\var\s*\{([^{}]*)\}/g, standIn) : plain, {
      macros: { ...MACROS },
      trust: ({ command }) => command === "\\class",
      throwOnError: true,
      wrap: "tex",
      displayMode,
    });
  } catch (error) {
    const [cause = ""] = (error as Error).message.replace(/^[\s\w]*Error:\s*/, "").split(/ at position| at end|\n/);
    const [, command] = /Unsupported function name: (\S+)/.exec(cause) ?? [];
    throw command ? mistake("", "texCommand", command) : mistake("", "tex", source.trim(), cause.trim());
  }
  if (display) math = math.replace("<math", '<math displaystyle="true"');
  // An operator at the end of a wrappable piece would otherwise lose its spacing.
  math = math.replace(
    /<mo(?![^>]*stretchy="true")[^>]*>([=+×−∝])<\/mo><\/mrow>(?=<mrow>)/g,
    '<mo class="spaced" lspace="0em" rspace="0em">$1</mo></mrow>',
  );
  if (!slot) return math;
  // \mathbf and its kin make other characters of the digits.
  const filled = (digits: string) =>
    digits
      .normalize("NFKC")
      .replace(new RegExp(`${STAND_IN}(\\d{3})`, "g"), (_, i) => slot(expressions[Number(i)] ?? ""));
  return math.replace(/\p{Nd}{11,}/gu, filled);
}
