// The answers that a person must read. One ruling serves all who gave the same answer.
import type { Exercise, Part } from "../../engine/exercise";
import { isOfType, type Ruling } from "../../grading/marker";
import { type MarkedClass, variantAt } from "../../grading/marks";
import { type Doubt, hasVariants, reasonFor } from "../../grading/report";
import { nameOf } from "../../grading/students";
import { someOf } from "../../text/some-of";
import { button, type Child, h } from "../../widgets/base/dom";
import { partHeading, tellingOf } from "./heading";
import { Paged } from "./paged";
import { words } from "./words";

const PAGE = 20;
type Group = [Doubt, ...Doubt[]];
type Rule = (doubt: string, ruling: Ruling | undefined) => void;

function groupsOf(doubts: Doubt[]): Group[] {
  const groups = new Map<string | undefined, Doubt[]>(doubts.map(({ mark }) => [mark.doubt, []]));
  for (const doubt of doubts) groups.get(doubt.mark.doubt)?.push(doubt);
  return ([...groups.values()] as Group[]).sort((a, b) => a[0].place - b[0].place || b.length - a.length);
}

/** Pressing the chosen one again takes the ruling back, unless that is the second half of a double click. */
function choices([{ mark }]: Group, rule: Rule): HTMLElement[] {
  const buttons = (["correct", "incorrect"] as const).map((ruling) => {
    const press = (event?: MouseEvent) => {
      rule(mark.doubt as string, mark.ruling === ruling && (event?.detail ?? 0) < 2 ? undefined : ruling);
      show();
    };
    return button(words().rule[ruling], press, { value: ruling });
  });
  const show = () => {
    for (const each of buttons) each.setAttribute("aria-pressed", String(each.value === mark.ruling));
  };
  show();
  return buttons;
}

export function doubtList(marked: MarkedClass, doubts: Doubt[], rule: Rule): HTMLElement {
  const { checker, parts, language, text } = marked;
  const partAt = (place: number) => checker.parts.get(parts[place] as string) as { exercise: Exercise; part: Part };
  const isVaried = hasVariants(marked);

  const heading = ({ place }: Doubt): Child[] => {
    const { exercise, part } = partAt(place);
    const model = () => tellingOf(marked, exercise).block({ class: "" }, part.explanation ?? {});
    return [
      partHeading(marked, exercise, part),
      isOfType(checker, part.id, "explain") && h("div", "model", h("b", {}, words().model), model()),
    ];
  };
  const key = ({ student, place }: Doubt): Child => {
    const { exercise, part } = partAt(place);
    const variant = checker.examiner.variant(exercise, variantAt(student, place));
    if (isOfType(checker, part.id, "explain") || !variant.hasKey(part)) return false;
    const label = isVaried ? `${words().key} (${text.variant(variant.number)})` : words().key;
    return h("span", {}, `${label}: `, h("b", {}, variant.key(part, language)));
  };
  const item = (group: Group, i: number, page: Group[]) => {
    const [first] = group;
    const reason = reasonFor(first.student, first.place, text);
    const card = h(
      "div",
      "doubt",
      h("p", "note", someOf(group.map(({ student }) => nameOf(student)))),
      h("p", "answer", first.mark.answer),
      reason !== text.forYou && h("p", "note", reason),
      h("p", "actions", ...choices(group, rule), key(first)),
    );
    return h("li", {}, ...(page[i - 1]?.[0].place === first.place ? [] : heading(first)), card);
  };
  const list = h("ul", { class: "doubts", tabindex: -1 });
  const paged = new Paged<Group>(PAGE, list, (page) => page.map(item));
  paged.show(groupsOf(doubts));
  return h("div", {}, list, paged.pager);
}
