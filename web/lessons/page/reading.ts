// What a page does beside its widgets: phrases that set a figure, the header, and the progress marks.
import { site as en } from "../../text/en/site";
import { site as ko } from "../../text/ko/site";
import { languageOf } from "../../text/language";
import { prefersStillness } from "../../widgets/base/dom";
import { keepPlace } from "./place";

/** In a phrase's settings, "-name" removes an attribute. */
function applyPhrase(event: Event): void {
  const phrase = (event.target as Element).closest?.<HTMLAnchorElement>("a[data-set]");
  const figure = phrase && document.getElementById(phrase.hash.slice(1));
  if (!figure) return;
  event.preventDefault();
  for (const [name, value] of new URLSearchParams(phrase.dataset.set)) {
    if (name.startsWith("-")) figure.removeAttribute(name.slice(1));
    else figure.setAttribute(name, value);
  }
  // A phrase about a trained network shows nothing until there is one.
  (figure as { train?: () => void }).train?.();
  // A figure's plot is at its top, so it is the top that must be in view.
  const { top } = figure.getBoundingClientRect();
  const behavior = prefersStillness() ? "instant" : "smooth";
  if (top < (document.querySelector("header")?.offsetHeight ?? 0) || top > innerHeight - 200)
    figure.scrollIntoView({ behavior, block: "start" });
}

/** The last heading or figure that has reached the top part of the screen. */
function lastPassed(selector: string): Element | undefined {
  return [...document.querySelectorAll(selector)].findLast(
    (each) => each.getBoundingClientRect().top < innerHeight / 3,
  );
}

function followReader(): void {
  const { scrollHeight, clientHeight } = document.documentElement;
  document
    .querySelector("header")
    ?.style.setProperty("--read", String(scrollY / Math.max(1, scrollHeight - clientHeight)));
  const section = lastPassed("h2[id]")?.id;
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".contents a")) {
    link.ariaCurrent = link.hash === `#${section}` ? "location" : null;
  }
  // Both languages use the same ids, so the link leads to the same section in another tab too.
  const other = document.querySelector<HTMLAnchorElement>("a.language");
  if (other) other.hash = scrollY > 100 ? (lastPassed("main [id]")?.id ?? "") : "";
}

export function enliven(): void {
  keepPlace();
  addEventListener("click", applyPhrase);
  addEventListener("keydown", (event) => event.key === " " && applyPhrase(event));
  addEventListener("scroll", followReader, { passive: true });
}

export async function showProgress(): Promise<void> {
  const store = (await import("../../progress/store")).progressStore();
  const text = { ko, en }[languageOf(document.documentElement.lang)];
  const show = () => {
    const solved = new Set(store.attempts.filter(({ verdict }) => verdict === "correct").map(({ part }) => part));
    for (const mark of document.querySelectorAll<HTMLElement>(".mark")) {
      const parts = mark.dataset.parts?.split(" ") ?? [];
      const done = parts.filter((part) => solved.has(part)).length;
      mark.textContent = text.solved(done, parts.length);
      mark.style.setProperty("--solved", String(done / parts.length));
    }
  };
  store.watch(show, new AbortController().signal);
  show();
}
