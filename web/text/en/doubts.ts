import type { Lookup } from "../language";

/** What builds, but may not come out as its author meant. */
export const doubts = {
  foreignSyntax: (got: string) =>
    `“${got}” belongs to another tool's Markdown, and readers will see it just as it is written`,
  strayTag: (got: string) => `<${got}> is read as an HTML tag that is never closed; to show it, write \\<${got}>`,
  bracesInMaths: (got: string) => `in a formula, {${got}} shows the name; for its value, write \\var{${got}}`,
  plainFormat: (got: string) =>
    `“${got}” will be shown just as it is written; for maths and Markdown, add the line “format: 2”`,
  comment: (got: string) => `YAML drops “${got}” as a comment; to keep it, put the whole text in single quotes`,
};

export type DoubtCode = keyof typeof doubts;

export declare const doubtsIn: Lookup<typeof doubts>;
