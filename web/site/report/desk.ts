// Keeps the files that a teacher has dropped, and marks them again whenever they change.

import { gradingIn } from "text:grading";
import { catalog } from "../../engine/catalog";
import { Checker, loadExaminer } from "../../engine/checker";
import { courses } from "../../engine/courses";
import { explain } from "../../engine/fault";
import { pause } from "../../engine/job";
import { readSources } from "../../grading/intake";
import { type MarkedClass, markClass } from "../../grading/marks";
import { languageOf } from "../../text/language";
import { fill, h } from "../../widgets/base/dom";
import { encodingMenu, fileList } from "./file-list";
import { Pile } from "./pile";
import { Report } from "./report";
import { words } from "./words";

/** The work pauses this often, so that the page stays alive. */
const SLICE_MS = 30;

export class Desk {
  readonly #pile = new Pile();
  readonly #report = new Report();
  readonly #status = h("div", { role: "status" });
  readonly #progress = h("progress", { hidden: true });
  readonly #files = h("div", "files");
  #encoding = "";
  /** Counts the changes, so that work for an older one can tell. */
  #turn = 0;

  constructor(place: HTMLElement) {
    fill(place, this.#files, this.#progress, this.#status, this.#report.element);
  }

  async add(files: File[]): Promise<void> {
    await this.#pile.add(files);
    await this.#mark();
  }

  /** After a change of language or encoding. */
  async reread(): Promise<void> {
    for (const file of this.#pile.files) file.sources = undefined;
    await this.#mark();
  }

  async #mark(): Promise<void> {
    const turn = ++this.#turn;
    // It stays where it is, so that the page does not jump, but nothing stale can be saved.
    this.#report.element.inert = true;
    this.#progress.hidden = false;
    this.#progress.removeAttribute("value");
    this.#progress.setAttribute("aria-label", words().working);
    const outcome = await this.#marked(turn).catch((error) =>
      explain(error, languageOf(document.documentElement.lang)),
    );
    if (turn !== this.#turn) return;
    this.#progress.hidden = true;
    this.#report.element.inert = false;
    const marked = typeof outcome === "object" && outcome.students.length > 0 ? outcome : undefined;
    this.#showFiles();
    this.#showStatus(marked, typeof outcome === "string" ? outcome : "");
    this.#report.show(marked);
  }

  async #marked(turn: number): Promise<MarkedClass | undefined> {
    const language = languageOf(document.documentElement.lang);
    const checker = new Checker(await loadExaminer(), catalog());
    const [course] = courses();
    const reading = { checker, course, language, text: gradingIn(language), encoding: this.#encoding || undefined };
    let due = 0;
    const isWanted = async () => {
      if (performance.now() > due) {
        await pause();
        due = performance.now() + SLICE_MS;
      }
      return turn === this.#turn;
    };
    const files = [...this.#pile.files];
    for (const file of files) {
      const sources = file.sources ?? (await readSources(file, reading));
      if (!(await isWanted())) return undefined;
      file.sources = sources;
    }
    const job = markClass(
      files.flatMap(({ sources = [] }) => sources),
      reading,
    );
    for (let step = job.next(); await isWanted(); step = job.next()) {
      if (step.done) return step.value;
      this.#progress.value = step.value;
    }
    return undefined;
  }

  #showFiles(): void {
    const { files } = this.#pile;
    const list = fileList(files, (removed) => {
      this.#pile.remove(removed);
      void this.#mark();
    });
    const menu = encodingMenu(this.#encoding, (encoding) => {
      this.#encoding = encoding;
      void this.reread().then(() => this.#files.querySelector("select")?.focus());
    });
    const sources = files.flatMap(({ sources = [] }) => sources);
    const isDoubtful = sources.some(({ failure, warnings }) => failure !== undefined || warnings.length > 0);
    fill(this.#files, files.length > 0 && list, (isDoubtful || this.#encoding !== "") && menu);
  }

  #showStatus(marked: MarkedClass | undefined, failure: string): void {
    const { files, repeats } = this.#pile;
    const broken = files.flatMap(({ sources = [] }) => sources).filter((source) => source.failure !== undefined);
    const warning = (message: string) => h("p", "warning", message);
    fill(
      this.#status,
      failure !== "" && warning(failure),
      marked && h("p", "count", marked.text.count(marked.students.length, marked.parts.length)),
      broken.length > 0 && warning(words().leftOut(broken.length)),
      ...[...repeats.map(words().repeated), ...(marked?.notes ?? [])].map((note) => h("p", "note", note)),
    );
  }
}
