// When each row was handed in. Date libraries misread the Korean forms, such as "2027. 3. 2 오후 9:00:00".
import type { Identities } from "./identity";

const MONTHS = /(jan)|(feb)|(mar)|(apr)|(may)|(jun)|(jul)|(aug)|(sep)|(oct)|(nov)|(dec)/i;
const CLOCK = /(\d\d?)(?::|시 ?)(\d\d?)(?:(?::|분 ?)(\d\d?))?/;
const ZONE = /(?:GMT|UTC|Z$|(?=[+-]\d\d))(?:([+-])(\d\d?):?(\d\d)?)?/;

/** NaN if it is no date. Without a zone, it is the teacher's own. */
function momentOf(cell: string, isDayFirst: boolean): number {
  const clock = CLOCK.exec(cell);
  const date = cell.slice(0, clock?.index);
  const [a = NaN, b = NaN, c = NaN] = (date.match(/\d+/g) ?? []).map(Number);
  const named = MONTHS.exec(date)?.findLastIndex(Boolean);
  const [year, month, day] = named ? [b, named, a] : a > 31 ? [a, b, c] : isDayFirst ? [c, b, a] : [c, a, b];
  if (month > 12) return NaN;
  const [hours = 0, minutes = 0, seconds = 0] = clock?.slice(1).map((digits) => Number(digits ?? 0)) ?? [];
  const half = /\b[ap](?=\.?m\b)|(?<=\d)[ap](?=m)|오[전후]/i.exec(cell)?.[0];
  const hour = half ? (hours % 12) + (/p|후/i.test(half) ? 12 : 0) : hours;
  const fields = [year < 100 ? year + 2000 : year, month - 1, day, hour, minutes, seconds] as const;
  const zone = clock && ZONE.exec(cell.slice(clock.index));
  if (!zone) return new Date(...fields).getTime();
  const [, sign, ahead = 0, more = 0] = zone;
  return Date.UTC(...fields) - (sign === "-" ? -1 : 1) * (60 * Number(ahead) + Number(more)) * 60_000;
}

/** 3/2/27 is March or February. The reading that fits every row wins, and then the one that keeps them in order. */
function momentsIn(cells: string[]): number[] {
  const monthFirst = cells.map((cell) => momentOf(cell, false));
  if (!cells.some((cell) => /^\s*\d\d?[-/.] ?\d\d?[-/.]/.test(cell))) return monthFirst;
  const dayFirst = cells.map((cell) => momentOf(cell, true));
  const doubt = (times: number[]) =>
    times.reduce((sum, time, i) => sum + (Number.isNaN(time) ? times.length : Number(time < (times[i - 1] ?? 0))), 0);
  return doubt(dayFirst) < doubt(monthFirst) ? dayFirst : monthFirst;
}

/** Exports do not agree on an order: Canvas lists the newest first. The attempt's number breaks a tie. */
export function timesOf(body: string[][], identities: Identities): (number | undefined)[] {
  const columns = [...identities.columns("submitted"), ...identities.columns("started")];
  const moments = columns.map((column) => momentsIn(body.map((row) => (row[column] ?? "").slice(0, 100))));
  const [attempts = -1] = identities.columns("attempt");
  return body.map((row, i) => {
    const moment = moments.find((times) => !Number.isNaN(times[i]))?.[i];
    const attempt = Number(row[attempts]) || undefined;
    return moment === undefined ? attempt : moment + (attempt ?? 0);
  });
}
