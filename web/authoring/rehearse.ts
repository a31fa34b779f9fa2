// Works out the keys of an exercise's first variants, which may mean much sampling.
import type { Examiner } from "../engine/checker";
import type { Exercise } from "../engine/exercise";
import { short } from "../text/numbers";
import { VARIANTS_TRIED } from "./fields";
import { mistake, within } from "./problems";
import { verifyKey, verifyMargin } from "./verify";

/** It also stores variant 0's figures in the exercise, so that no reader waits for them. */
export function rehearse(exercise: Exercise, examiner: Examiner, onVariant?: () => void): void {
  for (let number = 0; number < VARIANTS_TRIED; number++) {
    onVariant?.();
    const variant = examiner.variant(exercise, number);
    if (!variant.isDrawn)
      throw mistake(exercise.requirements.length > 0 ? "require" : "parameters", "undrawn", String(number));
    for (const [index, part] of exercise.parts.entries()) {
      const { simulation } = part;
      // Only a goal can be missed, so other keys are known to exist once their scenes have been found valid.
      if (!simulation || (number > 0 && !part.least)) continue;
      within(`parts.${index}`, () => {
        const figures = variant.simulate(part);
        const goal = () => short(variant.marker.evaluate(simulation.reach ?? ""));
        if (Number.isNaN(figures[0])) throw mistake("reach", "unreachable", goal(), String(number));
        if (part.share && !(figures[0] >= 0 && figures[0] <= 1)) throw mistake("measure", "share", short(figures[0]));
        // The data box is ±1, however near 0 a figure falls.
        if (number === 0) verifyMargin(part, [1, ...figures.map(Math.abs)]);
        verifyKey(variant, part);
        if (number === 0) simulation.original = figures;
      });
    }
  }
}
