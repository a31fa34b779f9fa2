import assert from "node:assert/strict";
import { test } from "node:test";
import { LabError, load } from "../../dist/node.js";
import { internals } from "./support.mjs";

const lab = await load();
const engine = await (await internals('export * from "./engine/sampler";')).loadSampler();
const before = lab.sample({ count: 32 });
const toyOf = (...clusters) => ({ toy: { clusters }, prompt: "" });

function assertRefused(call, field) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof LabError && error.message.includes(field), `${field}: ${error}`);
    assert.match(error.explain("ko"), /[가-힣]/);
    return true;
  });
}

test("every field refuses nonsense by name", () => {
  const fields =
    "toy prompt negative scale perpNeg interval apg rescale threshold sampler count seed starts model guidance";
  for (const field of fields.split(" ")) {
    for (const value of [
      Number.NaN,
      Number.POSITIVE_INFINITY,
      -1e99,
      1e99,
      null,
      "nonsense",
      [],
      [Number.NaN, 1],
      { typo: 1 },
      true,
    ]) {
      assertRefused(() => lab.sample({ [field]: value }), field);
      assertRefused(() => lab.picture({ [field]: value }), field);
    }
    assertRefused(() => lab.sample({ [`${field}x`]: 1 }), `${field}x`);
  }
  assert.deepEqual(lab.sample({ count: 32 }), before);
});

test("faults within a field name the place", () => {
  const cases = [
    [null, "scene"],
    [[], "scene"],
    [{ prompt: "castle, forest" }, "prompt"],
    [{ negative: "fog AND clear" }, "negative"],
    [{ prompt: "moat" }, "moat"],
    [toyOf({ mean: [0], std: 0 }), "toy.clusters.0.std"],
    [toyOf({ mean: [0], weight: -1 }), "toy.clusters.0.weight"],
    [toyOf({ mean: [0] }, { mean: [0, 0] }), "toy.clusters.1.mean"],
    [toyOf({ mean: [0], tags: ["a, b"] }), "toy.clusters.0.tags.0"],
    [toyOf({ std: 1 }), "toy.clusters.0.mean"],
    [{ sampler: { sigmas: [1, 2, 0] } }, "sampler.sigmas.1"],
    [{ sampler: { sigmas: [2, 0, 0] } }, "sampler.sigmas.2"],
    [{ sampler: { sigmaMax: 1, sigmaMin: 2 } }, "sampler.sigmaMin"],
    [{ sampler: { sigmas: [2, 1], steps: 3 } }, "sampler.steps"],
    [{ starts: [[0, 0], [0]] }, "starts.1"],
    [{ starts: [[0, 0]], count: 2 }, "count"],
    [{ interval: [2, 1] }, "interval"],
    [{ apg: {}, perpNeg: 1 }, "apg"],
    [{ rescale: 0.7 }, "rescale"],
    [{ threshold: 0.9 }, "threshold"],
    [{ guidance: 3 }, "guidance"],
  ];
  for (const [scene, field] of cases) assertRefused(() => lab.sample(scene), field);
});

test("each limit holds at its size and refuses one more", () => {
  const oneStep = { method: "euler", steps: 1 };
  const limits = [
    ["count", 2 ** 20, (count) => ({ count, sampler: oneStep })],
    ["starts", 2 ** 20, (count) => ({ starts: new Float32Array(2 * count), sampler: oneStep })],
    ["sampler.steps", 10_000, (steps) => ({ count: 1, sampler: { steps } })],
    ["toy.clusters", 64, (length) => ({ count: 1, ...toyOf(...Array.from({ length }, () => ({ mean: [0] }))) })],
    ["prompt", 1000, (length) => ({ count: 1, prompt: "fog".padEnd(length) })],
    ["prompt", 16, (parts) => ({ count: 1, prompt: Array(parts).fill("fog").join(" AND ") })],
  ];
  for (const [field, limit, scene] of limits) {
    assert.ok(lab.sample(scene(limit)).calls > 0);
    assertRefused(() => lab.sample(scene(limit + 1)), field);
  }
});

test("total work is limited, by the calls that a scene really makes", () => {
  const clusters = Array.from({ length: 64 }, () => ({ mean: [0], tags: ["a"] }));
  const heavy = { toy: { clusters }, count: 2 ** 20, scale: 3, sampler: { steps: 10_000 } };
  assertRefused(() => lab.sample({ ...heavy, prompt: Array(16).fill("a").join(" AND ") }), "count");
  const euler = (steps) => ({ ...heavy, prompt: "a", sampler: { method: "euler", steps } });
  assert.doesNotThrow(() => engine.validate(euler(745)));
  assert.throws(() => engine.validate(euler(746)), /100,126,425,088, past the limit of 100,000,000,000/);
  assert.doesNotThrow(() => engine.validate({ ...euler(1490), scale: 1 }));
});

test("check and train refuse misuse by name", async () => {
  assertRefused(() => lab.check("cfg-9", "1"), "part");
  for (const variant of [-1, 0.5, Number.NaN, 2 ** 32, "1"])
    assertRefused(() => lab.check("cfg-1", "1", { variant }), "variant");
  assertRefused(() => lab.check("cfg-1", "1", { lang: "fr" }), "lang");
  assertRefused(() => lab.check("cfg-1", "1", { varient: 1 }), "varient");
  await assert.rejects(lab.train({ dropout: 10 }), /dropout/);
  await assert.rejects(lab.train({ toy: "moat" }), /toy/);
  await assert.rejects(lab.distill({ teacher: {} }), /teacher/);
});
