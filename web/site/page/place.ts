// Keeps the reader's place through a reload, Back and a change of language.
import { isReturn, recall, remember } from "../../progress/tab";
import { idIn } from "../../widgets/base/phrases";

/** Languages mostly have the same ids, and nearly the same paragraphs between them. */
interface Place {
  id: string;
  /** How many blocks past that one, and how far into it. */
  past: number;
  fraction: number;
  /** How many past the first, for when that id is gone, as it is when an author rewords a heading. */
  index: number;
  /** Whether the reader left by the language link. */
  carried?: boolean;
}

/** Just under the header. */
const LINE = 56;

function blocks(): Element[] {
  return [
    ...document.querySelectorAll(
      ":is(main, article, details[open]) > :not(article, .contents, details[open], .pinned)",
    ),
  ];
}

function currentPlace(): Place | undefined {
  const all = blocks();
  const index = all.findIndex((block) => block.getBoundingClientRect().bottom > LINE);
  const box = all[index]?.getBoundingClientRect();
  if (!box || scrollY === 0) return undefined;
  const named = Math.max(
    0,
    all.slice(0, index + 1).findLastIndex(({ id }) => id),
  );
  return { id: all[named]?.id ?? "", past: index - named, index, fraction: (LINE - box.top) / box.height };
}

function scrollToPlace({ id, past, index, fraction }: Place): void {
  const all = blocks();
  const named = id === "" ? 0 : all.findIndex((block) => block.id === id);
  const box = all[named < 0 ? index : named + past]?.getBoundingClientRect();
  if (box) scrollBy(0, box.top + fraction * box.height - LINE);
}

/** Figures take their real heights as they start, so the place is held until anything else scrolls or the reader acts. */
function hold(go: () => void): void {
  const holding = new AbortController();
  const options = { signal: holding.signal, capture: true, passive: true };
  let heldAt = scrollY;
  const settle = () => {
    go();
    heldAt = scrollY;
  };
  const observer = new ResizeObserver(settle);
  observer.observe(document.body);
  // The browser's own anchoring would look like someone scrolling.
  document.body.style.overflowAnchor = "none";
  const release = () => {
    holding.abort();
    observer.disconnect();
    document.body.style.overflowAnchor = "";
  };
  for (const name of ["wheel", "pointerdown", "keydown"]) addEventListener(name, release, options);
  settle();
  let loaded = false;
  addEventListener("load", () =>
    setTimeout(() => {
      loaded = true;
    }, 100),
  );
  // Until the page has loaded, the browser itself keeps returning to the section in the address.
  const scrolled = () => {
    const isAtSection = Math.abs((document.querySelector(":target")?.getBoundingClientRect().top ?? 0) - LINE) < 2;
    if (Math.abs(scrollY - heldAt) > 1) (isAtSection && !loaded ? settle : release)();
  };
  addEventListener("scroll", scrolled, options);
}

export function languageLinks(): HTMLAnchorElement[] {
  return [...document.querySelectorAll<HTMLAnchorElement>("a.language")];
}

export function keepPlace(): void {
  const kept = recall<Place>("place");
  const target = document.getElementById(idIn(location.hash));
  if (kept && (kept.carried || isReturn())) hold(() => scrollToPlace(kept));
  else if (target && !isReturn()) hold(() => target.scrollIntoView());

  let carried = false;
  const save = () => {
    const place = currentPlace();
    remember("place", place && { ...place, carried });
  };
  const carry = () => {
    carried = true;
    save();
  };
  for (const link of languageLinks()) link.addEventListener("click", carry);
  document.addEventListener("visibilitychange", save);
  // The browser restores pixels, which are wrong until every figure above has started. Within the page they are right.
  addEventListener("pagehide", () => {
    save();
    history.scrollRestoration = "manual";
  });
  const handBack = () =>
    setTimeout(() => {
      history.scrollRestoration = "auto";
      carried = false;
    });
  addEventListener("pageshow", handBack);
}
