// Finds the column of variants. Marking against the wrong variant fails right answers, so a doubt stops the run.
import { distance } from "fastest-levenshtein";
import { variantOf } from "./cells";
import type { Header } from "./header";
import { namesVariant, plain, roleOf } from "./headings";
import type { Text } from "./submission";
import type { Table } from "./tables";

const EXACT = ["variant", "변형"];
const DOUBTFUL = /(^|-)(v|var|ver|version|variation|form|set)\.?(-?(#|no\.?|number))?$|버전|유형|문제-?번호|^#ref/;
/** As in a title or a tab's name that gives one variant for everyone. */
const STATED = /(\bvariant|변형)( ?번호| no| number)?\W{0,3}0*[1-9]\d*|0*[1-9]\d* ?번 변형/i;

/** The column's index, or −1 if the sheet has none. */
export function variantColumn({ name, rows }: Table, header: Header, text: Text): number {
  const { headings, parts } = header;
  const heading = (column: number) => (headings[column] as string).trim();
  const free = header.free.filter((column) => !roleOf(heading(column)));
  const named = free.filter((column) => namesVariant(heading(column)));
  const exact = named.filter((column) => EXACT.includes(plain(heading(column))));
  const isNote = (column: number) => rows.slice(header.end).every((row) => !variantOf(row[column] ?? ""));
  const [found, rival] =
    exact.length > 0 ? [...exact, ...named.filter((column) => !exact.includes(column) && !isNote(column))] : named;
  if (found !== undefined) {
    if (rival !== undefined) throw new Error(text.twoVariants(heading(found), heading(rival)));
    const isForOnePart = parts.size > 1 && /[a-z]-\d/.test(plain(heading(found)));
    if (isForOnePart) throw new Error(text.maybeVariant(heading(found)));
    return found;
  }

  const titles = [name, ...rows.slice(0, header.row).map((row) => row.join(" "))];
  const stated = titles.map((title) => STATED.exec(title.normalize("NFKC"))?.[0]).find(Boolean);
  if (stated) throw new Error(text.statedVariant(stated));
  const above = (column: number) => rows.slice(0, header.row).map((row) => row[column] ?? "");
  const doubtful = free.find((column) => {
    const own = plain(heading(column)).slice(0, 100);
    const resembles =
      DOUBTFUL.test(own) || distance(own, "variant") <= 2 || above(column).some((cell) => EXACT.includes(plain(cell)));
    return resembles && !isNote(column);
  });
  if (doubtful !== undefined) throw new Error(text.maybeVariant(heading(doubtful)));
  return -1;
}
