// What a page does beside its widgets: the header, and the progress marks.

import { siteIn } from "text:site";
import { courses } from "../../engine/courses";
import { solvedParts } from "../../progress/solved";
import { keepSentencesInView } from "./pinning";
import { keepPlace, languageLinks } from "./place";
import { offerUnfolding } from "./unfolding";

/** The last heading or figure that has reached the top part of the screen. */
function lastPassed(selector: string): Element | undefined {
  return [...document.querySelectorAll(selector)].findLast(
    (each) =>
      !each.closest("details:not([open]) > :not(summary)") && each.getBoundingClientRect().top < innerHeight / 3,
  );
}

function followReader(): void {
  const { scrollHeight, clientHeight } = document.documentElement;
  document
    .querySelector("header")
    ?.style.setProperty("--read", String(scrollY / Math.max(1, scrollHeight - clientHeight)));
  const section = lastPassed("h2[id]")?.id;
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".contents a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${section}` ? "location" : null;
  }
  // Where languages share their ids, the link leads to the same section in another tab too.
  for (const other of languageLinks()) other.hash = scrollY > 100 ? (lastPassed("main [id]")?.id ?? "") : "";
}

export function enliven(): void {
  offerUnfolding();
  keepSentencesInView();
  keepPlace();
  addEventListener("scroll", followReader, { passive: true });
}

export async function showProgress(): Promise<void> {
  const { progressStore, watchProgress } = await import("../../progress/store");
  const store = progressStore(courses()[0]);
  const text = siteIn(document.documentElement.lang);
  const show = () => {
    const solved = solvedParts(store.attempts);
    for (const mark of document.querySelectorAll<HTMLElement>(".mark[data-parts]")) {
      const parts = mark.dataset.parts?.split(" ") ?? [];
      const done = parts.filter((part) => solved.has(part)).length;
      mark.textContent = text.solved(done, parts.length);
      mark.style.setProperty("--solved", String(done / parts.length));
    }
  };
  watchProgress(show, new AbortController().signal);
  show();
}
