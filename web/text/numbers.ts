/** With a true minus sign, and never "−0.00". */
export function fixed(value: number, digits: number): string {
  if (Math.abs(value) >= 1e5) return short(value);
  const text = Math.abs(value).toFixed(digits);
  return value < 0 && Number(text) !== 0 ? `−${text}` : text;
}

/** Without trailing zeros or floating-point dust. */
export function short(value: number, significant = 6): string {
  const plain = String(value);
  return (plain.length <= significant ? plain : String(Number(value.toPrecision(significant)))).replace("-", "−");
}

/** Bracketed when negative, to stand after an operator. */
export function operand(value: number): string {
  return value < 0 ? `(${short(value)})` : short(value);
}

export function percent(fraction: number, digits = 1): string {
  return `${fixed(fraction * 100, digits)}%`;
}

/** Without floating-point dust, however small the value is. */
export function significant(value: number): number {
  return Number(value.toPrecision(14)) + 0;
}

/** Without floating-point dust, so that 0.1 + 0.2 − 0.3 is 0 and equal scores tie. */
export function tidy(value: number): number {
  return Number(value.toFixed(10)) + 0;
}
