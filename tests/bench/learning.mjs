import { load } from "../../dist/node.js";
import { castle, courseSigmas, euler } from "./baseline.mjs";
import { ms, race, report, toyOf } from "./measure.mjs";
import { trainingStep } from "./tensorflow.mjs";

const lab = await load();

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const step = (await timed(() => lab.train())) / 4000;
const [silu, relu] = race([trainingStep("silu"), trainingStep("relu")], 200);
report(
  "a training step, data included, beside TensorFlow.js",
  `${ms(step)}; ${ms(silu)}, or ${ms(relu)} with ReLU`,
  silu / step,
  ["≥", 6, "×"],
);
report(
  "`lab.train`; on 64 clusters; `lab.distill`",
  [4000 * step, await timed(() => lab.train({ toy: toyOf(64) })), await timed(() => lab.distill())].map(ms).join("; "),
);

const model = await lab.train();
const starts = lab.sample({ count: 8192, sampler: { sigmas: [50, 49.999] } }).points;
const [guided, baseline] = race([
  () => lab.sample({ model, scale: 3, count: 1024 }),
  () => euler({ toy: castle, prompt: "castle", negative: "fog", scale: 3 }, courseSigmas, Float64Array.from(starts)),
]);
report("1,024 guided points through a trained network, in runs of the baseline", ms(guided), guided / baseline, [
  "≤",
  1.3,
  "",
]);
