// Works out the keys of an exercise's first variants, which may mean much sampling.
import type { Examiner } from "../engine/checker";
import type { Exercise } from "../engine/exercise";
import { LabError } from "../engine/fault";
import { short } from "../text/numbers";
import { VARIANTS_TRIED, within } from "./blame";
import { verifyKey, verifyMargin } from "./verify";

/** It also stores variant 0's figures in the exercise, so that no reader waits for them. */
export function rehearse(exercise: Exercise, examiner: Examiner, onVariant?: (number: number) => void): void {
  for (let number = 0; number < VARIANTS_TRIED; number++) {
    onVariant?.(number);
    const variant = examiner.variant(exercise, number);
    if (!variant.isDrawn)
      throw new LabError(exercise.requirements.length > 0 ? "require" : "parameters", "undrawn", String(number));
    for (const [index, part] of exercise.parts.entries()) {
      const { simulation } = part;
      if (!simulation) continue;
      within(`parts.${index}`, () => {
        const figures = variant.simulate(part);
        const goal = () => short(variant.marker.evaluate(simulation.reach ?? ""));
        if (Number.isNaN(figures[0])) throw new LabError("reach", "unreachable", goal(), String(number));
        if (part.share && !(figures[0] >= 0 && figures[0] <= 1))
          throw new LabError("measure", "share", short(figures[0]));
        // The data box is ±1, however near 0 a figure falls.
        if (number === 0) verifyMargin(part, [1, ...figures.map(Math.abs)]);
        verifyKey(variant, part);
        if (number === 0) simulation.original = figures;
      });
    }
  }
}
