// A phrase is a link that sets a figure: <a href="#figure?scale=8">, or <a href="#figure" data-set="scale=8">.
import { WIDGET_NAMES } from "../../attributes/widgets";
import { prefersStillness } from "./dom";

/** Fired on the link, with the figure as its detail. */
export const PHRASE_FOLLOWED = "guidance-phrase";

interface Figure extends Element {
  showCase(settings: string): void;
}

/** The id that a link or an address ends in, which may be in Hangul. Unlike decodeURI, this takes a stray %. */
export function idIn(hash: string): string {
  return new URLSearchParams(`=${hash.slice(1).split("?")[0]}`).get("") ?? "";
}

function phraseOf(event: Event): { link: Element; figure: Element; settings: string } | undefined {
  const link = event.composedPath().find((each) => each instanceof HTMLAnchorElement);
  const [hash = "", query] = /^#[^?]+(?:\?(.*))?$/s.exec(link?.getAttribute("href") ?? "") ?? [];
  const settings = link?.dataset.set ?? query;
  // A share link has the same form and a version, and its widget reads it from the address.
  if (!link || settings === undefined || new URLSearchParams(settings).has("v")) return undefined;
  const named = (root: Node) => (root as Document).getElementById(idIn(hash));
  const figure = named(link.getRootNode()) ?? named(document);
  return figure && WIDGET_NAMES.some((name) => figure.localName === `guidance-${name}`)
    ? { link, figure, settings }
    : undefined;
}

function follow(event: Event): void {
  const phrase = !event.defaultPrevented && phraseOf(event);
  if (!phrase) return;
  const { link, figure, settings } = phrase;
  event.preventDefault();
  const show = () => (figure as Figure).showCase(settings);
  if (figure.matches(":defined")) show();
  else void customElements.whenDefined(figure.localName).then(show);
  link.dispatchEvent(new CustomEvent(PHRASE_FOLLOWED, { detail: figure, bubbles: true }));
  // A figure's plot is at its top, so it is the top that must be in view.
  const { top } = figure.getBoundingClientRect();
  const header = Number.parseFloat(getComputedStyle(figure).getPropertyValue("--guidance-sticky-top")) || 0;
  if (top < header || top > innerHeight - 200)
    figure.scrollIntoView({ behavior: prefersStillness() ? "instant" : "smooth", block: "start" });
}

/** It listens before the page does, whose router might take the link for one of its own. */
export function followPhrases(): void {
  globalThis.addEventListener?.("click", follow, true);
  globalThis.addEventListener?.("keydown", (event) => event.key === " " && follow(event), true);
}
