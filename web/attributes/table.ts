// An attribute is declared once. Its property, control, validation, place in a link and messages all come from that.
import type * as v from "valibot";
import { LabError } from "../engine/fault";
import { checked } from "../engine/schema";
import type { Label } from "../text/en/labels";
import { attributeOf, type Reader } from "./readers";

/** A slider's own range, within the schema's limits. */
export interface Slider {
  range: readonly [low: number, high: number];
  step: number;
}

export interface Field<Value = unknown> {
  schema: v.GenericSchema<unknown, Value>;
  /** What readers call it. */
  label: Label;
  slider?: Slider;
}

export interface Attribute<Value = unknown> extends Field<Value> {
  read: Reader;
  /** How a property's value becomes text, if not as JSON or plainly. */
  write?: (value: unknown) => string;
  initial?: Value;
  /** A default that depends on another attribute, where it differs from `initial`. */
  initialBeside?: (read: (other: string) => unknown) => Value | undefined;
}

export type Table = Record<string, Attribute>;

/** An attribute without a default may be absent. */
export type Values<Own extends Table> = {
  [Name in keyof Own]:
    | v.InferOutput<Own[Name]["schema"]>
    | (Own[Name] extends { initial: unknown } ? never : undefined);
};

export function initialOf(table: Table, property: string, read: (other: string) => unknown): unknown {
  const { initial, initialBeside } = table[property] as Attribute;
  return initialBeside?.(read) ?? initial;
}

/** The value of an attribute's text. Throws a LabError that names the property. */
export function checkedValue(table: Table, property: string, text: string): unknown {
  const { read, schema } = table[property] as Attribute;
  try {
    return checked(schema, read(text), "");
  } catch (error) {
    const { field, code, got, want } = error as LabError;
    throw new LabError(field ? `${property}.${field}` : property, code, got, want);
  }
}

/** Every value, from text by either the attribute's name or the property's. An unknown name is refused. */
export function valuesFrom<Own extends Table>(table: Own, texts: Iterable<[string, string]>): Values<Own> {
  const properties = Object.keys(table);
  const values: Record<string, unknown> = {};
  for (const [name, text] of texts) {
    const property = properties.find((each) => attributeOf(each) === attributeOf(name));
    if (!property) throw new LabError(name, "unknownField", "", properties.join(", "));
    values[property] = checkedValue(table, property, text);
  }
  const read = (property: string): unknown => values[property] ?? initialOf(table, property, read);
  return Object.fromEntries(properties.map((property) => [property, read(property)])) as Values<Own>;
}
