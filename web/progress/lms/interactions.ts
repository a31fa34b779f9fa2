// An attempt as the rows of an LMS's report.
import type { Attempt } from "../attempt";
import { tagOf } from "./state";

const RESULTS = { correct: "correct", incorrect: "wrong", written: "neutral" };

export interface Interaction {
  id: string;
  type: string;
  student_response: string;
  result: string;
  time: string;
}

/** What stands in an interaction's place while a lost commit is made good. No real one has any of these values. */
export const UNSET: Interaction = {
  id: "-",
  type: "performance",
  student_response: "-",
  result: "unanticipated",
  time: "00:00:00.0",
};

/** A response holds 255 characters on one line, so a longer one goes on in "why.2" and "why.3". */
export function interactionsOf({ part, variant, answer, verdict, time }: Attempt, words = answer): Interaction[] {
  const ascii = encodeURIComponent(part);
  const id = (ascii.length <= 200 ? ascii : tagOf(part)) + (variant ? `.v${variant}` : "");
  const pieces = [""];
  // Half of a surrogate pair would make Moodle's commit throw.
  for (const letter of words.replace(/\p{Cs}/gu, "\ufffd").replace(/[\s\p{Cc}]+/gu, " ")) {
    if ((pieces.at(-1) + letter).length > 255) pieces.push("");
    pieces[pieces.length - 1] += letter;
  }
  return pieces.map((student_response, i) => ({
    id: i ? `${id}.${i + 1}` : id,
    // A choice would have to be a single letter, which tells a teacher nothing.
    type: "fill-in",
    student_response,
    result: i ? RESULTS.written : RESULTS[verdict],
    time: new Date(time).toTimeString().slice(0, 8),
  }));
}
