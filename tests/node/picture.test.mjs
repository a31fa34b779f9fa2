import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/node.js";
import { internals, read } from "./support.mjs";

const { KINDS, usualRemedies } = await internals('export * from "./engine/models";');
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
  for (const [name, value] of Object.entries(usualRemedies("castle"))) {
    assert.ok(clipped({ ...burnt, [name]: value }) < 0.8 * plain, name);
    assert.ok(
      read("web/lessons/ko/cfg.md").includes(`${name}=${Array.isArray(value) ? value : JSON.stringify(value)}`),
    );
  }
  assert.ok(clipped({ ...burnt, threshold: 0.995 }) < 0.01);
});

test("APG's presets keep what guidance gains, without its price", () => {
  const saturation = (scene) => {
    const { pixels } = lab.picture({ negative: "fog", seed: 8, ...scene });
    const spreads = Array.from({ length: pixels.length / 4 }, (_, i) => pixels.subarray(4 * i, 4 * i + 3));
    return spreads.reduce((sum, rgb) => sum + Math.max(...rgb) - Math.min(...rgb), 0);
  };
  const remedied = { scale: 7, apg: KINDS.castle.remedies.apg };
  assert.ok(saturation(remedied) > 2 * saturation({ scale: 1 }));
  assert.ok(clipped({ negative: "fog", ...remedied }) < 0.05);

  const { apg } = KINDS.mixture.remedies;
  const [clear, foggy] = lab.sample({ scale: 3, apg, sampler: "course" }).shares;
  assert.ok(clear + foggy > 0.95);
  const { shares, outside } = lab.sample({ negative: "fog", scale: 3, apg, sampler: "course" });
  assert.ok(shares[0] > 0.85 && outside < 0.25, `${shares} ${outside}`);
});

/** The correlation of two pictures' colours, which for a flat one is NaN. */
function likeness(...pictures) {
  const [a, b] = pictures.map((pixels) => {
    const colours = Array.from(pixels).filter((_, i) => i % 4 < 3);
    const mean = colours.reduce((sum, value) => sum + value) / colours.length;
    return colours.map((value) => value - mean);
  });
  const dot = (x, y) => x.reduce((sum, value, i) => sum + value * y[i], 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

test("every sampler and rule works on pictures", () => {
  for (const method of ["euler", "heun", "dpmpp_2m", "euler_ancestral"]) {
    for (const rule of [{}, { perpNeg: 1, negative: "castle, fog" }, { prompt: "castle AND clear" }]) {
      const { clipped: share, pixels } = lab.picture({ sampler: { method }, scale: 1.2, seed: 4, ...rule });
      const castles = [0, 1, 2, 3, 4, 5].map((seed) => likeness(pixels, lab.picture({ scale: 1, seed }).pixels));
      assert.ok(share < 0.3 && Math.max(...castles) > 0.8, `${method} ${JSON.stringify(rule)}: ${share}, ${castles}`);
    }
  }
});
