/** A list that may be far too long for a message. */
export function someOf(items: (string | number)[], most = 20): string {
  return items.slice(0, most).join(", ") + (items.length > most ? `, … (${items.length})` : "");
}
