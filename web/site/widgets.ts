// Checks a lesson's widgets, and the phrases that set them.
import { closest, distance } from "fastest-levenshtein";
import { attributeOf, changesIn } from "../attributes/readers";
import { valuesFrom } from "../attributes/table";
import { WIDGET_NAMES, WIDGETS, type WidgetName } from "../attributes/widgets";
import { typed } from "../authoring/files";
import type { Element } from "../authoring/markdown/tree";
import { asMistake, mistake } from "../authoring/problems";
import { type Engines, verifyWidget } from "../authoring/widgets";
import { plainOf } from "../engine/prose";
import { isWidget, type Lesson } from "./lesson";

const ANY_ELEMENTS = /^(id|class|style|lang|title|hidden|site|role|(data|aria)-.*)$/;

type Report = (error: unknown, line?: number) => void;

function kindOf({ tag }: Element): WidgetName | undefined {
  return WIDGET_NAMES.find((name) => tag === `guidance-${name}`);
}

export function settingsOf({ attributes }: Element): [string, string][] {
  return Object.entries(attributes).filter(([name]) => !ANY_ELEMENTS.test(name));
}

export class WidgetChecker {
  constructor(
    private readonly engines: Engines,
    private readonly exercises: ReadonlySet<string>,
  ) {}

  /** Each attribute by itself, and only if all are sound, together. */
  #faults(kind: WidgetName, settings: [string, string][]): unknown[] {
    const faults: unknown[] = [];
    const attempt = (step: () => unknown) => {
      try {
        step();
      } catch (error) {
        faults.push(error);
      }
    };
    for (const setting of settings) attempt(() => valuesFrom(WIDGETS[kind], [setting]));
    if (faults.length === 0) attempt(() => verifyWidget(kind, settings, this.engines));
    const name = new Map(settings).get("name") ?? "";
    if (kind === "exercise" && !this.exercises.has(name)) {
      const nearest = closest(name, [...this.exercises]);
      faults.push(mistake("", "unknownExercise", name, distance(name, nearest) <= 2 ? nearest : ""));
    }
    return faults;
  }

  widget(widget: Element, report: Report): void {
    const { tag, unclosed, children, lines } = widget;
    const kind = kindOf(widget);
    if (!kind) throw mistake("", "unknownWidget", tag, WIDGET_NAMES.map((name) => `guidance-${name}`).join(", "));
    const [curled] = Object.entries(widget.attributes).find(([, text]) => /^[“”‘’]/.test(text)) ?? [];
    if (curled) throw mistake(curled, "curlyQuotes");
    // It would hide all that follows it.
    if (unclosed && (children.some(isWidget) || plainOf(children).trim()))
      report(mistake("", "unclosed", `<${tag}>`, `</${tag}>`));
    for (const fault of this.#faults(kind, settingsOf(widget)))
      report(fault, lines?.[attributeOf(asMistake(fault).field.split(".")[0] ?? "")]);
  }

  /** False if the link is no phrase. Without JavaScript a phrase still leads to its figure. */
  phrase({ tag, attributes }: Element, { ids }: Lesson, report: Report): boolean {
    const [, id = "", query] = /^#([^?]*)(?:\?(.*))?$/s.exec(attributes.href ?? "") ?? [];
    const settings = attributes["data-set"] ?? query;
    if (tag !== "a" || settings === undefined) return false;
    Object.assign(attributes, { href: `#${id}`, role: "button", "data-set": settings });
    const figure = ids.get(typed(id));
    if (!figure || !isWidget(figure)) {
      const known = [...ids].flatMap(([each, owner]) => (isWidget(owner) && kindOf(owner) !== "exercise" ? each : []));
      report(mistake("", "unknownFigure", typed(id), known.join(", ")));
      return true;
    }
    const kind = kindOf(figure);
    if (!kind) return true;
    const table = Object.keys(WIDGETS[kind]).map(attributeOf);
    const changed = Object.entries({ ...Object.fromEntries(settingsOf(figure)), ...changesIn(settings) })
      .filter(([name, text]) => text !== null || !table.includes(name))
      .map(([name, text]): [string, string] => [name, text ?? ""]);
    // The figure's own faults are reported where it stands.
    const own = this.#faults(kind, settingsOf(figure)).map(String);
    for (const fault of this.#faults(kind, changed)) if (!own.includes(String(fault))) report(fault);
    return true;
  }
}
