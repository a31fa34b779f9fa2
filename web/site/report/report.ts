// A marked class on the page, with the teacher's rulings and the downloads.
import type { Ruling } from "../../grading/marker";
import { applyRulings, type MarkedClass } from "../../grading/marks";
import { csvOf, marksWorkbook } from "../../grading/output";
import { doubtsOf, marksTable } from "../../grading/report";
import { recall, remember } from "../../progress/tab";
import { button, type Child, download, fill, h, setText } from "../../widgets/base/dom";
import { chart } from "./chart";
import { ClassTable } from "./class-table";
import { doubtList } from "./doubts";
import { words } from "./words";

const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

function section(id: string, title: string, ...content: Child[]): HTMLElement {
  return h("section", { "aria-labelledby": id }, h("h2", { id }, title), ...content);
}

export class Report {
  readonly element = h("div", "report");
  readonly #table = new ClassTable();
  /** They outlast their files, and a reload, so that a mended sheet need not be read through again. */
  readonly #rulings = new Map(recall<[string, Ruling][]>("rulings"));
  #isSaved = true;

  constructor() {
    addEventListener("beforeunload", (event) => this.#isSaved || event.preventDefault());
  }

  show(marked: MarkedClass | undefined): void {
    fill(this.element, ...(marked ? this.#sections(marked) : []));
  }

  #sections(marked: MarkedClass): Child[] {
    const [text, { tabs }] = [words(), marked.text];
    const [parts, waiting] = [h("div"), h("a", { href: "#doubts" })];
    const doubts = doubtsOf(marked);
    const draw = () => {
      applyRulings(marked, this.#rulings);
      fill(parts, chart(marked));
      this.#table.show(marked);
      setText(waiting, text.waiting(doubts.filter(({ mark }) => !mark.ruling).length));
    };
    const rule = (doubt: string, ruling: Ruling | undefined) => {
      if (ruling) this.#rulings.set(doubt, ruling);
      else this.#rulings.delete(doubt);
      this.#isSaved = false;
      remember("rulings", [...this.#rulings]);
      draw();
    };
    draw();
    return [
      h("p", "actions", ...this.#downloads(marked), doubts.length > 0 && waiting),
      section("parts", tabs.summary, h("p", "note", text.ranked), parts),
      doubts.length > 0 &&
        section("doubts", tabs.review, h("p", "note", text.howToRule), doubtList(marked, doubts, rule)),
      section("class", tabs.marks, this.#table.element, h("p", "actions", ...this.#downloads(marked))),
    ];
  }

  #downloads(marked: MarkedClass): HTMLElement[] {
    const save = (name: string, type: string, content: (string | Uint8Array)[]) => {
      download(name, new Blob(content as BlobPart[], { type }));
      this.#isSaved = true;
    };
    return [
      button(words().saveXlsx, async () => save("marks.xlsx", XLSX, [await marksWorkbook(marked)])),
      button(words().saveCsv, () => save("marks.csv", "text/csv", [...csvOf(marksTable(marked))])),
    ];
  }
}
