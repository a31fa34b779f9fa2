import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { load } from "../../dist/node.js";
import { castle, courseSigmas, euler } from "./baseline.mjs";
import { median, ms, race, report } from "./measure.mjs";
import * as onnx from "./onnx.mjs";
import * as tensorflow from "./tensorflow.mjs";
import { storedCase } from "./wardrobe-network.mjs";

const lab = await load();
const model = await lab.pretrained("wardrobe");
const stored = storedCase();

// Ours is timed through the public API, sampler and all. Each peer gets the batch size that suits it best.
const CALLS = 24;
const rivals = [{ name: "ours", run: () => lab.picture({ model, sampler: { steps: CALLS } }), times: [] }];
for (const [name, peer] of Object.entries({ "ONNX Runtime Web": onnx, "TensorFlow.js": tensorflow })) {
  for (const batch of [1, 4, 24]) {
    const call = await peer.denoiser(stored, batch);
    const output = (await call())();
    assert.ok(
      stored.output.every((value, i) => Math.abs(value - output[i]) < 0.01),
      `${name} computes something else`,
    );
    const run = async () => {
      for (let done = 0; done < CALLS; done += batch) await call();
    };
    rivals.push({ name, batch, run, times: [] });
  }
}
for (let round = -5; round < 25; round++) {
  for (const { run, times } of rivals) {
    const start = performance.now();
    await run();
    if (round >= 0) times.push((performance.now() - start) / CALLS);
  }
}
const [own, ...peers] = rivals.map((rival) => ({ ...rival, time: median(rival.times) }));
for (const [name, target] of Object.entries({ "ONNX Runtime Web": 3, "TensorFlow.js": 2 })) {
  const [{ time, batch }] = peers.filter((peer) => peer.name === name).sort((a, b) => a.time - b.time);
  report(`a wardrobe call beside ${name}`, `${ms(own.time)}; ${ms(time)} at batch ${batch}`, time / own.time, [
    "≥",
    target,
    "×",
  ]);
}

const starts = lab.sample({ sampler: { sigmas: [50, 49.999] } }).points;
const plain = () =>
  euler({ prompt: "castle", negative: "fog", scale: 3, toy: castle }, courseSigmas, Float64Array.from(starts));
let seed = 0;
const gallery = (count) => () => lab.gallery({ model, prompt: "red, dress", scale: 3, count, seed: seed++ });
const [twelve, baseline] = race([gallery(12), plain]);
report("`lab.gallery`, twelve guided pictures, in runs of the baseline", ms(twelve), twelve / baseline, ["≤", 8, ""]);
report(
  "the same for each of 1 and of 200 pictures",
  race([gallery(1), gallery(200)], 1)
    .map((time, i) => ms(time / [1, 200][i]))
    .join("; "),
);
const size = gzipSync(readFileSync("dist/guidance-wardrobe.js")).length / 1000;
report("the wardrobe's weights, judge and module, gzipped", "", size, ["≤", 320, " KB"]);
