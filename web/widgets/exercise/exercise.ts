import { exerciseIn } from "text:exercise";
import { type TableOf, WIDGETS } from "../../attributes/widgets";
import { catalog } from "../../engine/catalog";
import { type Examiner, loadExaminer } from "../../engine/checker";
import { COURSE_ADDED, type CourseRecord, courseOf } from "../../engine/courses";
import { type Exercise, PART_TYPES, type Part } from "../../engine/exercise";
import { checked, option } from "../../engine/schema";
import type { Variant } from "../../engine/variant";
import type { Attempt } from "../../progress/attempt";
import { solvedParts } from "../../progress/solved";
import { type ProgressStore, progressStore, watchClearing, watchProgress } from "../../progress/store";
import type { exercise } from "../../text/en/exercise";
import { button, type Child, fill, h, setText } from "../base/dom";
import { type Definition, define, Widget } from "../base/widget";
import css from "./exercise.css";
import { helpFor, type Opened } from "./help";
import { PartView } from "./part-view";
import prose from "./prose.css";
import { RecordsPanel } from "./records";
import { Stage } from "./stage";
import { Telling } from "./telling";

/** What the reader has in hand and has not stored, so that leaving a variant or the page loses nothing. */
interface Desk {
  /** Unchecked text, by variant and part. */
  drafts: Record<string, string | undefined>;
  /** By exercise and variant. */
  opened: Record<string, Opened>;
}

/** <guidance-exercise>: one exercise, marked as the reader answers it. */
export class ExerciseWidget extends Widget<TableOf<"exercise">, Examiner> {
  static override definition: Definition = { attributes: WIDGETS.exercise, css: prose + css };

  /** Until the engine is here, the slot shows whatever the page put inside the element. */
  readonly #sheet = h("div", "stack sheet", h("slot"));
  readonly #tally = h("span", "note");
  readonly #trouble = h("p", { class: "note warning", role: "status" });
  #variant: Variant | undefined;
  #drawnLanguage = "";
  #views: PartView[] = [];
  #records: RecordsPanel | undefined;
  #stage = new Stage();
  readonly #keptDesk = this.changes.note<Desk>("desk");
  #desk: Desk = { drafts: {}, opened: {} };

  protected loadEngine = loadExaminer;

