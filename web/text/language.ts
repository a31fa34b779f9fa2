export const LANGUAGES = ["ko", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

/** A table of words by a language tag. `text:NAME` exports one, made by the bundler from every language's NAME.ts. */
export type Lookup<Words> = (tag: string) => Words;

export function knownLanguage(tag: string): Language | undefined {
  const [base] = tag.toLowerCase().split(/[^a-z]/, 1);
  return LANGUAGES.find((language) => language === base);
}

/** Korean for no tag at all, and English for one that has no words here. */
export function languageOf(tag: string | null | undefined): Language {
  return tag ? (LANGUAGES.find((own) => own === tag) ?? knownLanguage(tag) ?? "en") : "ko";
}

/** What an author wrote for this language, or else for the nearest that they did write. */
export function inLanguage<Value>(written: Record<string, Value>, tag: string): Value | undefined {
  if (Object.hasOwn(written, tag)) return written[tag];
  const tags = Object.keys(written);
  const baseOf = (each: string) => each.toLowerCase().split("-")[0];
  const nearest = [tag, languageOf(tag)].map((wanted) => tags.find((each) => baseOf(each) === baseOf(wanted)));
  return written[nearest.find(Boolean) ?? tags[0] ?? ""];
}
