// The parts, hardest first, each with a bar of how the class did and its commonest slips.
import type { MarkedClass } from "../../grading/marks";
import { nameOf } from "../../grading/students";
import { isScored, type Slip, STANDINGS, type Tally, tallies } from "../../grading/tally";
import { percent } from "../../text/numbers";
import { someOf } from "../../text/some-of";
import { h } from "../../widgets/base/dom";
import { partHeading } from "./heading";
import { words } from "./words";

function slipItem({ name, example, students }: Slip, { text }: MarkedClass): HTMLElement {
  const variant = example.variant > 0 && h("small", {}, ` (${text.variant(example.variant)})`);
  const what = h("span", {}, h("q", {}, example.answer), variant, ` ${name}`);
  const summary = h("summary", {}, h("b", {}, text.students(students.length)), what);
  return h("details", {}, summary, h("p", "note", someOf(students.map(nameOf), 100)));
}

function partItem(tally: Tally, marked: MarkedClass): HTMLElement {
  const { exercise, part, counts, slips } = tally;
  const present = STANDINGS.filter((standing) => counts[standing] > 0);
  const bar = present.map((standing) => {
    const segment = h("span", { "data-standing": standing });
    segment.style.flexGrow = String(counts[standing]);
    return segment;
  });
  const legend = present.map((standing) =>
    h("li", { "data-standing": standing }, `${marked.text.standings[standing]} `, h("b", {}, String(counts[standing]))),
  );
  const share = percent((counts.first + counts.later) / marked.students.length, 0);
  return h(
    "li",
    {},
    partHeading(marked, exercise, part),
    h(
      "div",
      "outcome",
      h("div", "bar", h("div", {}, ...bar), h("b", {}, isScored(marked, tally) ? words().right(share) : "")),
      h("ul", "legend", ...legend),
      ...slips.map((slip) => slipItem(slip, marked)),
    ),
  );
}

export function chart(marked: MarkedClass): HTMLElement {
  return h("ol", "ranking", ...tallies(marked).map((tally) => partItem(tally, marked)));
}
