import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/node.js";
import { largestGap, randomToy, seeded } from "./support.mjs";

const lab = await load();
const sample = (scene) => lab.sample({ sampler: "course", count: 2048, ...scene });

function assertClose(model, { scale, ...scene }, points) {
  const exact = sample({ ...scene, toy: model.toy, scale });
  const learned = sample({ ...scene, model, ...(model.kind === "distilled" ? { guidance: scale } : { scale }) });
  const gap = 100 * largestGap(exact.shares, learned.shares);
  assert.ok(gap <= points, `${model.kind} at ${scale} ${JSON.stringify(scene)}: ${gap} points`);
}

for (const seed of [0, 1, 2, 3, 4]) {
  test(`the castle toy is learned and distilled from seed ${seed}`, async () => {
    const [model, student] = [await lab.train({ seed }), await lab.distill({ seed })];
    for (const scale of [1, 3]) assertClose(model, { scale }, 2);
    for (const scale of [2, 5, 8]) assertClose(student, { scale }, 2);
  });

  test(`a toy of ${4 + seed} clusters is learned and distilled`, async () => {
    const toy = randomToy(seeded(seed), 4 + seed);
    const [model, student] = [await lab.train({ toy, seed }), await lab.distill({ toy, seed })];
    for (const prompt of ["a", "c"]) {
      assertClose(model, { prompt, scale: 3 }, 8);
      assertClose(student, { prompt, scale: 3 }, 3);
    }
  });
}

test("with no dropout only scale 1 works", async () => {
  const model = await lab.train({ dropout: 0 });
  assertClose(model, { scale: 1 }, 2);
  const [exact, astray] = [sample({ scale: 3 }), sample({ scale: 3, model })];
  assert.ok(largestGap([...exact.mean, ...exact.std], [...astray.mean, ...astray.std]) > 0.3);
});

test("with every prompt dropped the prompt is ignored", async () => {
  const model = await lab.train({ dropout: 1 });
  assert.deepEqual(sample({ model }).points, sample({ model, prompt: "fog" }).points);
  assert.ok(largestGap(sample({ model, scale: 3 }).shares, [0.25, 0.25, 0.25, 0.25]) < 0.02);
});

test("a student of a trained teacher takes one call, ignores a negative, and overshoots under cfg", async () => {
  const teacher = await lab.train();
  const model = await lab.distill({ teacher });
  const alone = sample({ model, guidance: 3 });
  assert.ok(largestGap(alone.mean, sample({ model: teacher, scale: 3 }).mean) < 0.03);
  assert.equal(alone.calls, 50);
  assert.deepEqual(sample({ model, guidance: 3, negative: "fog" }), alone);
  const stacked = sample({ model, guidance: 3, scale: 3 });
  assert.equal(stacked.calls, 100);
  assert.ok(stacked.mean[0] > alone.mean[0] + 0.3);
  assert.throws(() => sample({ model, guidance: 9 }), /guidance/);
  assert.throws(() => sample({ model, prompt: "moat" }), /moat/);
  assert.throws(() => sample({ model, toy: randomToy(seeded(1), 4), prompt: "" }), /toy/);
  await assert.rejects(lab.distill({ teacher: model }), /teacher/);
});

test("training repeats with its seed, reports progress and can be aborted", async () => {
  const steps = [];
  const model = await lab.train({ steps: 200, onProgress: ({ step }) => steps.push(step) });
  assert.equal(steps.at(-1), 200);
  assert.deepEqual(await lab.train({ steps: 200 }), model);
  const abort = new AbortController();
  const pauseForEver = () => new Promise(() => abort.abort());
  await assert.rejects(lab.train({ signal: abort.signal, onProgress: pauseForEver }), { name: "AbortError" });
});
