import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { LabError } from "../engine/fault";

/** What Korean Excel and Notepad write. With Windows-1252 among them, a sheet with little Korean is taken for that. */
const DETECTION = {
  includeEncodings: ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp949"],
  noMatchEncoding: "cp949",
};

export function decode(bytes: Uint8Array): string {
  const encoding = chardet.detect(bytes, { ...DETECTION, maxBytes: bytes.length + 1 }).encoding ?? "cp949";
  // The detector's two names that stand for a byte order mark are not iconv's.
  const text = iconv.decode(
    bytes,
    encoding === "UTF-16" && bytes[0] === 0xfe ? "utf-16be" : encoding.replace("-SIG", ""),
  );
  if (!/utf/i.test(encoding) && text.includes("\ufffd")) throw new LabError("encoding", "encoding");
  return text;
}
