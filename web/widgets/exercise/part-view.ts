import type { Part } from "../../engine/exercise";
import type { Marking, Verdict } from "../../engine/verdict";
import type { Attempt } from "../../progress/attempt";
import { type Child, fill, h } from "../base/dom";
import { type AnswerBox, answerBox, type Text } from "./answer-box";
import type { Telling } from "./telling";

const MARKS = { correct: "✓", incorrect: "✗", invalid: "?", written: "✎" };

interface Listeners {
  answered(answer: string, marking: Marking): void;
  /** Hears what has been typed and not yet judged, or undefined once it has been. */
  drafted(draft: string | undefined): void;
}

/** One question, its answer and its verdict. */
export class PartView {
  readonly element: HTMLElement;
  readonly #box: AnswerBox;
  readonly #feedback = h("div", { class: "feedback", role: "status", part: "feedback" });
  /** What the reader has typed since the last saved attempt, which nothing may replace. */
  #draft: string | undefined;
  #shown: string | undefined;
  #judged: string | undefined;

  constructor(
    private readonly telling: Telling,
    readonly part: Part,
    private readonly text: Text,
    { answered, drafted }: Listeners,
  ) {
    const question = `question-${part.id}`;
    const submit = () => {
      const answer = this.#box.value;
      // A second tap on an answer that has just been judged is no second attempt.
      if (this.#draft === undefined && answer === this.#judged) return;
      const marking = this.#mark(answer);
      if (marking.verdict === "invalid") {
        this.#show(marking, text.notCounted);
      } else {
        this.#draft = undefined;
        drafted(undefined);
      }
      answered(answer, marking);
    };
    const edited = () => {
      this.#draft = this.#box.value;
      drafted(this.#draft);
      fill(this.#feedback);
    };
    this.#box = answerBox({ telling, part, text, question, submit, edited });
    const asked = telling.block({ id: question, class: "question" }, part.question);
    this.element = h("div", { class: "stack", "data-part": part.id }, asked, this.#box.element, this.#feedback);
  }

  restoreDraft(draft: string): void {
    this.#draft = draft;
    this.#box.value = draft;
  }

  /** Shows the latest of this part's attempts, unless the reader is writing a new one. */
  showAttempts(attempts: Attempt[]): void {
    const last = attempts.at(-1);
    const shown = last && `${last.id} ${attempts.length}`;
    if (this.#draft !== undefined || shown === this.#shown) return;
    this.#shown = shown;
    this.#judged = last?.answer || undefined;
    if (!last) {
      this.#box.value = "";
      fill(this.#feedback);
      return;
    }
    if (this.#box.value !== last.answer) this.#box.value = last.answer;
    // An LMS has little room, and may have kept no more than that the part was solved.
    if (last.answer === "") fill(this.#feedback, this.#verdict(last.verdict, this.text.solvedBefore));
    else this.#show(this.#mark(last.answer), this.text.attempts(attempts.length));
  }

  #mark(answer: string): Marking {
    return this.telling.variant.checkEntered(this.part, answer, this.telling.language);
  }

  #verdict(verdict: Verdict, ...words: Child[]): HTMLElement {
    const mark = h("b", { "aria-hidden": "true" }, `${MARKS[verdict]} `);
    return h("div", { class: verdict, "data-verdict": verdict }, mark, ...words);
  }

  #show(marking: Marking, footnote: string): void {
    const { verdict, reading } = marking;
    const { telling, text } = this;
    const [opening, remark] = telling.variant.feedback(this.part, marking, telling.language);
    const isModel = verdict === "written";
    fill(
      this.#feedback,
      reading !== "" && h("p", "note", text.readAs(reading)),
      this.#verdict(
        verdict,
        opening,
        h(isModel ? "div" : "span", isModel ? "aside text" : "text", ...telling.draw(remark)),
      ),
      h("p", "note", isModel ? text.kept : footnote),
    );
  }
}
