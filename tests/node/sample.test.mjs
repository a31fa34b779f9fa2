import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { load } from "../../dist/node.js";
import { courseSigmas, euler } from "../bench/baseline.mjs";
import { largestGap, randomToy, read, seeded } from "./support.mjs";

const lab = await load();
const fog = { prompt: "castle", negative: "fog" };

// Scene, measure, the printed figure and the converged one.
const FIGURES = [
  [{ scale: 3 }, "shares.0", 50, 50],
  [{ scale: 3 }, "shares.1", 50, 50],
  [{ ...fog, scale: 3 }, "shares.0", 93, 93.06],
  [{ ...fog, scale: 3 }, "shares.1", 7, 6.94],
  [{ ...fog, scale: 3 }, "mean.1", 1.814, 1.88],
  [{ ...fog, scale: 3 }, "outside", 90.4, 91.87],
  [{ prompt: "castle AND clear" }, "shares.0", 87.5, 90.53],
  ...[fog, {}].flatMap((scene) =>
    [46.7, 46.8, 3.3, 3.2].map((printed, k) => [scene, `shares.${k}`, printed, k < 2 ? 47.57 : 2.43]),
  ),
  [{ negative: "castle", scale: 8 }, "shares.0", 46.7, 47.57],
  [{ ...fog, scale: 8 }, "shares.0", 99.9, 99.96],
  [{ ...fog, scale: 8 }, "mean.1", 6.682, 6.839],
  [{ ...fog, scale: 8 }, "outside", 100, 100],
];

test("every figure of the course's table, at several seeds", () => {
  for (const [scene, measure, printed, converged] of FIGURES) {
    const [name, index] = measure.split(".");
    const [factor, loose, tight] = name === "mean" ? [1, 0.025, 0.01] : [100, 0.4, 0.15];
    for (const seed of [0, 1, 2]) {
      for (const [sampler, expected, margin] of [
        ["course", printed, loose],
        ["converged", converged, tight],
      ]) {
        const figure = lab.sample({ ...scene, sampler, seed })[name];
        const value = factor * (index ? figure[index] : figure);
        assert.ok(Math.abs(value - expected) <= margin, `${JSON.stringify(scene)} ${sampler} ${measure}: ${value}`);
      }
    }
  }
});

test("the deterministic reference paths", () => {
  const { toy, sigmas, starts, cases } = JSON.parse(read("tests/data/paths.json"));
  const deterministic = cases.filter(({ method }) => method !== "euler_ancestral");
  assert.equal(deterministic.length, 21);
  for (const { method, scene, final } of deterministic) {
    const { points } = lab.sample({ toy, starts, sampler: { method, sigmas }, ...scene });
    assert.ok(largestGap(points, final.flat()) < 1e-3, `${method} ${JSON.stringify(scene)}`);
  }
});

test("random toys follow the float64 baseline", () => {
  const random = seeded(1);
  for (const count of [2, 3, 4, 5, 9, 64]) {
    const scene = { toy: randomToy(random, count), prompt: "a", negative: count % 2 ? "" : "d", scale: 2 * random() };
    const starts = Float64Array.from({ length: 202 }, () => 100 * (random() - 0.5));
    const { points } = lab.sample({ ...scene, starts, sampler: "course" });
    assert.ok(largestGap(points, euler(scene, courseSigmas, starts)) < 2e-3, `${count} clusters`);
  }
});

test("Perp-Neg restores the pull that an overlapping negative cancels", () => {
  const castles = (scene) => {
    const { shares } = lab.sample({ negative: "castle, fog", scale: 8, sampler: "course", ...scene });
    return shares[0] + shares[1];
  };
  assert.ok(Math.abs(castles({}) - 0.935) < 0.002);
  assert.equal(castles({ perpNeg: 1 }), 1);
});

test("a scene gives the same points, bit for bit, on every machine", () => {
  const { points } = lab.sample({ ...fog, scale: 3, sampler: "course", seed: 5, count: 1000 });
  assert.equal(createHash("sha256").update(points).digest("hex").slice(0, 12), "5bf7ecefec10");
});

test("Korean, full-width and decomposed prompts select the same clusters", () => {
  const expected = lab.sample({ prompt: "castle, clear", negative: "fog", scale: 2, count: 16 });
  for (const prompt of ["성, 맑음", "성，맑음".normalize("NFD"), " ＣＡＳＴＬＥ ,\u200bClear,"]) {
    assert.deepEqual(lab.sample({ prompt, negative: "안개", scale: 2, count: 16 }), expected);
  }
});

test("extreme scenes give no NaN", () => {
  const random = seeded(2);
  const pick = (...options) => options[Math.floor(random() * options.length)];
  for (let trial = 0; trial < 400; trial++) {
    const dimension = pick(1, 2);
    const cluster = (tag) => ({
      mean: Array.from({ length: dimension }, () => pick(0, 0.5, -1e4, 1e4)),
      std: pick(1e-6, 0.3, 1e4),
      weight: pick(1e-12, 1, 1e12),
      tags: [tag],
    });
    const scene = {
      toy: { clusters: ["a", "b", pick("a", "b"), "c"].map(cluster) },
      prompt: pick("a", "", "a:-100 AND b:100"),
      negative: pick("", "b"),
      scale: pick(-1000, 0, 1, 30, 1000),
      ...pick({}, { perpNeg: pick(1, 1000) }, { apg: { eta: -10, norm: pick(0, 1), momentum: 1 } }),
      sampler: {
        method: pick("euler", "heun", "dpmpp_2m", "euler_ancestral"),
        steps: pick(1, 2, 30),
        sigmaMax: pick(1, 1e5),
        sigmaMin: 1e-6,
      },
      count: 9,
    };
    const { points, shares, mean, std, outside, diverged } = lab.sample(scene);
    assert.ok([...points, ...shares, ...mean, ...std, outside, diverged].every(Number.isFinite), JSON.stringify(scene));
    assert.ok(points.every((value) => Math.abs(value) <= 1e6));
  }
});