  get #text(): typeof exercise {
    return exerciseIn(this.language);
  }

  get #course(): CourseRecord {
    return courseOf(this.state.read("name"));
  }

  get #store(): ProgressStore {
    return progressStore(this.#course);
  }

  protected override connect(signal: AbortSignal): void {
    this.#desk = this.#keptDesk.get() ?? this.#desk;
    const changed = () => {
      this.#showProgress();
      this.invalidate();
    };
    const cleared = (store: ProgressStore) => {
      if (store !== this.#store) return;
      this.#desk = { drafts: {}, opened: {} };
      this.changes.startOver();
      if (this.#variant) this.#draw(this.#variant);
    };
    watchProgress(changed, signal);
    watchClearing(cleared, signal);
    addEventListener(COURSE_ADDED, changed, { signal });
    this.#showProgress();
  }

  protected build(): Child[] {
    this.#records = new RecordsPanel(() => this.#course, this.#text, this.common, this.language);
    return [this.#sheet];
  }

  protected override footer(): Child[] {
    return [];
  }

  /** The variant with unchecked text in it, or else the one last answered, here or in an imported file. */
  #resumed(exercise: Exercise): number {
    const hasDraft = (variant: number) => exercise.parts.some(({ id }) => this.#desk.drafts[`${variant} ${id}`]);
    const current = this.#variant?.number;
    return current !== undefined && hasDraft(current) ? current : (this.#attemptsAt(exercise).at(-1)?.variant ?? 0);
  }

  #attemptsAt(exercise: Exercise): Attempt[] {
    return this.#store.attempts.filter(({ part }) => exercise.parts.some(({ id }) => id === part));
  }

  protected update(examiner: Examiner): undefined {
    const exercises = catalog();
    const values = this.state.values();
    const name = checked(option(exercises.map((each) => each.name)), values.name, "name");
    const exercise = exercises.find((each) => each.name === name) as Exercise;
    const variant = examiner.variant(exercise, values.variant ?? this.#resumed(exercise));
    this.#stage.theme = values.theme;
    const before = this.#variant;
    if (before?.exercise === exercise && before.number === variant.number && this.#drawnLanguage === this.languageTag)
      return;

    const hadFocus = this.#sheet.matches(":focus-within");
    this.#draw(variant);
    this.#variant = variant;
    this.#drawnLanguage = this.languageTag;
    this.#showProgress();
    // Outside the sheet, so that an import which changes the variant leaves the reader where they are.
    if (this.#records && !this.#records.element.isConnected) this.#sheet.after(this.#records.element);
    if (hadFocus) this.#sheet.querySelector<HTMLElement>(".title")?.focus();
  }

  /** Another variant's question, or none, must not stay to be answered. */
  protected override failed(): void {
    this.#variant = undefined;
    this.#views = [];
    fill(this.#sheet);
  }

  #draw(variant: Variant): void {
    const { exercise, number } = variant;
    const telling = new Telling(variant, this.languageTag, this.#course.images);
    const text = this.#text;
    this.#stage = new Stage();
    this.#stage.theme = this.state.read("theme");
    this.#views = exercise.parts.map((part, i) => this.#viewOf(telling, part, exercise.parts[i - 1]));
    const varies = exercise.parameters.some(({ choices }) => choices.length > 0);
    const others = [
      varies && button(text.another, () => this.state.write({ variant: variant.next().number })),
      number !== 0 && button(text.original, () => this.state.write({ variant: 0 })),
    ];
    const key = `${exercise.name} ${number}`;
    const opened = {
      get: () => this.#desk.opened[key] ?? { hints: 0, solution: false },
      set: (now: Opened) => {
        this.#desk.opened[key] = now;
        this.#keptDesk.set(this.#desk);
      },
    };
    const intro = telling.block({ class: "prose" }, exercise.intro);
    fill(
      this.#sheet,
      h("p", { class: "title", tabindex: -1 }, h("b", "text", ...telling.nodes(exercise.title)), this.#tally),
      intro.hasChildNodes() && intro,
      ...this.#views.map(({ element }) => element),
      ...helpFor(telling, text, opened, others),
      this.#trouble,
    );
  }

  #viewOf(telling: Telling, part: Part, previous: Part | undefined): PartView {
    const { variant } = telling;
    const key = `${variant.number} ${part.id}`;
    const view = new PartView(telling, part, this.#text, {
      answered: (answer, marking) => {
        const attempt = { part: part.id, variant: variant.number, answer };
        const words = PART_TYPES[part.type] === "choice" ? marking.reading : answer;
        if (marking.verdict !== "invalid") this.#store.record({ ...attempt, verdict: marking.verdict }, words);
        this.emit("guidance-answer", { exercise: variant.exercise.name, ...attempt, ...marking });
      },
      drafted: (draft) => {
        this.#desk.drafts[key] = draft;
        this.#keptDesk.set(this.#desk);
      },
    });
    const draft = this.#desk.drafts[key];
    if (draft !== undefined) view.restoreDraft(draft);
    const { load } = part;
    if (load && JSON.stringify(load) !== JSON.stringify(previous?.load)) {
      const open = () => {
        row.after(this.#stage.element);
        void this.#stage.open(variant.filled(load), this.common);
      };
      const row = h("div", "row", button(this.#text.load, open));
      view.element.firstChild?.after(row);
    }
    return view;
  }

  #showProgress(): void {
    this.#records?.refresh();
    if (!this.#variant) return;
    const { exercise, number } = this.#variant;
    const attempts = this.#attemptsAt(exercise).filter(({ variant }) => variant === number);
    for (const view of this.#views) view.showAttempts(attempts.filter(({ part }) => part === view.part.id));
    const solved = solvedParts(attempts);
    const text = this.#text;
    setText(
      this.#tally,
      (number ? `${text.variant(number)} · ` : "") + text.solved(solved.size, exercise.parts.length),
    );
    setText(this.#trouble, this.#store.describe(this.language).trouble);
  }
}

define("guidance-exercise", ExerciseWidget);
