import { COLOURS, type Colour, colourVariables, type Palette } from "../../plot/palette";
import { h } from "./dom";
import base from "./widget.css";

const THEME = `.widget{${colourVariables("light")}}
:host([theme=dark]) .widget:not(.printing){${colourVariables("dark")}}
@media (prefers-color-scheme:dark){:host(:not([theme=light])) .widget:not(.printing){${colourVariables("dark")}}}`;

const sheets = new Map<string, CSSStyleSheet>();

/** Constructed sheets, which a CSP allows where it forbids <style>. */
export function styleSheets(own: string): CSSStyleSheet[] {
  return [base + THEME, own].map((css) => {
    let sheet = sheets.get(css);
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
      sheets.set(css, sheet);
    }
    return sheet;
  });
}

/**
 * Gives a canvas the colours that CSS resolved. Each sits on an unseen element with a transition, whose end
 * reports a change from any cause: dark mode, the theme attribute, or a host's variables.
 */
export class Swatches {
  readonly element: HTMLElement;
  readonly #swatches = (Object.keys(COLOURS) as Colour[]).map((name) => [name, h("i")] as const);

  constructor(changed: () => void) {
    for (const [name, swatch] of this.#swatches) swatch.style.color = `var(--${name})`;
    this.element = h("span", { class: "swatches", transitionend: changed }, ...this.#swatches.map(([, i]) => i));
  }

  read(): Palette {
    const colours = this.#swatches.map(([name, swatch]) => [name, getComputedStyle(swatch).color]);
    return Object.fromEntries(colours) as Palette;
  }
}
