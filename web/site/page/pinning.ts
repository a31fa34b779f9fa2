// A phrase brings its figure into view, and on a small screen that would take its own sentence out of it.
import { PHRASE_FOLLOWED } from "../../widgets/base/phrases";

/** Past this share of the screen, a paragraph would hide what it speaks of. */
const TALLEST = 0.45;

let unpin = () => {};

/** Holds the paragraph at the foot of the screen until the reader turns to the figure or leaves it. */
function pin(paragraph: HTMLElement, figure: Element): void {
  const done = new AbortController();
  let wasSeen = false;
  const observer = new IntersectionObserver(([entry]) => {
    if (wasSeen && !entry?.isIntersecting) unpin();
    wasSeen ||= entry?.isIntersecting ?? false;
  });
  unpin = () => {
    paragraph.classList.remove("pinned");
    observer.disconnect();
    done.abort();
  };
  paragraph.classList.add("pinned");
  observer.observe(figure);
  figure.addEventListener("focusin", () => unpin(), { signal: done.signal });
}

export function keepSentencesInView(): void {
  addEventListener(PHRASE_FOLLOWED, (event) => {
    const figure = (event as CustomEvent<Element>).detail;
    const paragraph = (event.target as Element).closest<HTMLElement>(":is(main, article, details.optional) > *");
    unpin();
    const follows = paragraph && figure.compareDocumentPosition(paragraph) === Node.DOCUMENT_POSITION_FOLLOWING;
    if (follows && paragraph.offsetHeight < TALLEST * innerHeight) pin(paragraph, figure);
  });
}
