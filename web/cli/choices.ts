// What --lang and --lesson pick from a course, for the commands that write one edition of it.
import { foldedName } from "../engine/exercise";
import { LabError } from "../engine/fault";
import type { Lesson } from "../site/lesson";
import type { Outline } from "../site/outline";
import type { Options } from "./arguments";

/** In a course of one language, --lang is only for the messages. */
export function chosenLanguage({ course: { languages } }: Outline, { lang }: Options): string {
  if (lang === undefined || languages.length === 1) return languages[0];
  const [own, base] = [lang.toLowerCase(), (tag: string) => tag.toLowerCase().split("-")[0]];
  const found = languages.find((tag) => tag.toLowerCase() === own) ?? languages.find((tag) => base(tag) === base(own));
  if (!found) throw new LabError("lang", "option", JSON.stringify(lang), languages.join(", "));
  return found;
}

export function chosenLessons(outline: Outline, language: string, { lesson }: Options): Lesson[] {
  const all = outline.lessons(language);
  if (lesson === undefined) return all;
  const found = all.filter(({ name }) => foldedName(name) === foldedName(lesson).replace(/\.(md|html)$/, ""));
  if (found.length === 0)
    throw new LabError("lesson", "option", JSON.stringify(lesson), outline.course.lessons.join(", "));
  return found;
}
