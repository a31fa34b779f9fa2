import type { Table } from "../../attributes/table";
import { type TableOf, WIDGETS } from "../../attributes/widgets";
import { catalog } from "../../engine/catalog";
import { type Examiner, loadExaminer } from "../../engine/checker";
import type { Exercise, Part } from "../../engine/exercise";
import { checked, option } from "../../engine/schema";
import type { Variant } from "../../engine/variant";
import type { Attempt } from "../../progress/attempt";
import { progressStore } from "../../progress/store";
import { exercise as en } from "../../text/en/exercise";
import { exercise as ko } from "../../text/ko/exercise";
import { type Child, fill, h, setText } from "../base/dom";
import { type Definition, define, Widget } from "../base/widget";
import { WIDGET_LOADERS } from "../registry";
import css from "./exercise.css";
import { PartView } from "./part-view";
import { recordsPanel } from "./records";

/** <guidance-exercise>: one exercise, marked as the reader answers it. */
export class ExerciseWidget extends Widget<TableOf<"exercise">, Examiner> {
  static override definition: Definition = { attributes: WIDGETS.exercise, css };

  /** Until the engine is here, the slot shows whatever the page put inside the element. */
  readonly #sheet = h("div", "stack sheet", h("slot"));
  readonly #tally = h("span", "note");
  readonly #trouble = h("p", { class: "note warning", role: "status" });
  #variant: Variant | undefined;
  #drawnLanguage = "";
  #views: PartView[] = [];
  /** Typed and not yet checked, by variant and part, so that looking at another variant loses nothing. */
  readonly #drafts = new Map<string, string | undefined>();

  protected loadEngine = loadExaminer;

  get #text(): typeof en {
    return { ko, en }[this.language];
  }

  protected override connect(signal: AbortSignal): void {
    progressStore().watch(() => this.#showProgress(), signal);
    this.#showProgress();
  }

  protected build(): Child[] {
    return [this.#sheet];
  }

  #attemptsAt(exercise: Exercise): Attempt[] {
    return progressStore().attempts.filter(({ part }) => exercise.parts.some(({ id }) => id === part));
  }

  protected update(examiner: Examiner): undefined {
    const exercises = catalog();
    const values = this.state.values();
    const name = checked(option(exercises.map((each) => each.name)), values.name, "name");
    const exercise = exercises.find((each) => each.name === name) as Exercise;
    const resumed =
      this.#variant?.exercise === exercise ? this.#variant.number : this.#attemptsAt(exercise).at(-1)?.variant;
    const variant = examiner.variant(exercise, values.variant ?? resumed ?? 0);
    const before = this.#variant;
    if (before?.exercise === exercise && before.number === variant.number && this.#drawnLanguage === this.language)
      return;

    for (const { part, draft } of this.#views) this.#drafts.set(`${before?.number} ${part.id}`, draft);
    const hadFocus = this.matches(":focus-within");
    this.#draw(variant);
    this.#variant = variant;
    this.#drawnLanguage = this.language;
    this.#showProgress();
    if (hadFocus) this.#sheet.querySelector<HTMLElement>(".title")?.focus();
  }

  #draw(variant: Variant): void {
    const { exercise } = variant;
    const { language } = this;
    this.#views = exercise.parts.map((part) => {
      const view = new PartView(variant, part, language, this.#text, (answer, marking) => {
        const { verdict } = marking;
        if (verdict !== "invalid") progressStore().record({ part: part.id, variant: variant.number, answer, verdict });
        this.emit("guidance-answer", {
          exercise: exercise.name,
          part: part.id,
          variant: variant.number,
          answer,
          ...marking,
        });
      });
      const draft = this.#drafts.get(`${variant.number} ${part.id}`);
      if (draft !== undefined) view.restoreDraft(draft);
      return view;
    });
    const stage = h("div", "stage");
    const caseOf = (part: Part | undefined) => JSON.stringify(part?.load);
    for (const [i, { part, element }] of this.#views.entries()) {
      if (part.load && caseOf(part) !== caseOf(exercise.parts[i - 1])) {
        const load = () => this.#load(variant.filled(part.load ?? {}), stage, element);
        element.firstChild?.after(h("div", "row", h("button", { type: "button", click: load }, this.#text.load)));
      }
    }
    const intro = variant.text(exercise.intro, language);
    fill(
      this.#sheet,
      h("p", { class: "title", tabindex: -1 }, h("b", {}, variant.text(exercise.title, language)), this.#tally),
      intro !== "" && h("p", "prose", intro),
      ...this.#views.map(({ element }) => element),
      ...this.#help(variant),
      this.#trouble,
      recordsPanel(this.#text, language),
    );
  }

  /** Hints one at a time, the solution, and other variants. */
  #help(variant: Variant): Child[] {
    const { hints, solution, parameters } = variant.exercise;
    const text = this.#text;
    const revealed = h("div", { class: "stack revealed", "aria-live": "polite" });
    const worked = h(
      "p",
      { class: "aside prose solution", hidden: true, part: "solution" },
      variant.text(solution, this.language),
    );
    const button = (label: string, click: () => void) => h("button", { type: "button", part: "button", click }, label);
    const hint = button(text.hint(0, hints.length), () => {
      const next = hints[revealed.childElementCount];
      if (next) revealed.append(h("p", "aside prose", variant.text(next, this.language)));
      setText(hint, text.hint(revealed.childElementCount, hints.length));
    });
    const show = button(text.solution, () => {
      show.ariaExpanded = String(!worked.toggleAttribute("hidden"));
    });
    show.ariaExpanded = "false";
    const varies = parameters.some(({ choices }) => choices.length > 0);
    const another = varies && button(text.another, () => this.state.write({ variant: variant.next().number }));
    const original = variant.number !== 0 && button(text.original, () => this.state.write({ variant: 0 }));
    return [h("div", "row", hints.length > 0 && hint, show, another, original), revealed, worked];
  }

  /** Opens the case in a widget of its own beside the question, so that a phone need not scroll between them. */
  async #load(
    { widget, ...attributes }: Record<string, unknown>,
    stage: HTMLElement,
    part: HTMLElement,
  ): Promise<void> {
    await WIDGET_LOADERS[String(widget)]?.();
    const element = document.createElement(`guidance-${widget}`) as Widget<Table, unknown>;
    element.state.write({ theme: this.getAttribute("theme"), ...attributes });
    fill(stage, element);
    part.children[1]?.after(stage);
  }

  #showProgress(): void {
    if (!this.#variant) return;
    const { exercise, number } = this.#variant;
    const attempts = this.#attemptsAt(exercise).filter(({ variant }) => variant === number);
    for (const view of this.#views) view.showAttempts(attempts.filter(({ part }) => part === view.part.id));
    const solved = new Set(attempts.filter(({ verdict }) => verdict === "correct").map(({ part }) => part));
    const text = this.#text;
    setText(
      this.#tally,
      (number ? `${text.variant(number)} · ` : "") + text.solved(solved.size, exercise.parts.length),
    );
    const { trouble } = progressStore();
    setText(this.#trouble, trouble ? text.storage[trouble] : "");
  }
}

define("guidance-exercise", ExerciseWidget);
