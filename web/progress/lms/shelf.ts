// Keeps a learner's attempts in the LMS, and with each one commits the score, the status and an interaction.
import { lmsIn } from "text:lms";
import type { Language } from "../../text/language";
import type { Attempt } from "../attempt";
import type { Kept, Shelf } from "../shelf";
import { solvedParts } from "../solved";
import { type Interaction, interactionsOf, UNSET } from "./interactions";
import type { Runtime } from "./runtime";
import { formatState, parseState, type State, type Task } from "./state";

const STATE = "cmi.suspend_data";
const SCORE = "cmi.core.score.raw";
const STATUS = "cmi.core.lesson_status";
const RETRY_MS = { first: 2000, longest: 30_000 };

type Values = Map<string, string>;

export class LmsShelf implements Shelf {
  onChange = () => {};
  readonly student: string;
  readonly learner: string;
  /** Where the learner was when they last answered. */
  readonly bookmark: string;
  /** In review and browse mode nothing is written, and neither is it if the LMS would not say what it holds. */
  readonly mode: "normal" | "review" | "closed";
  isUnsent = false;
  readonly #state: State;
  readonly #isForCredit: boolean;
  readonly #opened = Date.now();
  /** What the LMS is known to have. */
  #confirmed: Values;
  #waiting: Interaction[] = [];
  /** NaN in an LMS that keeps none. */
  #interactions: number;
  #retry = { delay: RETRY_MS.first, timer: 0 };

  constructor(
    private readonly lms: Runtime,
    private readonly tasks: Task[],
    private readonly page: { place(): string; changed(): void },
  ) {
    const isOpen = lms.open();
    const get = (element: string) => (isOpen ? lms.get(element) : undefined);
    const stored = get(STATE);
    this.learner = get("cmi.core.student_id") ?? "";
    this.student = (get("cmi.core.student_name") ?? "").slice(0, 200);
    this.bookmark = get("cmi.core.lesson_location") ?? "";
    this.mode =
      stored === undefined ? "closed" : /review|browse/.test(get("cmi.core.lesson_mode") ?? "") ? "review" : "normal";
    this.#isForCredit = get("cmi.core.credit") !== "no-credit";
    this.#state = parseState(tasks, stored ?? "");
    this.#confirmed = new Map([STATE, SCORE, STATUS].map((element) => [element, get(element) ?? ""]));
    this.#interactions = Number(get("cmi.interactions._count") || NaN);
  }

  /** Never less than the LMS has, whatever has become of the state or of the package's parts. */
  get score(): number | undefined {
    const solved = solvedParts(this.#state.attempts);
    const scored = this.tasks.filter(({ isScored }) => isScored);
    const held = this.#confirmed.get(SCORE);
    if (scored.length === 0 || !(held || this.#state.attempts.length > 0)) return undefined;
    const own = Math.round((10_000 * scored.filter(({ id }) => solved.has(id)).length) / scored.length) / 100;
    return Math.min(100, Math.max(own, Number(held) || 0));
  }

  read(): Kept {
    const { attempts, flaw } = this.#state;
    return { attempts, unreadable: flaw ? [this.#confirmed.get(STATE) ?? ""] : [] };
  }

  add(attempts: Attempt[], words?: string): void {
    this.#state.attempts.push(...attempts);
    this.#waiting.push(...attempts.flatMap((attempt) => interactionsOf(attempt, words)));
    this.send();
  }

  describe(language: Language): { note: string; trouble: string } {
    const { note, troubles } = lmsIn(language);
    const trouble = this.mode === "normal" ? (this.isUnsent && "unsent") || this.#state.flaw : this.mode;
    return { note, trouble: trouble ? troubles[trouble] : "" };
  }

  /** Completed only once all is solved, since Moodle opens a completed attempt for review alone. */
  #values(): Values {
    const { attempts, flaw } = this.#state;
    const values: Values = new Map();
    // A later release's state is left for that release, and one that cannot be read is left until there is a new one.
    if (flaw !== "newer" && attempts.length > 0) values.set(STATE, formatState(this.tasks, attempts));
    if (!this.#isForCredit) return values;
    const solved = solvedParts(attempts);
    if (this.score !== undefined) values.set(SCORE, String(this.score));
    if (!/^(passed|completed)$/.test(this.#confirmed.get(STATUS) ?? ""))
      values.set(STATUS, this.tasks.every(({ id }) => solved.has(id)) ? "completed" : "incomplete");
    return values;
  }

  /** Whether the LMS took the values that matter. It may refuse the others, which SCORM leaves optional. */
  #write(values: Values, interactions: Interaction[]): boolean {
    const { lms } = this;
    const seconds = Math.min(Math.round((Date.now() - this.#opened) / 1000), 9999 * 3600);
    const clock = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    lms.set("cmi.core.session_time", clock.map((each) => String(Math.floor(each)).padStart(2, "0")).join(":"));
    lms.set("cmi.core.exit", "suspend");
    lms.set("cmi.core.lesson_location", this.page.place() || this.bookmark);
    if (values.has(SCORE)) {
      lms.set("cmi.core.score.min", "0");
      lms.set("cmi.core.score.max", "100");
    }
    for (const [i, interaction] of Number.isNaN(this.#interactions) ? [] : interactions.entries()) {
      for (const [field, value] of Object.entries(interaction))
        lms.set(`cmi.interactions.${this.#interactions + i}.${field}`, value);
    }
    return [...values].map(([element, value]) => lms.set(element, value)).every(Boolean);
  }

  /**
   * Moodle sends only what has changed since it last tried, whether or not that arrived, and then reports success. So
   * before a second try, the values go back to those that it is known to have.
   */
  #rewind(values: Values): void {
    const fallbacks: Record<string, string> = { [STATE]: "", [SCORE]: "0", [STATUS]: "incomplete" };
    const before = (element: string) =>
      this.#confirmed.get(element)?.replace("not attempted", "") || fallbacks[element];
    this.#write(
      new Map(Array.from(values.keys(), (element) => [element, before(element) as string])),
      this.#waiting.map(() => UNSET),
    );
    this.lms.commit();
  }

  /** Commits now, and keeps trying if that fails. */
  send(): void {
    if (this.mode !== "normal") return;
    clearTimeout(this.#retry.timer);
    const values = this.#values();
    if (this.isUnsent && navigator.onLine) this.#rewind(values);
    const isWritten = this.#write(values, this.#waiting);
    // With no network, Moodle hands the request to the browser and calls that a success.
    this.isUnsent = !(this.lms.commit() && isWritten && navigator.onLine);
    if (this.isUnsent) {
      const { delay } = this.#retry;
      this.#retry = {
        timer: window.setTimeout(() => this.send(), delay),
        delay: Math.min(2 * delay, RETRY_MS.longest),
      };
    } else {
      this.#confirmed = new Map([...this.#confirmed, ...values]);
      this.#interactions += this.#waiting.length;
      this.#waiting = [];
      this.#retry.delay = RETRY_MS.first;
    }
    this.onChange();
    this.page.changed();
  }

  /** Nothing depends on this, since a browser may drop what is sent while a page closes. */
  finish(): void {
    if (this.isUnsent) this.send();
    else if (this.mode === "normal") this.#write(new Map(), []);
    this.lms.finish();
  }
}
