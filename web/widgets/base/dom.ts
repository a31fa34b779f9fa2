export type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => void)>;

/** Makes an element. Strings become text and never markup; a function listens for the event it is named after. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(typeof attributes === "string" ? { class: attributes } : attributes)) {
    if (typeof value === "function") element.addEventListener(name, value as EventListener);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/** Every button is this one, so that a page's `::part(button)` reaches them all. */
export function button(label: Child, press: () => void, attributes: Attributes = {}): HTMLButtonElement {
  return h("button", { type: "button", part: "button", ...attributes, click: press }, label);
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/** Like `fill` for content without listeners, but it keeps the nodes that have not changed, and so their layout. */
export function patch(element: Element, ...children: Child[]): void {
  patchChildren(element, h("div", {}, ...children));
}

function patchChildren(element: Element, wanted: Element): void {
  const [olds, news] = [[...element.childNodes], [...wanted.childNodes]];
  if (olds.length !== news.length) {
    element.replaceChildren(...news);
    return;
  }
  olds.forEach((old, i) => {
    const next = news[i] as ChildNode;
    if (old.isEqualNode(next)) return;
    if (old instanceof Text && next instanceof Text) {
      old.data = next.data;
    } else if (old instanceof Element && old.cloneNode().isEqualNode(next.cloneNode())) {
      patchChildren(old, next as Element);
    } else {
      old.replaceWith(next);
    }
  });
}

/** Leaves equal text alone, so that a live region does not repeat itself. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
