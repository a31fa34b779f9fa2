export const LANGUAGES = ["ko", "en"] as const;
export type Language = (typeof LANGUAGES)[number];
export type Translated<Value> = Record<Language, Value>;

/** Korean for a Korean tag or none at all, and English for every other. */
export function languageOf(tag: string | null | undefined): Language {
  return !tag || /^ko\b/i.test(tag) ? "ko" : "en";
}
