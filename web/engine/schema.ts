// Valibot schemas whose failures become LabErrors. A message here is "code|what would do".
import * as v from "valibot";
import type { FaultCode } from "../text/en/faults";
import { LabError } from "./fault";

export function number(low: number, high: number): v.GenericSchema<number> {
  return v.custom((value) => typeof value === "number" && value >= low && value <= high, `number|${low} … ${high}`);
}

export function integer(low: number, high: number): v.GenericSchema<number> {
  const fits = (value: unknown) => Number.isInteger(value) && Number(value) >= low && Number(value) <= high;
  return v.custom(fits, `integer|${low} … ${high}`);
}

export function text(limit: number): v.GenericSchema<string> {
  return v.custom((value) => typeof value === "string" && value.length <= limit, `text|${limit}`);
}

export const boolean: v.GenericSchema<boolean> = v.custom((value) => typeof value === "boolean", "boolean");

export function option<const Name extends string>(names: readonly Name[]): v.GenericSchema<Name> {
  return v.custom((value) => names.includes(value as Name), `option|${names.join(", ")}`);
}

/** The length is checked first, so that a list past its limit is refused without being read. */
export function list<Item extends v.GenericSchema>(
  item: Item,
  least: number,
  most: number,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> {
  const fits = (value: unknown) => Array.isArray(value) && value.length >= least && value.length <= most;
  const size = least === most ? least : `${least} … ${most}`;
  return v.pipe(v.custom<v.InferInput<Item>[]>(fits, `list|${size}`), v.array(item));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> {
  const names = Object.keys(entries).join(", ");
  const strict = v.strictObject(entries, (issue) => (issue.expected === "never" ? `unknownField|${names}` : "missing"));
  return v.pipe(v.custom<v.InferInput<typeof strict>>(isRecord, "object"), strict);
}

function shown(value: unknown): string {
  if (Array.isArray(value)) return `[${value.length}]`;
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  return isRecord(value) || typeof value === "function" ? "{…}" : String(value);
}

/** The value as the schema reads it. `name` is the field to blame when the value as a whole is wrong. */
export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  name: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const { field, code, got, want } = faultOf(result.issues[0], name);
  throw new LabError(field, code as FaultCode, got, want);
}

export function faultOf(issue: v.BaseIssue<unknown>, name: string): Record<"field" | "code" | "got" | "want", string> {
  const [code = "", want = ""] = issue.message.split("|");
  return { field: v.getDotPath(issue) ?? name, code, got: shown(issue.input), want };
}
