import { type CourseRecord, idOf } from "../../engine/courses";
import { explain } from "../../engine/fault";
import { formatProgress, isFrom, LARGEST_PROGRESS, type Progress, parseProgress } from "../../progress/file";
import { type ProgressStore, progressStore } from "../../progress/store";
import { forget } from "../../progress/tab";
import { inLanguage, type Language } from "../../text/language";
import { CopyBox } from "../base/copy";
import { button, download, fill, h } from "../base/dom";
import type { Common } from "../base/prompts";
import type { Text } from "./answer-box";

/** The student's name, and exporting, importing and clearing their progress. */
export class RecordsPanel {
  readonly element: HTMLElement;
  readonly #name = h("input", { type: "text", autocomplete: "name", maxlength: 100 });
  readonly #picker = h("input", {
    type: "file",
    accept: ".json,.txt",
    hidden: true,
    change: () => void this.#import(),
  });
  readonly #status = h("div", { class: "stack", role: "status" });
  readonly #copy: CopyBox;

  constructor(
    private readonly course: () => CourseRecord,
    private readonly text: Text,
    common: Common,
    private readonly language: Language,
  ) {
    this.#copy = new CopyBox(common);
    this.#name.addEventListener("input", () => {
      this.#store.student = this.#name.value.trim();
    });
    const exporting = [
      button(text.export, () => this.#export()),
      button(text.copy, () => this.#copy.copy(text.records, this.#content())),
    ];
    const owning = [
      button(text.import, () => this.#picker.click()),
      button(text.erase, () => this.#ask(text.askErase, text.confirmErase, () => this.#clear())),
      this.#picker,
    ];
    const { isOwn } = this.#store;
    this.#name.readOnly = !isOwn;
    this.element = h(
      "details",
      {},
      h("summary", {}, text.records),
      h(
        "div",
        "stack",
        h("p", "note", this.#store.describe(language).note),
        h("label", "field", h("span", "name", text.name), this.#name),
        h("div", "row", ...exporting, ...(isOwn ? owning : [])),
        this.#status,
        this.#copy.element,
      ),
    );
    this.refresh();
  }

  get #store(): ProgressStore {
    return progressStore(this.course());
  }

  get #title(): string {
    return inLanguage(this.course().title, this.language) ?? "";
  }

  refresh(): void {
    this.#copy.keepIf(() => [this.#record()]);
    if (this.#name.value.trim() !== this.#store.student) this.#name.value = this.#store.student;
  }

  #say(words: string): void {
    fill(this.#status, words !== "" && h("p", "note", words));
  }

  /** In the page, since a sandboxed iframe may not open a dialog. Cancel comes first, under a second tap. */
  #ask(question: string, yes: string, act: () => void): void {
    const answers = [button(this.text.cancel, () => this.#say("")), button(yes, act)];
    fill(this.#status, h("p", "warning", question), h("div", "row", ...answers));
  }

  #record(): string {
    const { student, attempts, unreadable } = this.#store;
    return formatProgress({ course: { id: idOf(this.course()), title: this.#title }, student, attempts, unreadable });
  }

  #content(): string {
    this.#say(this.#store.student ? "" : this.text.nameless);
    return this.#record();
  }

  #export(): void {
    const content = this.#content();
    download(
      `${this.#title}-${this.#store.student || "progress"}.json`,
      new Blob([content], { type: "application/json" }),
    );
    // An iframe cannot tell whether its download was blocked.
    if (top !== self) this.#copy.show(this.text.records, content, this.text.ifNotSaved);
  }

  /** A file with another name is someone else's, unless there is nothing here to mix it with. */
  #isForeign({ student, attempts }: Progress): boolean {
    const plain = (name: string) => name.normalize("NFKC").replace(/\s/g, "").toLowerCase();
    if (student === "") return false;
    if (this.#store.student !== "") return plain(student) !== plain(this.#store.student);
    const [own, ids] = [this.#store.attempts, new Set(attempts.map(({ id }) => id))];
    return own.length > 0 && !own.some(({ id }) => ids.has(id));
  }

  async #import(): Promise<void> {
    const { text } = this;
    const [file] = this.#picker.files ?? [];
    if (!file) return;
    try {
      if (file.size > LARGEST_PROGRESS) throw new Error(text.file.tooLarge);
      const progress = parseProgress(await file.text(), this.language);
      const merge = () => {
        this.#store.student ||= progress.student;
        this.#say(text.imported(this.#store.merge(progress.attempts)));
      };
      const doubts = [
        !isFrom(progress, this.course()) && text.otherCourse(progress.course.title),
        this.#isForeign(progress) && text.otherStudent(progress.student),
      ].filter(Boolean);
      if (doubts.length > 0) this.#ask([...doubts, text.askImport].join(" "), text.confirmImport, merge);
      else merge();
    } catch (error) {
      this.#say(`${file.name}: ${explain(error, this.language)}`);
    }
    this.#picker.value = "";
  }

  #clear(): void {
    this.#store.clear();
    forget("guidance-exercise");
    this.#say(this.text.erased);
  }
}
