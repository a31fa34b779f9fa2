// How attribute text becomes a value. What cannot be read is passed on as it is, for a schema to refuse by name.

export type Reader = (text: string) => unknown;

export const asText: Reader = (text) => text;

export const asNumber: Reader = (text) => {
  const plain = text
    .normalize("NFKC")
    .trim()
    .replace(/^[−–]/, "-")
    .replace(/^(-?\d+),(\d\d?)$/, "$1.$2");
  return /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(plain) ? Number(plain) : text;
};

export const asFlag: Reader = (text) => !/^(false|0|no|off)$/i.test(text.trim());

export const asNumbers: Reader = (text) => (text.match(/[^\s,;[\]]+/g) ?? []).map(asNumber);

export const asWords: Reader = (text) => text.match(/[^\s,"[\]]+/g) ?? [];

/** JSON, or else a name. */
export const asData: Reader = (text) => {
  try {
    return JSON.parse(text);
  } catch {
    return text.trim();
  }
};

export function attributeOf(property: string): string {
  return property.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function written(value: unknown): string {
  if (ArrayBuffer.isView(value)) return JSON.stringify([...(value as Float32Array)]);
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

/** A phrase's settings, by attribute. In its query, "-name" removes one. */
export function changesIn(query: string): Record<string, string | null> {
  const changes = Array.from(new URLSearchParams(query), ([name, text]) =>
    name.startsWith("-") ? [attributeOf(name.slice(1)), null] : [attributeOf(name), text],
  );
  return Object.fromEntries(changes);
}
