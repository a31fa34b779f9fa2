import assert from "node:assert/strict";
import { load } from "../../dist/node.js";
import { castle, courseSigmas, euler } from "./baseline.mjs";
import { ms, race, report, toyOf } from "./measure.mjs";
import * as tensorflow from "./tensorflow.mjs";

const lab = await load();
const COURSE = { method: "euler", schedule: "exponential", steps: 50, sigmaMax: 50, sigmaMin: 0.15, toZero: false };
const scene = { prompt: "castle", negative: "fog", scale: 3 };
const startsOf = (count) => lab.sample({ count, sampler: { sigmas: [50, 49.999] } }).points;
let seed = 0;
const ours = (changes) => () => lab.sample({ ...scene, sampler: "course", seed: seed++, ...changes });

const starts = startsOf(8192);
const plain = () => euler({ ...scene, toy: castle }, courseSigmas, Float64Array.from(starts));
const tensors = () => tensorflow.euler({ ...scene, toy: castle }, courseSigmas, starts);
for (const peer of [plain, tensors]) assert.ok(Math.abs(peer()[7] - ours({ starts })().points[7]) < 1e-3);
const [own, baseline, tf] = race([ours(), plain, tensors], 25);
report("`lab.sample`, castle against fog, 8,192 points", `${ms(own)}; baseline ${ms(baseline)}`, baseline / own, [
  "≥",
  20,
  "×",
]);
report("the same beside TensorFlow.js", ms(tf), tf / own, ["≥", 20, "×"]);

for (const [clusters, count] of [
  [2, 8192],
  [3, 1000],
  [5, 1_000_000],
  [7, 8191],
  [16, 30_000],
  [64, 1000],
  [64, 30_000],
]) {
  const other = { toy: toyOf(clusters), prompt: "a", negative: "", scale: 3 };
  const points = startsOf(count);
  const rounds = count * clusters > 1e6 ? 1 : 9;
  const [fast, slow] = race(
    [ours({ ...other, count }), () => euler(other, courseSigmas, Float64Array.from(points))],
    rounds,
  );
  report(
    `${clusters} unequal clusters, ${count.toLocaleString("en")} points`,
    `${ms(fast)}; baseline ${ms(slow)}`,
    slow / fast,
    ["≥", 10, "×"],
  );
}

const OTHERS = {
  heun: { sampler: { ...COURSE, method: "heun" } },
  dpmpp_2m: { sampler: { ...COURSE, method: "dpmpp_2m" } },
  euler_ancestral: { sampler: { ...COURSE, method: "euler_ancestral" } },
  AND: { prompt: "castle AND clear" },
  interval: { interval: [0.3, 5] },
  APG: { apg: { eta: 0.5, norm: 0.5, momentum: -0.5 } },
  "Perp-Neg": { perpNeg: 1 },
};
for (const [name, changes] of Object.entries(OTHERS)) {
  const [usual, other] = race([ours(), ours(changes)], 25);
  const ratio = other / ours(changes)().calls / (usual / 100);
  report(`${name}, per call against Euler with CFG`, ms(other), ratio, ["≤", name === "Perp-Neg" ? 3 : 1.5, "×"]);
}

for (const [name, changes] of Object.entries({ "": {}, ", with thresholding": { threshold: 0.995 } })) {
  const [picture] = race([() => lab.picture({ ...scene, scale: 7, seed: seed++, ...changes })], 25);
  report(`\`lab.picture\`, 20 guided steps${name}`, "", picture, ["≤", 8, " ms"]);
}
