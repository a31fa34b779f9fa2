// A learner's attempts within the 4,096 characters of cmi.suspend_data; docs/formats.md describes the format.
import type { Attempt } from "../attempt";
import { solvedParts } from "../solved";

const FORMAT = "GL";
const VERSION = 1;
const ROOM = 4096;
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const TAG_LENGTH = 5;
/** Past this many solved parts, a bit for each leaves room for answers where a tag for each would not. */
const MOST_TAGS = 600;
const VERDICTS = { c: "correct", i: "incorrect", w: "written" } as const;
const ENTRY = /^([\w-]{5})([ciw])([\da-z]{1,7})\.([\da-z]{1,9})\.([\w-]*)$/;

export interface Task {
  id: string;
  /** An explanation is not. */
  isScored: boolean;
}

export interface State {
  attempts: Attempt[];
  /** Why not all of it could be read. */
  flaw?: "newer" | "damaged";
}

/** FNV-1a, over UTF-8. */
export function hashOf(words: string): number {
  return new TextEncoder().encode(words).reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 2166136261) >>> 0;
}

/** Stands for a part, wherever an update of the package moves it. */
export function tagOf(id: string): string {
  const hash = hashOf(id);
  return Array.from({ length: TAG_LENGTH }, (_, i) => DIGITS[(hash >>> (6 * i)) & 63]).join("");
}

/** Nothing in it needs escaping, and its characters are bytes, whichever an LMS counts. */
function packed(answer: string): string {
  const bytes = String.fromCharCode(...new TextEncoder().encode(answer));
  return btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function unpacked(digits: string): string {
  const bytes = atob(digits.replaceAll("-", "+").replaceAll("_", "/"));
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

function entryOf({ part, verdict, variant, time, answer }: Attempt): string {
  return `${tagOf(part)}${verdict[0]}${variant.toString(36)}.${Math.floor(time / 1000).toString(36)}.${packed(answer)}`;
}

function listTag(tasks: Task[]): string {
  return `*${tagOf(tasks.map(({ id }) => id).join())}`;
}

function solvedField(tasks: Task[], solved: Set<string>): string {
  const tags = tasks.map(({ id }) => tagOf(id));
  if (solved.size <= MOST_TAGS && new Set(tags).size === tags.length)
    return tags.filter((_, i) => solved.has(tasks[i]?.id ?? "")).join("");
  const digit = (_: unknown, i: number) =>
    DIGITS[tasks.slice(6 * i, 6 * i + 6).reduce((bits, { id }, k) => bits | (Number(solved.has(id)) << k), 0)];
  return listTag(tasks) + Array.from({ length: Math.ceil(tasks.length / 6) }, digit).join("");
}

function solvedIn(field: string, tasks: Task[]): Task[] {
  const tags = new Set(field.match(/.{5}/g));
  if (!field.startsWith("*")) return tasks.filter(({ id }) => tags.has(tagOf(id)));
  const bits = field.startsWith(listTag(tasks)) ? field.slice(1 + TAG_LENGTH) : "";
  return tasks.filter((_, i) => (DIGITS.indexOf(bits[Math.floor(i / 6)] ?? "A") >> (i % 6)) & 1);
}

/** Earlier tries give way first, the oldest before the others; then each part's last answer, the longest first. */
export function formatState(tasks: Task[], attempts: Attempt[]): string {
  const head = `${FORMAT}${VERSION}~${solvedField(tasks, solvedParts(attempts))}`.slice(0, ROOM);
  const entries = new Map(attempts.filter(({ answer }) => answer).map((attempt) => [attempt, entryOf(attempt)]));
  const lengthOf = (attempt: Attempt) => 1 + (entries.get(attempt) as string).length;
  const lasts = new Map(Array.from(entries.keys(), (attempt) => [attempt.part, attempt]));
  const kept = new Set<Attempt>();
  let room = ROOM - head.length;
  for (const attempt of [
    ...[...lasts.values()].sort((a, b) => lengthOf(a) - lengthOf(b)),
    ...[...entries.keys()].reverse(),
  ]) {
    // Without its last answer, an earlier one would pass for that.
    const last = lasts.get(attempt.part) as Attempt;
    if (kept.has(attempt) || lengthOf(attempt) > room || !(attempt === last || kept.has(last))) continue;
    kept.add(attempt);
    room -= lengthOf(attempt);
  }
  return [head, ...[...entries].flatMap(([attempt, entry]) => (kept.has(attempt) ? entry : []))].join("~");
}

/** A solved part whose answer gave way comes back as an attempt with no answer. */
export function parseState(tasks: Task[], stored: string): State {
  if (stored === "") return { attempts: [] };
  const [format = "", solved = "", ...entries] = stored.split("~");
  if (format !== FORMAT + VERSION)
    return { attempts: [], flaw: new RegExp(`^${FORMAT}\\d+$`).test(format) ? "newer" : "damaged" };
  const parts = new Map(tasks.map(({ id }) => [tagOf(id), id]));
  const state: State = { attempts: [] };
  for (const [i, entry] of entries.entries()) {
    const [, tag = "", letter, variant = "", seconds = "", answer = ""] = ENTRY.exec(entry) ?? [];
    const part = parts.get(tag);
    if (!letter || answer.length % 4 === 1) state.flaw = "damaged";
    else if (part)
      state.attempts.push({
        id: `lms-${i}-${hashOf(entry)}`,
        part,
        variant: Number.parseInt(variant, 36) >>> 0,
        answer: unpacked(answer),
        verdict: VERDICTS[letter as keyof typeof VERDICTS],
        time: 1000 * Number.parseInt(seconds, 36),
      });
  }
  const shown = solvedParts(state.attempts);
  const bare = solvedIn(solved, tasks).flatMap(({ id: part, isScored }): Attempt[] =>
    shown.has(part)
      ? []
      : [
          {
            id: `lms-${tagOf(part)}`,
            part,
            variant: 0,
            answer: "",
            verdict: isScored ? "correct" : "written",
            time: 0,
          },
        ],
  );
  return { ...state, attempts: [...bare, ...state.attempts] };
}
