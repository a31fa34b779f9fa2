// What the words of a heading say that its column holds.
import { distance } from "fastest-levenshtein";
import type { Text } from "./submission";

/** Tried against a heading's letters alone. Of the ids, each is surer than the next. */
const ROLES = {
  number: /^(학번|학생(번호|id|아이디)|수험번호|student(id|number|no)(number)?|id(number|번호)|sis(user)?id)$/,
  account: /^(user(name|id)|(sis)?login(id)?|(사용자|로그인)(id|아이디|이름|명)|아이디)$/,
  id: /^id$/,
  email: /^(email(address)?|(이|전자)?메일(주소)?)$/,
  student: /^(student|학생|수강생)$/,
  name: /^((student|learner)?(full)?name|(학생|수강생)?(이름|성명|성함)|학생명|수강생명)$/,
  first: /^(first|given)names?$/,
  last: /^((last|family|sur)name|성)$/,
  both: /^(학번(과|및)?(이름|성명)|(이름|성명)(과|및)?학번|(student)?id(and)?name|name(and)?(student)?id)$/,
  submitted:
    /^(timestamp|타임스탬프|submitted(at|on)?|completed|completiontime|(제출|완료|종료)(됨|시[간각]|일시|일)?)$/,
  started: /^(started(on)?|starttime|시작(됨|시[간각]|일시)?)$/,
  attempt: /^(attempt|시도(횟수)?)$/,
  group: /^(class|section|group|no|학과|학년|분?반|번호|섹션)$/,
} as const;

export type Role = keyof typeof ROLES;

const NAMING: Role[] = ["number", "account", "id", "email", "student", "name", "first", "last", "both"];
/** A form's headings are questions: "2. Enter your name (in full)", "학번을 적어 주세요", and "Name2" for a second. */
const ASKING =
  /[([].*?[)\]]|^q?\d+[.):]|\b(please|enter|write|type|what( is|['’]s)|your)\b|^(본인|자신)의?|[을를]? ?(입력|적[어으]|쓰|써|작성).*|[은는]( ?무엇.*|\W*$)|(?<=\p{L})\d$|['’]s\b/gu;

/** What forms, and our own marks, put before or after a heading for a column about it. */
const REMARK = "scores?|points?|feedback|comments?|grade|verdict|reason|점수|포인트|배점|의견|피드백|판정|사유";
const REMARKS = [new RegExp(`^(${REMARK})`), new RegExp(`(${REMARK})$`)];

/** Case, width, spacing, and the choice of dash or underscore make no difference to a heading. */
export function plain(heading: string): string {
  return folded(heading).replace(/[\s-]+/g, "-");
}

function folded(words: string): string {
  return words
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[_\p{Pd}−]/gu, "-")
    .trim()
    .toLowerCase();
}

export function roleOf(heading: string): Role | undefined {
  if (heading.length > 100) return undefined;
  const letters = bare(folded(heading).replace(ASKING, ""));
  return (Object.keys(ROLES) as Role[]).find((role) => ROLES[role].test(letters));
}

function bare(words: string): string {
  return words.replace(/[^\p{L}\p{N}]/gu, "");
}

export function namesStudent(heading: string): boolean {
  return NAMING.includes(roleOf(heading) as Role);
}

export function namesVariant(heading: string): boolean {
  const own = plain(heading);
  return (
    /변-?형|[배베]리언트|(?<!in|co)variant/.test(own) ||
    own.split(/[^a-z]+/).some((word) => word.length < 9 && distance(word, "variant") <= 1)
  );
}

/** The columns that hold a platform's own marks: "Q [Score]", "Points - Q", or the bare points after "101: Q". */
export function remarksAmong(headings: string[], ids: PartIds): Set<number> {
  const letters = headings.map((heading) => bare(folded(heading)));
  const subjects = new Set([...letters, ...headings.flatMap((heading) => ids.within(heading).map(bare))]);
  const isRemark = (column: number) => {
    const own = letters[column] as string;
    const shorter = REMARKS.map((remark) => own.replace(remark, "")).filter((rest) => rest !== own && rest !== "");
    const isPoints = /^\d+([.,]\d+)?$/.test(headings[column] as string) && /^\d+:/.test(headings[column - 1] ?? "");
    return !ids.exactly(headings[column] as string) && (isPoints || shorter.some((rest) => subjects.has(rest)));
  };
  return new Set([...headings.keys()].filter(isRemark));
}

/** Finds part ids in headings and in the text of questions. */
export class PartIds {
  readonly #pattern: RegExp;
  readonly #known = new Map<string, string[]>();

  constructor(readonly all: ReadonlySet<string>) {
    const longestFirst = [...all].sort((a, b) => b.length - a.length);
    const [coded, worded] = [true, false].map(
      (wanted) => longestFirst.filter((id) => /^(?=.*\p{L}).*[\d-]/u.test(id) === wanted).join("|") || "(?!)",
    );
    // An id such as "time" or "3" turns up in any sentence, so it counts only where it is set off.
    this.#pattern = new RegExp(
      String.raw`(?<![a-z\d])(${coded})(?!-?[a-z\d])|(?<=[[(] ?)(${worded})(?= ?[\])])|(?<=^(\d+: )?)(?!\d)(${worded})(?= ?[:.)])`,
      "g",
    );
  }

  exactly(heading: string): string | undefined {
    const own = plain(heading);
    return this.all.has(own) ? own : undefined;
  }

  within(words: string): string[] {
    let ids = this.#known.get(words);
    if (!ids) {
      const whole = this.exactly(words);
      const bracketed = (words.match(/(?<=\[)[^[\]]{1,64}(?=\])/g) ?? []).flatMap((each) => this.exactly(each) ?? []);
      ids = whole ? [whole] : [...new Set([...bracketed, ...(folded(words).match(this.#pattern) ?? [])])];
      this.#known.set(words, ids);
    }
    return ids;
  }

  /** Warnings for those that look meant for a part, and are not one's. */
  nearMisses(headings: string[], text: Text): string[] {
    return headings.flatMap((heading) => {
      const shown = heading.trim().slice(0, 60);
      const ids = this.within(heading);
      if (ids.length > 1) return text.severalParts(shown, ids.join(", "));
      if (ids.length === 1) return this.exactly(heading) ? [] : text.nearly(shown, ids.join());
      const own = plain(/\[(.*?)\]/.exec(heading.slice(0, 200))?.[1] ?? heading.slice(0, 200));
      if (own.length < 3 || this.all.size === 0 || roleOf(heading)) return [];
      const isCut = (id: string) => own.length > 4 && (id.startsWith(own) || own.startsWith(id));
      const cost = (id: string) => distance(own, id) * (isCut(id) && /[\d-]/.test(id) ? 0.001 : 1);
      const nearest = [...this.all].reduce((best, id) => (cost(id) < cost(best) ? id : best));
      return cost(nearest) <= 2 ? text.nearly(shown, nearest) : [];
    });
  }
}
