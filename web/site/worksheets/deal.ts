// Gives each student a variant.
import type { Examiner } from "../../engine/checker";
import type { Exercise } from "../../engine/exercise";
import { LabError } from "../../engine/fault";
import type { Job } from "../../engine/job";
import type { Enrolled } from "../../grading/roster";
import { hashOf } from "../../progress/lms/state";
import { type Filling, Form } from "./form";

/** Short enough to copy from paper. */
const HIGHEST = 99_999;
/** How many variants are tried for numbers that nobody has yet, and for any that can be answered. */
const TRIES = { fresh: 30, any: 300 };

export interface Sheet {
  student: Enrolled;
  variant: number;
  /** For each form. */
  fillings: Filling[];
}

export interface Deal {
  forms: Form[];
  sheets: Sheet[];
  /** How many sheets show just what an earlier one does, because the exercises have too few sets of numbers. */
  repeats: number;
}

/** A variant follows from the student's id, so that a late name on the roster leaves the printed sheets right. */
export function* deal(roster: Enrolled[], exercises: Exercise[], examiner: Examiner, language: string): Job<Deal> {
  const forms = exercises.map((exercise) => new Form(exercise, language));
  const known = forms.map(() => new Map<number, Filling & { index: number }>());
  const fillingOf = (form: Form, i: number, number: number) => {
    const variant = examiner.variant(form.exercise, number);
    const [own, { numbers }] = [known[i] as (typeof known)[number], variant];
    const filling = own.has(numbers) ? undefined : form.filling(variant);
    if (filling) own.set(numbers, { ...filling, index: own.size });
    return own.get(numbers);
  };
  const taken = new Set(roster.map(({ variant }) => variant));
  const looks = new Set<string>();
  const sheets: Sheet[] = [];
  let isExhausted = false;
  for (const student of roster) {
    yield sheets.length / roster.length;
    let variant = student.variant ?? 1 + (hashOf(student.id || student.name) % HIGHEST);
    for (let tries = 1; ; tries++) {
      while (student.variant === undefined && taken.has(variant)) variant = (variant % HIGHEST) + 1;
      const fillings = forms.map((form, i) => fillingOf(form, i, variant));
      const lacking = exercises[fillings.indexOf(undefined)];
      if (lacking && (student.variant !== undefined || tries > TRIES.any))
        throw new LabError("variant", "noVariant", String(variant), lacking.name);
      const look = fillings.map((filling) => filling?.index).join();
      isExhausted ||= tries > TRIES.fresh;
      if (!lacking && (!looks.has(look) || isExhausted || student.variant !== undefined)) {
        sheets.push({ student, variant, fillings: fillings as Filling[] });
        looks.add(look);
        taken.add(variant);
        break;
      }
      variant = (variant % HIGHEST) + 1;
    }
  }
  return { forms, sheets, repeats: sheets.length - looks.size };
}
