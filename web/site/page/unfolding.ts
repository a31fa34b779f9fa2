// What a reader opens: optional sections, and the answer to a guess. The tab remembers both, in every language.
import { recall, remember } from "../../progress/tab";
import { idIn, PHRASE_FOLLOWED } from "../../widgets/base/phrases";

function openSections(): void {
  const sections = [...document.querySelectorAll<HTMLDetailsElement>("details.optional")];
  const opened = recall<boolean[]>("opened") ?? [];
  const open = (inner: Element | null | undefined) => {
    const section = inner?.closest<HTMLDetailsElement>("details.optional");
    if (section) section.open = true;
  };
  for (const [i, section] of sections.entries()) {
    section.open = opened[i] ?? false;
    section.addEventListener("toggle", () =>
      remember(
        "opened",
        sections.map((each) => each.open),
      ),
    );
  }
  open(document.getElementById(idIn(location.hash)));
  // Before the browser or a phrase goes there. Following a link to the present address changes no hash.
  const follow = ({ target }: Event) => {
    const address = (target as Element).closest?.("a")?.getAttribute("href");
    if (address?.startsWith("#")) open(document.getElementById(idIn(address)));
  };
  addEventListener("click", follow, true);
  addEventListener("hashchange", () => open(document.getElementById(idIn(location.hash))));
  addEventListener("beforeprint", () => sections.forEach(open));
}

function takeGuesses(): void {
  const chosen = recall<Record<number, number>>("guesses") ?? {};
  for (const [i, guess] of document.querySelectorAll(".guess").entries()) {
    const options = [...guess.querySelectorAll(":scope > ul:first-of-type a")];
    const show = () => {
      guess.classList.toggle("open", i in chosen);
      for (const [k, option] of options.entries()) option.ariaPressed = String(k === chosen[i]);
    };
    guess.addEventListener(PHRASE_FOLLOWED, ({ target }) => {
      if (!options.includes(target as Element)) return;
      // The first guess stands, so that it can be held against the answer.
      chosen[i] ??= options.indexOf(target as Element);
      remember("guesses", chosen);
      show();
    });
    show();
  }
}

export function offerUnfolding(): void {
  openSections();
  takeGuesses();
}
