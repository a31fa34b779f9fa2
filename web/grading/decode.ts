import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { LabError } from "../engine/fault";

/** What Excel and Notepad write in Korea and in the West. */
const ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp949", "cp1252"];

export interface Decoded {
  text: string;
  /** The encoding, unless it was Unicode. */
  legacy: string | undefined;
}

/** The words that are not plain ASCII. Among a sheet's ids and numbers, a few Korean names would pass for Western. */
function evidenceIn(bytes: Uint8Array): Uint8Array {
  if (bytes.includes(0)) return bytes;
  const words = iconv.decode(bytes, "binary").match(/[\w \x80-\xff]+/g) ?? [];
  // Each ends in a space, or a last lone byte would pass for a character that was cut short.
  return iconv.encode(words.map((word) => (/[\x80-\xff]/.test(word) ? `${word} ` : "")).join(""), "binary");
}

export function checkedEncoding(name: string | undefined): string | undefined {
  if (name === undefined || iconv.encodingExists(name)) return name;
  throw new LabError("encoding", "option", JSON.stringify(name), "cp949, windows-1252, shift_jis, gbk, …");
}

/** `chosen` overrules the detector on text that is not Unicode. */
export function decode(bytes: Uint8Array, chosen?: string): Decoded {
  const evidence = evidenceIn(bytes);
  const options = { includeEncodings: ENCODINGS, noMatchEncoding: "cp1252", maxBytes: evidence.length + 1 };
  const detected = chardet.detect(evidence, options).encoding ?? "cp1252";
  const legacy = /utf/i.test(detected) ? undefined : (chosen ?? detected);
  // The detector's two names that stand for a byte order mark are not iconv's.
  const unicode = detected === "UTF-16" && bytes[0] === 0xfe ? "utf-16be" : detected.replace("-SIG", "");
  const text = iconv.decode(bytes, legacy ?? unicode);
  if (legacy && text.includes("\ufffd")) throw new LabError("encoding", "encoding", legacy);
  return { text, legacy };
}
