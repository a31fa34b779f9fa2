import { commonIn } from "text:common";
import { attributeOf, changesIn } from "../../attributes/readers";
import type { Table } from "../../attributes/table";
import { LabError } from "../../engine/fault";
import type { Job } from "../../engine/job";
import { Surface } from "../../plot/surface";
import type { common } from "../../text/en/common";
import { type Language, languageOf } from "../../text/language";
import { Changes } from "./changes";
import { Controls } from "./controls";
import { button, type Child, fill, h, setText } from "./dom";
import { FullScreen } from "./full-screen";
import { finishTypingFirst, shieldFromHost } from "./gestures";
import { failureOf, tagAround, watchHost } from "./host";
import { type Message, Notice } from "./notice";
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
  /** The page's own, and the nearest to it that the widgets have words for. */
  protected languageTag = "ko";
  protected language: Language = "ko";
  protected readonly changes = new Changes(this.state);
  readonly #scheduler = new Scheduler(() => this.#update());
  readonly #painter = new Painter(() => this.paint());
  readonly #swatches = new Swatches(() => this.repaint());
  readonly #body = h("div", "body");
  readonly #notice = new Notice(this.#body);
  protected ui = new Controls(this.state, this.language, this.#notice);
  readonly #footer = h("div", "footer");
  readonly #waiting = h("p", "waiting");
  readonly #status = h("p", { class: "unseen", role: "status" });
  readonly #frame = h(
    "div",
    { class: "widget", part: "frame" },
    this.#body,
    this.#notice.element,
    this.#footer,
    this.#waiting,
    this.#status,
  );
  readonly #parts = { spacer: h("div", "spacer"), shell: h("div", "shell", this.#frame), frame: this.#frame };
  readonly #fullScreen = new FullScreen(this.#parts, () => {
    this.ui.sync();
    this.#setVisible(this.#inView || this.#fullScreen.isOpen);
  });
  #engine: Engine | undefined;
  #engineName = "";
  #connection: AbortController | undefined;
  #layout: string | undefined;
  #inView = false;
  /** In view in the page, or over it. */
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
    shieldFromHost(this.#frame);
    finishTypingFirst(this.#frame);
    for (const name of ["pointerdown", "keydown", "input", "click"])
      this.#body.addEventListener(name, () => this.changes.begin(), true);
    // An iframe that is fitted to its content has no height of its own to go by.
    if (top !== self) this.#parts.shell.style.setProperty("--screen", `${0.8 * screen.height}px`);
    root.append(this.#parts.spacer, this.#parts.shell);
  }

  protected abstract loadEngine(): Promise<Engine>;

  /** Text that differs whenever `loadEngine` would give another one. */
  protected engineName(): string {
    return "";
  }

  /** Undefined until it has loaded. */
  protected get engine(): Engine | undefined {
    return this.#engine;
  }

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

  /** Called when `update` has thrown, and so the last result is no longer true. */
  protected failed(): void {}

  /** What stands at the foot of a figure. */
  protected footer(): Child[] {
    const { ui, changes, common } = this;
    const screen = this.#fullScreen;
    const toggle = () => (screen.isOpen ? screen.close() : void screen.open());
    ui.watch(() => this.#footer.classList.toggle("urgent", changes.justReplaced));
    return [
      ui.when(
        () => changes.canUndo,
        button(common.undo, () => changes.undo(), { class: "undo" }),
      ),
      ui.when(
        () => changes.any,
        ui.button(common.startOver, () => changes.startOver()),
      ),
      ui.button(() => (screen.isOpen ? common.leaveFullScreen : common.fullScreen), toggle),
    ];
  }

  /** Called on entering the page; the signal aborts on leaving it. */
  protected connect(_signal: AbortSignal): void {}

  /** Called on going out of view, to stop whatever moves. */
  protected rest(): void {}

  connectedCallback(): void {
    this.#adoptEarlyProperties();
    // A widget that an exercise opens must show that exercise's numbers every time.
    if (!((this.getRootNode() as ShadowRoot).host instanceof Widget)) this.changes.resume();
    this.#connection = new AbortController();
    const events = {
      visibility: (visible: boolean) => {
        this.#inView = visible;
        this.#setVisible(visible || this.#fullScreen.isOpen);
      },
      language: () => tagAround(this) !== this.languageTag && this.invalidate(),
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
    this.#fullScreen.close();
    this.#setVisible(false);
    clearTimeout(this.#statusTimer);
  }

  attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    this.changes.save();
    this.invalidate();
  }

  /** Goes back to the attributes that the page gave it, with these changes in query form. */
  showCase(settings: string): void {
    this.rest();
    this.changes.showCase(changesIn(settings));
  }

  /** Whether the `controls` attribute lists this one. */
  protected has(control: string): boolean {
    return (this.state.read("controls") as string[]).includes(control);
  }

  protected get common(): typeof common {
    return commonIn(this.language);
  }

  protected invalidate(): void {
    this.#stale = true;
    if (this.engineName() !== this.#engineName) this.#dropEngine();
    if (!this.#connection) return;
    if (this.#visible && this.#engine) this.#scheduler.request();
    else this.#prepare();
  }

  /** For a long update that has shown something: a newer change need not wait for the rest. */
  protected giveWay(): void {
    this.#scheduler.giveWay();
  }

  /** Draws what there is so far. The figures fade until `publish`, since they are still the last result's. */
  protected glimpse(): void {
    this.#frame.classList.add("glimpsed");
    this.#painter.now();
    this.#painter.expectResult();
    this.giveWay();
  }

  /** Brings the result up to date at once, for saving it. */
  protected finish(): void {
    if (this.#engine && this.#scheduler.busy) this.#scheduler.flush();
  }

  protected repaint(): void {
    if (this.#visible) this.#painter.soon();
  }

  protected surface(canvas: HTMLCanvasElement): Surface {
    return new Surface(canvas, this.#swatches.read());
  }

  /** Draws a new result and reports it to the page, and to screen readers once the reader pauses. */
  protected publish(detail: object, summary: string): void {
    this.#showFailure(undefined);
    this.#fullScreen.makeRoom();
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
    this.languageTag = tagAround(this);
    this.language = languageOf(this.languageTag);
    const layout = `${this.language} ${this.layout()}`;
    if (layout !== this.#layout) {
      this.#layout = layout;
      this.#frame.lang = this.language;
      this.ui = new Controls(this.state, this.language, this.#notice);
      fill(this.#body, ...this.build());
      fill(this.#footer, ...this.footer());
      this.#notice.complain(undefined);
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

  #dropEngine(): void {
    this.#engineName = this.engineName();
    this.#engine = undefined;
    this.#scheduler.stop();
    if (this.#visible) void this.#start();
  }

  /** An engine that arrives when another is wanted is left unused. */
  async #load(): Promise<void> {
    const name = this.#engineName;
    const engine = await this.loadEngine();
    if (name === this.#engineName) this.#engine = engine;
  }

  async #start(): Promise<void> {
    try {
      if (!this.#engine) {
        this.#showFailure(undefined);
        setText(this.#waiting, this.common.loading);
        await this.#load();
      }
    } catch (error) {
      if (this.#engine) return;
      const failure = failureOf(error);
      const action = failure === "notLoaded" && button(this.common.retry, () => void this.#start());
      const words = error instanceof LabError ? error.explain(this.language) : this.common.engineFailure[failure];
      this.#showFailure({ words, action });
      return;
    } finally {
      setText(this.#waiting, "");
    }
    if (!this.#visible || !this.#engine) return;
    if (this.#stale) this.#scheduler.request();
    else this.repaint();
  }

  /** Paper shows every figure, seen or not, in the light colours. A loaded engine arrives before the page is laid out. */
  async #print(printing: boolean): Promise<void> {
    this.#frame.classList.toggle("printing", printing);
    if (!printing) return this.invalidate();
    if (!this.#engine) await this.#load().catch(() => {});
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
      this.#showFailure(undefined);
    } catch (error) {
      this.#showFailure(this.#notice.describe(error, this.state.table, this.ui.labels, this.language));
      this.failed();
    }
  }

  #showFailure(message: Message | undefined): void {
    this.#notice.fail(message);
    this.#frame.classList.remove("glimpsed");
    if (message) {
      clearTimeout(this.#statusTimer);
      setText(this.#status, "");
    }
    this.#frame.classList.toggle("failed", message !== undefined);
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
