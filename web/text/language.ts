export const LANGUAGES = ["ko", "en"] as const;
export type Language = (typeof LANGUAGES)[number];
export type Translated<Value> = Record<Language, Value>;

/** Korean for a Korean tag or none at all, and English for every other. */
export function languageOf(tag: string | null | undefined): Language {
  return !tag || /^ko\b/i.test(tag) ? "ko" : "en";
}

/** What an author wrote for this language, or else for the nearest that they did write. */
export function inLanguage<Value>(written: Record<string, Value>, tag: string): Value | undefined {
  if (Object.hasOwn(written, tag)) return written[tag];
  const tags = Object.keys(written);
  const baseOf = (each: string) => each.toLowerCase().split("-")[0];
  const nearest = [tag, languageOf(tag)].map((wanted) => tags.find((each) => baseOf(each) === baseOf(wanted)));
  return written[nearest.find(Boolean) ?? tags[0] ?? ""];
}
