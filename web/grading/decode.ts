import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { LabError } from "../engine/fault";

const DETECTION = {
  includeEncodings: ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp949"],
  noMatchEncoding: "cp949",
};

export interface Decoded {
  text: string;
  /** The encoding, unless it was Unicode. */
  legacy: string | undefined;
}

/**
 * Excel writes CP949 in Korea and Windows-1252 in the West. Hangul takes two high bytes, and an accent stands alone.
 * The detector cannot be asked: under Node it rules CP949 out for one rare syllable, such as the typo 됬.
 */
function legacyEncodingOf(bytes: Uint8Array): string {
  const characters = iconv.decode(bytes, "binary").match(/[\x80-\xff][A-Za-z\x80-\xff]?/g) ?? [];
  const korean = characters.filter((each) => /^[\xa1-\xc8][\xa1-\xfe]$/.test(each));
  return 2 * korean.length >= characters.length ? "CP949" : "Windows-1252";
}

export function checkedEncoding(name: string | undefined): string | undefined {
  if (name === undefined || iconv.encodingExists(name)) return name;
  throw new LabError("encoding", "option", JSON.stringify(name), "cp949, windows-1252, shift_jis, gbk, …");
}

/** `chosen` overrules the detector on text that is not Unicode. */
export function decode(bytes: Uint8Array, chosen?: string): Decoded {
  // With line ends after it, a last "é" does not pass for UTF-8 that was cut short.
  const ended = new Uint8Array(bytes.length + 4).fill(0x0a);
  ended.set(bytes);
  const detected = chardet.detect(ended, { ...DETECTION, maxBytes: ended.length + 1 }).encoding ?? "cp949";
  const legacy = /utf/i.test(detected) ? undefined : (chosen ?? legacyEncodingOf(bytes));
  // The detector's two names that stand for a byte order mark are not iconv's.
  const unicode = detected === "UTF-16" && bytes[0] === 0xfe ? "utf-16be" : detected.replace("-SIG", "");
  const text = iconv.decode(bytes, legacy ?? unicode);
  if (legacy && text.includes("\ufffd")) throw new LabError("encoding", "encoding", legacy);
  return { text, legacy };
}
