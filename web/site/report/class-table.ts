// Each student's answers and score. It keeps its order, search and page while the marks change.
import { comparable } from "../../grading/identity";
import { type MarkedClass, type MarkedStudent, outcomeOf, variantAt } from "../../grading/marks";
import { hasVariants, reasonFor } from "../../grading/report";
import { nameOf } from "../../grading/students";
import { STANDINGS, standingOf } from "../../grading/tally";
import { button, type Child, fill, h } from "../../widgets/base/dom";
import { Paged } from "./paged";
import { words } from "./words";

const PAGE = 50;
const SIGNS = { correct: "✓", incorrect: "✗", invalid: "?", written: "✎", blank: "–" };

interface Column {
  /** The same in every language. */
  key: string;
  heading: string;
  order(student: MarkedStudent): string | number;
  cell(student: MarkedStudent): HTMLElement;
}

function answerCell(student: MarkedStudent, place: number, { text }: MarkedClass): HTMLElement {
  const mark = student.marks[place];
  const outcome = outcomeOf(mark);
  const reason = mark?.ruling ? text.ruled : reasonFor(student, place, text);
  const sign = h(
    "span",
    { role: "img", "data-standing": standingOf(student, place), "aria-label": text.verdicts[outcome] },
    SIGNS[outcome],
  );
  if (!mark?.answer) return h("td", {}, sign);
  const variant: Child = Array.isArray(student.variant) && h("small", {}, text.variant(variantAt(student, place)));
  return h("td", { title: `${mark.answer}\n${reason}`.trim() }, h("div", {}, sign, ` ${mark.answer}`), variant);
}

function columnsOf(marked: MarkedClass): Column[] {
  const { students, parts, text } = marked;
  const plain = (key: keyof typeof text.columns, order: Column["order"], shown = order): Column => ({
    key,
    heading: text.columns[key],
    order,
    cell: (student) => h("td", {}, String(shown(student))),
  });
  const name = (student: MarkedStudent) => student.name || student.id;
  const hasNames = students.some((student) => student.name);
  return [
    {
      ...plain(hasNames ? "name" : "id", name),
      cell: (student: MarkedStudent) => h("th", { scope: "row" }, name(student)),
    },
    hasNames && students.some(({ id }) => id) && plain("id", ({ id }) => id),
    plain(
      "score",
      ({ score }) => score,
      ({ score }) => `${score}/${marked.outOf}`,
    ),
    hasVariants(marked) && plain("variant", ({ variant }) => (typeof variant === "number" ? String(variant) : "")),
    ...parts.map(
      (id, place): Column => ({
        key: `part ${id}`,
        heading: id,
        order: (student) => -STANDINGS.indexOf(standingOf(student, place)),
        cell: (student) => answerCell(student, place, marked),
      }),
    ),
  ].filter((column) => column !== false);
}

export class ClassTable {
  readonly element = h("div");
  readonly #search = h("input", { type: "search", input: () => this.#restart() });
  readonly #head = h("tr");
  readonly #body = h("tbody");
  readonly #scroller = h("div", { class: "class", role: "group", tabindex: 0 });
  readonly #paged = new Paged<MarkedStudent>(PAGE, this.#body, (page) =>
    page.map((student) => h("tr", {}, ...this.#columns.map(({ cell }) => cell(student)))),
  );
  #students: MarkedStudent[] = [];
  #columns: Column[] = [];
  #order = { key: "", sign: 1 };

  constructor() {
    fill(this.#scroller, h("table", {}, h("thead", {}, this.#head), this.#body));
    fill(this.element, this.#search, this.#scroller, this.#paged.pager);
  }

  show(marked: MarkedClass): void {
    this.#students = marked.students;
    this.#columns = columnsOf(marked);
    this.#search.placeholder = words().search;
    this.#search.setAttribute("aria-label", words().search);
    this.#scroller.setAttribute("aria-label", marked.text.tabs.marks);
    const sortBy = (key: string) => () => {
      this.#order = { key, sign: this.#order.key === key ? -this.#order.sign : 1 };
      this.#restart();
    };
    const headings = this.#columns.map(({ key, heading }) => h("th", { scope: "col" }, button(heading, sortBy(key))));
    fill(this.#head, ...headings);
    this.#draw();
  }

  #restart(): void {
    this.#paged.start = 0;
    this.#draw();
  }

  #draw(): void {
    const { key, sign } = this.#order;
    const sought = comparable(this.#search.value);
    const students = this.#students.filter((student) => !sought || comparable(nameOf(student)).includes(sought));
    const column = this.#columns.find((each) => each.key === key);
    const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
    if (column) {
      students.sort((one, other) => {
        const [a, b] = [column.order(one), column.order(other)];
        return sign * (typeof a === "number" ? a - Number(b) : compare(a, String(b)));
      });
    }
    for (const [i, each] of this.#columns.entries()) {
      const order = sign > 0 ? "ascending" : "descending";
      this.#head.children[i]?.setAttribute("aria-sort", each === column ? order : "none");
    }
    this.#paged.show(students);
  }
}
