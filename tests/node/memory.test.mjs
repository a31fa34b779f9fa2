import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/node.js";
import { watchMemory } from "../browser/server.mjs";

watchMemory();
const lab = await load();
const model = await lab.pretrained("wardrobe");

function work(rounds) {
  for (let i = 0; i < rounds; i++) {
    lab.sample({ negative: "fog", scale: i / 1000, count: 256, sampler: "course", ...(i % 2 && { perpNeg: 1 }) });
    lab.check("neg-11b", `0.5 + 2 × ${i} = 0.7`, { variant: i });
    assert.throws(() => lab.sample({ prompt: `moat ${i}` }));
    if (i % 100 === 0) lab.picture({ scale: 7, seed: i, threshold: 0.99 });
    if (i % 20 === 0) lab.gallery({ model, scale: 2, seed: i, count: 2, sampler: { steps: 1 } });
  }
  return wasmMemory();
}

test("Wasm memory is flat over 10,000 samples, checks and refusals", () => {
  const warm = work(100);
  assert.deepEqual(work(10_000), warm);
  assert.ok(warm.length === 3 && warm.every((bytes) => bytes < 10 * 2 ** 20));
});
