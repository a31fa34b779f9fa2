import { faultsIn } from "text:faults";
import type { FaultCode } from "../text/en/faults";
import type { Language } from "../text/language";

/** A refused request. Its message is English and starts with the field; `explain` gives either language. */
export class LabError extends Error {
  override readonly name = "LabError";

  constructor(
    readonly field: string,
    readonly code: FaultCode,
    readonly got = "",
    readonly want = "",
  ) {
    super(`${field}: ${faultsIn("en")[code](got, want)}`);
  }

  explain(language: Language): string {
    return `${this.field}: ${faultsIn(language)[this.code](this.got, this.want)}`;
  }
}

export function explain(error: unknown, language: Language): string {
  if (error instanceof LabError) return error.explain(language);
  return error instanceof Error ? error.message : String(error);
}
