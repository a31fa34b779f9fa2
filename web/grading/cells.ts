// What a spreadsheet may have made of a cell.
import { HIGHEST_VARIANT } from "../engine/exercise";
import type { Text } from "./submission";

const MONTH =
  "(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)";
const DAYS = [
  String.raw`\d{4}(?<first>[-/.]) ?\d\d?\k<first> ?\d\d?`,
  String.raw`\d\d?(?<last>[-/.])\d\d?\k<last>(\d\d|\d{4})`,
  String.raw`(\d+년 ?)?\d\d?월 ?\d\d?일`,
  String.raw`\d\d?[-. ]+${MONTH}([-. ]+\d+)?`,
  String.raw`${MONTH}[-. ]+\d+(, \d+)?`,
];
/** What Excel makes of 3/2 or 1.5: 2027-03-02, 3/2/2027, 3월 2일, 2-Mar, Mar-02. */
const DATE = new RegExp(String.raw`^(${DAYS.join("|")})\.?([ T].{0,3}\d\d?:\d\d.*)?$`, "i");

/** #N/A and its kin in any language, the #### of a narrow column, and LibreOffice's Err:502. */
const ERROR = /^(#[\p{Lu}¿¡][\p{Lu}/.0_]+[!?]?|#{2,}|Err:\d+)( \(=.*\))?$/su;

/** What a spreadsheet would run as a formula or turn into a date. A plain negative number is neither. */
export const NOT_TEXT = /^(?!-\d*\.?\d+$)\s*[=+\-@＝＋－＠]|^[\t\r]|^\d\d?[-/]\d\d?$/;

/** Without the apostrophe by which Moodle, a typist or we ourselves keep a cell from being run or made a number. */
export function unescaped(cell: string): string {
  return cell.replace(/^'(?=\s*[=+\-@＝＋－＠\d])(?!.*'$)/s, "").trim();
}

/** Excel saves a long number as 2.02701E+11, which a whole class would share. */
export function damagedId(cell: string): boolean {
  return /^\d([.,]\d+)?E\+\d+$/.test(cell) || ERROR.test(cell);
}

/** Stands for the value of a formula that was never worked out. */
export const NO_VALUE = "#UNCALCULATED";

/** Why a cell no longer holds what the student typed, if it does not. */
export function damageOf(cell: string, text: Text): string | undefined {
  if (ERROR.test(cell)) return cell.startsWith(NO_VALUE) ? text.uncalculated : text.errorCell(cell);
  return DATE.test(cell) ? text.date(cell) : undefined;
}

/** Undefined unless the number is certain: 1,000 and 1.000 are a thousand in some countries and 1 in others. */
export function variantOf(cell: string): number | undefined {
  const plain = cell.normalize("NFKC").trim();
  if (plain === "") return 0;
  const number = plain.replace(/^(variant|변형|v|no\.?)?[ :#]*| ?번$/gi, "");
  const [, whole] = /^(\d+)([.,]0{0,2})?$/.exec(number) ?? [];
  const isGrouped = /^[1-9]\d{0,2}([, ]\d{3})+$/.test(number) && !/^\d+,000$/.test(number);
  const variant = Number(isGrouped ? number.replace(/\D/g, "") : whole);
  return variant <= HIGHEST_VARIANT ? variant : undefined;
}
