const MOST = 16;

/** A model's words for a message, those in the reader's script first, and no more than a phone has room for. */
export function wordList(words: string, script: RegExp): string {
  const all = words.split(", ");
  const ordered = [...all.filter((word) => script.test(word)), ...all.filter((word) => !script.test(word))];
  return [...ordered.slice(0, MOST), ...(all.length > MOST ? ["…"] : [])].join(", ");
}
