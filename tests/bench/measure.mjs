export function median(values) {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

/** The median milliseconds of each function. They take turns, so that a busy moment falls on all alike. */
export function race(functions, rounds = 15) {
  const times = functions.map(() => []);
  for (let round = -2; round < rounds; round++) {
    for (const [i, work] of functions.entries()) {
      const start = performance.now();
      work();
      if (round >= 0) times[i].push(performance.now() - start);
    }
  }
  return times.map(median);
}

export const ms = (value) => `${Number(value.toPrecision(3))} ms`;

/** Prints one row of the table. A target is ["≥" or "≤", its number, its unit]. */
export function report(what, measured, value, [sign, bound, unit] = []) {
  const met = sign === "≥" ? value >= bound : value <= bound;
  const verdict = sign
    ? `${Number(value.toPrecision(3))}${unit} | ${sign} ${bound}${unit}${met ? "" : ", missed"}`
    : " | ";
  console.log(`| ${what} | ${measured} | ${verdict} |`);
}

/** A seeded toy with unequal widths and weights, none of which the engine was tuned on. */
export function toyOf(count) {
  const cluster = (_, k) => ({
    mean: [Math.sin(2.4 * k + 1), Math.cos(1.7 * k)],
    std: 0.1 + 0.07 * (k % 5),
    weight: 1 + (k % 3),
    tags: [k % 2 ? "b" : "a"],
  });
  return { clusters: Array.from({ length: count }, cluster) };
}
