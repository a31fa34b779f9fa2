import { attributeOf } from "../../attributes/readers";
import type { Table } from "../../attributes/table";
import { explain, LabError } from "../../engine/fault";
import type { Job } from "../../engine/job";
import { Surface } from "../../plot/surface";
import { common as en } from "../../text/en/common";
import { common as ko } from "../../text/ko/common";
import type { Language } from "../../text/language";
import { Controls } from "./controls";
import { type Child, fill, h, setText } from "./dom";
import { failureOf, languageAround, watchHost } from "./host";
import { Painter } from "./painter";
import { Scheduler } from "./scheduler";
import { State } from "./state";
import { Swatches, styleSheets } from "./theme";

/** What sets one kind of widget apart, beside its methods. */
export interface Definition {
  attributes: Table;
  css: string;
}

// A server has no HTMLElement, and may still import this file.
const ElementBase = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

/**
 * The life of every widget. Its attributes are its whole state: controls write them, and each change leads to one
 * `update`, once the widget is in view. Out of view or unchanged, it does nothing.
 */
export abstract class Widget<Own extends Table, Engine> extends ElementBase {
  static definition: Definition;

  static get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: each subclass has its own definition
    return Object.keys(this.definition.attributes).map(attributeOf);
  }

  readonly #definition = (this.constructor as typeof Widget).definition;
  readonly state = new State(this, this.#definition.attributes as Own);
  protected language: Language = "ko";
  protected ui = new Controls(this.state, this.language);
  readonly #scheduler = new Scheduler(() => this.#update());
  readonly #painter = new Painter(() => this.paint());
  readonly #swatches = new Swatches(() => this.repaint());
  readonly #body = h("div", "body");
  readonly #problem = h("p", { class: "problem", role: "alert", part: "problem" });
  readonly #status = h("p", { class: "unseen", role: "status" });
  readonly #frame = h("div", { class: "widget", part: "frame" }, this.#body, this.#problem, this.#status);
  #engine: Engine | undefined;
  #connection: AbortController | undefined;
  #layout: string | undefined;
  #visible = false;
  #stale = true;
  #statusTimer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = styleSheets(this.#definition.css);
    this.#frame.append(this.#swatches.element);
    // A view that was held still under a dragged handle may follow again.
    this.#frame.addEventListener("lostpointercapture", () => this.repaint());
    root.append(this.#frame);
  }

  protected abstract loadEngine(): Promise<Engine>;

  /** Makes the content. It runs again when the language or `layout` changes. */
  protected abstract build(): Child[];

  /** Computes and shows the result for the current attributes. What it throws is shown to the reader. */
  protected abstract update(engine: Engine): Job | undefined;

  /** Draws the last result again, after a change of size or colour. */
  protected paint(): void {}

  /** Text that differs whenever `build` would make something else. */
  protected layout(): string {
    return String(this.getAttribute("controls"));
  }

  /** Called on entering the page; the signal aborts on leaving it. */
  protected connect(_signal: AbortSignal): void {}

  /** Called on going out of view, to stop whatever moves. */
  protected rest(): void {}

  connectedCallback(): void {
    this.#adoptEarlyProperties();
    this.#connection = new AbortController();
    const events = {
      visibility: (visible: boolean) => this.#setVisible(visible),
      language: () => languageAround(this) !== this.language && this.invalidate(),
      appearance: () => this.repaint(),
      print: (printing: boolean) => void this.#print(printing),
    };
    watchHost(this, events, this.#connection.signal);
    this.#prepare();
    this.connect(this.#connection.signal);
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    this.#connection = undefined;
    this.#setVisible(false);
    clearTimeout(this.#statusTimer);
  }

  attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
    if (before !== after) this.invalidate();
  }

  /** Whether the `controls` attribute lists this one. */
  protected has(control: string): boolean {
    return (this.state.read("controls") as string[]).includes(control);
  }

  protected get common(): typeof en {
    return { ko, en }[this.language];
  }

  protected invalidate(): void {
    this.#stale = true;
    if (!this.#connection) return;
    if (this.#visible && this.#engine) this.#scheduler.request();
    else this.#prepare();
  }

  protected repaint(): void {
    if (this.#visible) this.#painter.soon();
  }

  protected surface(canvas: HTMLCanvasElement): Surface {
    return new Surface(canvas, this.#swatches.read());
  }

  /** Draws a new result and reports it to the page, and to screen readers once the reader pauses. */
  protected publish(detail: object, summary: string): void {
    this.#showProblem("");
    this.#painter.now();
    clearTimeout(this.#statusTimer);
    const inUse = this.matches(":focus-within");
    this.#statusTimer = setTimeout(() => {
      this.#status.ariaLive = inUse ? "polite" : "off";
      setText(this.#status, summary);
    }, 400);
    this.emit("guidance-result", detail);
  }

  protected emit(name: string, detail: object): void {
    // After the job has paused, since a listener may remove the widget and so end the job.
    queueMicrotask(() => this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true })));
  }

  /** A property set before the element was defined hides the accessor that should have received it. */
  #adoptEarlyProperties(): void {
    for (const [property, value] of Object.entries(this)) {
      if (!Object.getOwnPropertyDescriptor(this.constructor.prototype, property)?.set) continue;
      Reflect.deleteProperty(this, property);
      Reflect.set(this, property, value);
    }
  }

  #prepare(): void {
    this.language = languageAround(this);
    const layout = `${this.language} ${this.layout()}`;
    if (layout !== this.#layout) {
      this.#layout = layout;
      this.#frame.lang = this.language;
      this.ui = new Controls(this.state, this.language);
      fill(this.#body, ...this.build());
    }
    this.ui.sync();
  }

  #setVisible(visible: boolean): void {
    this.#visible = visible;
    if (visible) {
      void this.#start();
      return;
    }
    this.#stale ||= this.#scheduler.busy;
    this.#scheduler.stop();
    this.#painter.cancel();
    this.rest();
  }

  async #start(): Promise<void> {
    try {
      this.#engine ??= await this.loadEngine();
    } catch (error) {
      this.#showProblem(this.common.engineFailure[failureOf(error)]);
      return;
    }
    if (!this.#visible) return;
    if (this.#stale) this.#scheduler.request();
    else this.repaint();
  }

  /** Paper shows every figure, seen or not, in the light colours. A loaded engine arrives before the page is laid out. */
  async #print(printing: boolean): Promise<void> {
    this.#frame.classList.toggle("printing", printing);
    if (!printing) return this.invalidate();
    this.#engine ??= await this.loadEngine().catch(() => undefined);
    if (!this.#engine) return;
    this.#scheduler.flush();
    this.paint();
  }

  *#update(): Job {
    this.#stale = false;
    this.#painter.expectResult();
    try {
      this.#prepare();
      yield* this.update(this.#engine as Engine) ?? [];
      this.#showProblem("");
    } catch (error) {
      this.#showProblem(explain(error, this.language), error instanceof LabError ? error.field : "");
    }
  }

  /** Under the control for the field, where there is one. */
  #showProblem(message: string, field = ""): void {
    const anchor = this.#body.querySelector(`[data-field="${CSS.escape(field)}"]`) ?? this.#body;
    if (anchor.nextSibling !== this.#problem) anchor.after(this.#problem);
    setText(this.#problem, message);
    this.#frame.classList.toggle("failed", message !== "");
  }
}

/** Defines a tag, with a property for each attribute. A second copy of the script changes nothing. */
export function define(tag: string, type: CustomElementConstructor & { definition: Definition }): void {
  if (!globalThis.customElements || customElements.get(tag)) return;
  for (const property of Object.keys(type.definition.attributes)) {
    Object.defineProperty(type.prototype, property, {
      get(this: Widget<Table, unknown>): unknown {
        return this.state.raw(property);
      },
      set(this: Widget<Table, unknown>, value: unknown): void {
        this.state.set(property, value);
      },
    });
  }
  customElements.define(tag, type);
}
