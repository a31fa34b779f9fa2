// Who a row is about.
import { damagedId, unescaped } from "./cells";
import type { Header } from "./header";
import { type Role, roleOf } from "./headings";
import type { Person } from "./submission";

const ID_KINDS = ["number", "account", "id", "email"] as const;
type Ids = Partial<Record<(typeof ID_KINDS)[number], string>>;

/** What forms and people put where they have nothing to say. */
const NOTHING = /^(anonymous|익명|n\/?a|none|null|unknown|없음|모름|미상|0+|[\s\p{P}]*)$/iu;
const LONG_NUMBER = /(?<![\da-z])[a-z]?\d{5,}(?!\d)/i;

export function comparable(words: string): string {
  return words
    .normalize("NFKC")
    .replace(/[\s\p{Cf}]/gu, "")
    .toLowerCase();
}

/** Without what a spreadsheet's number format adds. */
function bareId(cell: string): string {
  const id = cell.normalize("NFKC");
  if (/^\d{5,}[.,]0+$/.test(id)) return id.replace(/[.,]0+$/, "");
  return /^\d{1,3}([., ]\d{3}){2,}$/.test(id) ? id.replace(/\D/g, "") : id;
}

/** A dash makes no difference to a long number, but 1-12 is not 11-2. */
function keyOf(id: string): string {
  const own = comparable(id);
  return /^(-?\d){7,}$/.test(own) ? own.replaceAll("-", "") : own;
}

/** Excel drops them from a CSV. */
function withoutZeros(id: string): string {
  return keyOf(id).replace(/^0+/, "");
}

function personOf(student: string, name: string, ids: Ids, isCount = false): Person {
  const given = ID_KINDS.filter((kind) => ids[kind]);
  const id = ids[given[0] ?? "id"] ?? "";
  // Many may write "23학번" or "청강".
  const isShared = (kind: keyof Ids) => (kind === "id" && isCount) || (name && /\p{sc=Hangul}/u.test(ids[kind] ?? ""));
  const sure = given.filter((kind) => !isShared(kind));
  const keys = sure.map((kind) => `${kind} ${keyOf(ids[kind] as string)}`);
  // One sheet's 학번 is another's login.
  if (sure.length > 0 && sure[0] === given[0]) keys.push(`any ${keyOf(id)}`);
  if (id && name) keys.push(`named ${withoutZeros(id)} ${comparable(name)}`);
  return { student, name, id, keys, number: withoutZeros(ids.number ?? ""), email: comparable(ids.email ?? "") };
}

/** As in "20270001 김민수". */
function split(words: string, pattern: RegExp): [number: string, name: string] {
  const [number = ""] = pattern.exec(words) ?? [];
  return number ? [number, words.replace(number, "").replace(/^[\s\p{P}]+|[\s\p{P}]+$/gu, "")] : ["", words];
}

/** From the one box that a progress file has for it. */
export function personNamed(words: string): Person {
  const [number, name] = split(words, LONG_NUMBER);
  return personOf(words, name, { number });
}

function joined(first: string, last: string): string {
  return /^\p{sc=Hangul}+$/u.test(last + first) ? last + first : `${first} ${last}`.trim();
}

/** Reads a table's columns of names and ids. Of several with one role, the first that is filled speaks for a row. */
export class Identities {
  readonly #columns = new Map<Role, number[]>();
  /** The column headed "student", whatever it turns out to hold. */
  readonly #label: number | undefined;
  /** Whether "id" only counts the rows, as it may in another class's sheet too. */
  readonly #isCount: boolean;

  constructor({ headings, free }: Header, body: string[][]) {
    const cells = (column: number) => body.map((row) => row[column]?.trim() ?? "").filter(Boolean);
    const roles = new Map(free.map((column) => [column, roleOf(headings[column] as string)]));
    const has = (...wanted: Role[]) => [...roles.values()].some((role) => wanted.includes(role as Role));
    // A form numbers its responses under "ID", before the times.
    const isSerial = (column: number) => column === free[0] && has("started", "submitted") && has("email");
    this.#label = free.find((column) => roles.get(column) === "student");
    for (const [column, stated] of roles) {
      const holdsIds = () => cells(column).every((cell) => /^[a-z]{0,3}-?\d+$/i.test(cell));
      const role = stated === "student" ? (holdsIds() ? "number" : "name") : stated;
      if (role && !(role === "id" && isSerial(column))) this.#columns.set(role, [...this.columns(role), column]);
    }
    const counted = cells(this.columns("id")[0] ?? -1);
    this.#isCount = has("name", "student", "last") && counted.every((cell, i) => Number(cell) === i + 1);
  }

  columns(role: Role): number[] {
    return this.#columns.get(role) ?? [];
  }

  /** `used` gains the columns that the person was made of, and `damaged` the ids that Excel has rounded. */
  read(row: string[], used: Set<number>, damaged: Set<string>): Person {
    const places = new Map<string, number>();
    const cell = (role: Role, tidied = (words: string) => words) => {
      for (const column of this.columns(role)) {
        const value = tidied(unescaped(row[column] ?? "").normalize("NFC"));
        if (damagedId(value)) damaged.add(value);
        else if (!NOTHING.test(value)) return places.set(value, places.get(value) ?? column) && value;
        else used.add(column);
      }
      return "";
    };
    const [both, whole, first, last] = [cell("both"), cell("name"), cell("first"), cell("last")];
    const [number, named] = split(both, /[a-z]?\d{3,}/i);
    const ids: Ids = {};
    for (const kind of ID_KINDS) {
      const value = cell(kind, bareId) || (kind === "number" ? number : "");
      if (value && (kind !== "email" || value.includes("@"))) ids[value.includes("@") ? "email" : kind] ||= value;
    }
    // In Korean, 이름 beside 성 is the given name.
    const isWhole = whole !== "" && (first !== "" || last === "" || (whole.includes(last) && whole.length > 2));
    const name = (isWhole ? whole : joined(first || whole, last)) || named;
    const place = (value: string) => places.get(value) ?? Infinity;
    const nameAt = Math.min(...[both, whole, first, last].map(place));
    const isIdFirst =
      ids.number && nameAt !== this.#label && (place(ids.number) < nameAt || place(ids.number) === this.#label);
    const person = personOf("", name, ids, this.#isCount);
    person.student = isIdFirst ? person.id : name || person.id;
    for (const value of [both, whole, first, last, person.id]) used.add(place(value));
    return person;
  }
}
