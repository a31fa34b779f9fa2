import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/node.js";

const lab = await load();
const SEEDS = Array.from({ length: 24 }, (_, i) => 100 + i);
const clipped = (scene) => SEEDS.reduce((sum, seed) => sum + lab.picture({ ...scene, seed }).clipped, 0) / SEEDS.length;

test("a picture is opaque RGBA, repeats with its seed, and counts its calls", () => {
  const picture = lab.picture({ scale: 3, seed: 1 });
  assert.deepEqual(Object.keys(picture).sort(), ["calls", "clipped", "height", "pixels", "width"]);
  assert.equal(picture.pixels.length, 4 * picture.width * picture.height);
  assert.ok(picture.pixels.every((byte, i) => i % 4 < 3 || byte === 255));
  assert.equal(picture.calls, 40);
  assert.deepEqual(lab.picture({ scale: 3, seed: 1 }), picture);
  assert.notDeepEqual(lab.picture({ scale: 3, seed: 2 }), picture);
});

test("pictures burn as the scale rises", () => {
  assert.ok(clipped({ scale: 1 }) < 0.015);
  assert.ok(clipped({ scale: 15 }) > 0.05);
});

test("every remedy cools a picture burnt against fog", () => {
  const burnt = { negative: "fog", scale: 7 };
  const plain = clipped(burnt);
  assert.ok(plain > 0.3);
  for (const remedy of [{ rescale: 0.7 }, { interval: [1, 20] }, { apg: { eta: 0, norm: 15, momentum: -0.5 } }]) {
    assert.ok(clipped({ ...burnt, ...remedy }) < 0.8 * plain, JSON.stringify(remedy));
  }
  assert.ok(clipped({ ...burnt, threshold: 0.995 }) < 0.01);
});

test("every sampler and rule works on pictures", () => {
  for (const method of ["euler", "heun", "dpmpp_2m", "euler_ancestral"]) {
    for (const rule of [{}, { perpNeg: 1, negative: "castle, fog" }, { prompt: "castle AND clear" }]) {
      const { clipped: share } = lab.picture({ sampler: { method }, scale: 1.2, seed: 4, ...rule });
      assert.ok(share < 0.3, `${method} ${JSON.stringify(rule)}: ${share}`);
    }
  }
});
