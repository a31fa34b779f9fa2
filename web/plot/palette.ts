/** Light and dark values. The four roles are Okabe and Ito's hues, darkened or lightened to read as text. */
export const COLOURS = {
  paper: ["#ffffff", "#15171c"],
  panel: ["#f5f3ee", "#1f232b"],
  ink: ["#1d2127", "#e9e7e2"],
  muted: ["#595f69", "#a5abb6"],
  line: ["#d8d5cd", "#3a404b"],
  positive: ["#0a60b5", "#72b9ff"],
  negative: ["#b04408", "#ffa463"],
  empty: ["#61666e", "#aab0bb"],
  guided: ["#007357", "#45d6a9"],
  warning: ["#ab1f52", "#ff93b4"],
} as const;

export type Colour = keyof typeof COLOURS;

/** Each colour as the browser resolved it, in any CSS form. */
export type Palette = Record<Colour, string>;

/** CSS declarations of --ink and the rest, each of which a host can override as --guidance-ink. */
export function colourVariables(theme: "light" | "dark"): string {
  const declare = ([name, values]: [string, readonly string[]]) =>
    `--${name}:var(--guidance-${name},${values[theme === "light" ? 0 : 1]});`;
  return `color-scheme:${theme};${Object.entries(COLOURS).map(declare).join("")}`;
}
