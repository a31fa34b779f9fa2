import type { Lookup } from "../language";
import type { Wording } from "./faults";

/** What may be wrong in an author's files. `got` is what they wrote; `want` says what would do. */
export const mistakes = {
  noFolder: (got) => `there is no folder “${got}”`,
  noCourse: (got) => `there is no course.yaml in “${got}”; “guidance-lab new FOLDER” writes a course to start from`,
  noExercises: (got) => `${got}: there is no .yaml file in this folder`,
  noFile: (got) => `there is no file “${got}”`,
  outside: (got) => `“${got}” lies outside the course's folder; copy the file in, and give its path from this one`,
  tooLarge: (got, want) => `“${got}” can be at most ${want}`,
  notImage: (got) => `“${got}” is not a PNG, JPEG, GIF, WebP, AVIF or SVG image`,
  yaml: (got) =>
    `this is not valid YAML (${got}). Put a text in single quotes if it begins with a sign such as { or *, or holds “: ”`,
  quotedTex: (got) => `between double quotes, YAML spoils ${got}; use single quotes, or begin the text with |`,
  unquoted: () => "YAML reads this as a mapping; put the text in single quotes if it begins with { or holds “: ”",
  translated: (_, want) =>
    `this course has several languages, so give a text for each, as in { ${want.replace(/,|$/g, ": …$&")} }`,
  language: (got) => `must be a language tag such as ko, en or pt-BR, not ${got}`,
  lessonName: (got) => `must be a file's name, without a folder or any sign but - _ . ( ), not ${got}`,
  noLesson: (got, want) => `the lesson “${got}” is missing in one language: there is no ${want}`,
  noTitle: () => "a lesson needs a title; begin it with a line such as “# Title”",
  tex: (got, want) => `this TeX cannot be read: ${got} (${want})`,
  longTex: (got, want) => `a formula can be at most ${want} characters long: ${got}…`,
  tooDeep: () => "tags can nest at most 100 deep",
  unclosed: (got, want) => `“${got}” is never closed; end it with “${want}”`,
  unclosedMaths: () => "this formula is never closed; end it with $$",
  unclosedBlock: () => "this block is never closed; put “:::” alone on the line after it",
  cells: (_, want) => `this row has more than the table's ${want} cells; write \\| for a bar that is text`,
  curlyQuotes: () => 'an attribute needs straight quotation marks ("), not curly ones',
  comma: () => "between { }, a comma ends a text; put the text in single quotes",
  texCommand: (got) => `TeX has no command ${got}`,
  brokenTag: (got) => `this tag cannot be read; check its quotation marks and its “>”: ${got}`,
  unknownBlock: (got) =>
    `“${got}” opens no known block; write “::: dialogue” or “::: guess”, and “:::” alone to end it`,
  noSpeaker: () => "nobody speaks in this dialogue; begin each turn with a name and a colon, as in “Teacher: …”",
  unknownPlaceholder: (got, want) => `there is no list “${got}”; did you mean “${want}”?`,
  unknownWidget: (got, want) => `there is no widget <${got}>; the widgets are ${want}`,
  unknownExercise: (got, want) => `there is no exercise “${got}”${want && `; did you mean “${want}”?`}`,
  emptyList: () => "name the exercises to show, as in <!-- exercises first second -->",
  unknownFigure: (got, want) => `no widget in this lesson has the id “${got}”; their ids are ${want || "(none)"}`,
  unknownAnchor: (got) => `the link “${got}” names an id that its page does not have`,
  unknownPage: (got) => `the link “${got}” leads to no lesson of this course; list the lesson in course.yaml`,
  unknownReferences: (got, want) => `references.yaml has no list “${got}”; its lists are ${want || "(none)"}`,
  url: (got) => `must begin with https:// or http://, not ${got}`,
  guide: (got) => `guide takes three numbers (start, positive, scale), not “${got}”`,
  exerciseLink: (got) => `an exercise is shown in other pages too, so a link in it needs a full address, not “${got}”`,
  format: (got) => `this release reads formats 1 and 2, not ${got}`,
  fileName: (got) => `a file's name is its exercise's, so keep it to 64 letters, digits and hyphens, unlike “${got}”`,
  partTaken: (got, want) => `“${got}” is already in use in the exercise “${want}”`,
  id: (got) => `must be lower-case letters (Hangul too) and digits joined by hyphens, not ${got}`,
  parameterName: (got) => `a parameter's name is Latin letters only, not ${got}`,
  repeated: (got) => `“${got}” is already in use`,
  expression: (got, want) =>
    `cannot evaluate “${got}”; it must have a finite value in every variant, and may use these names: ${want || "(none)"}; the functions are sqrt, log, exp, abs, min, max and round`,
  unmet: (got) => `the course's own numbers do not meet “${got}”`,
  sameButCase: (got, want) => `“${got}” is already in use as “${want}”; answers are read without regard to letter case`,
  slipIsKey: () => "with the course's own numbers this is a slip equal to the key, or within its margin",
  tie: () => "with the course's own numbers two items have the same score",
  rightOptions: () => "with the course's own numbers, exactly one option must be right",
  undrawn: (got) =>
    `no numbers could be drawn for variant ${got}: other than the course's own, they must meet every requirement, and give no tie, no slip equal to its key and exactly one right option`,
  unreachable: (got, want) => `no scale up to 16 gives a share of ${got} (variant ${want})`,
  share: (got) => `a share is a fraction from 0 to 1, such as 0.47 for 47%, not ${got}`,
  shareMargin: (got, want) =>
    `${got} would accept nearly any share; a margin is a fraction of at most ${want}, such as 0.01 for one point`,
  margin: (got, want) => `${got} would accept nearly anything; it must be less than ${want}`,
  twin: (got, want) => `two of these read “${got}” in variant ${want}; reword one, or keep them apart with “require”`,
  misread: (got) => `“${got}” would be read as another answer; give these words that differ more`,
  keyRefused: (got) => `the key as it is shown, ${got}, would not be accepted as an answer`,
} satisfies Record<string, Wording>;

export type MistakeCode = keyof typeof mistakes;

export declare const mistakesIn: Lookup<typeof mistakes>;
