// Shows a long list a page at a time, so that a large class costs the page no more than a small one.
import { button, fill, h } from "../../widgets/base/dom";
import { words } from "./words";

export class Paged<Item> {
  readonly pager = h("p", "actions");
  start = 0;
  #items: Item[] = [];

  constructor(
    private readonly size: number,
    private readonly list: HTMLElement,
    private readonly draw: (items: Item[]) => HTMLElement[],
  ) {}

  show(items: Item[]): void {
    this.#items = items;
    if (this.start >= items.length) this.start = 0;
    const { start, size } = this;
    const end = Math.min(start + size, items.length);
    const text = words();
    fill(this.list, ...this.draw(items.slice(start, end)));
    this.pager.hidden = items.length <= size;
    fill(
      this.pager,
      button(text.previous, () => this.#turn(-size), { disabled: start === 0 }),
      button(text.next, () => this.#turn(size), { disabled: end === items.length }),
      text.range(start + 1, end, items.length),
    );
  }

  #turn(by: number): void {
    this.start += by;
    this.show(this.#items);
    const place = this.list.closest("[tabindex]") as HTMLElement;
    place.scrollTop = 0;
    place.focus({ preventScroll: true });
    place.scrollIntoView();
  }
}
