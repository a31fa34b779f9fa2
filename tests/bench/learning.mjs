import { load } from "../../dist/node.js";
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
