import iconv from "iconv-lite";
import { chardet } from "jschardet";

/** What Excel and Notepad write on Korean and Western machines. */
const includeEncodings = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp949", "cp1252"];

export function decode(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 });
  return iconv.decode(bytes, encoding ?? "utf-8");
}
