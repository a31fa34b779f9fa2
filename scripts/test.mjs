// npm test: the C++, Node and browser tests, or those named as in `npm test -- node browser`.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildNative, buildTrainer } from "./cmake.mjs";
import { announce, npmProgram, root, run, stop } from "./shell.mjs";

/** Starts libFuzzer from the sample answers. @param {string[]} limits */
function fuzz(...limits) {
  const corpus = join(root, "build/corpus");
  mkdirSync(corpus, { recursive: true });
  const answers = ["answers.jsonl", "spellings.jsonl", "sentences.jsonl"].flatMap((file) =>
    readFileSync(join(root, "tests/data", file), "utf8")
      .trim()
      .split("\n"),
  );
  for (const [i, line] of answers.entries()) writeFileSync(join(corpus, `answer-${i}`), JSON.parse(line).answer);
  writeFileSync(join(corpus, "prompt"), "castle, 성 AND fog:-0.8");
  run("build/sanitized/fuzz_readers", [
    corpus,
    "-max_len=700",
    "-timeout=10",
    "-artifact_prefix=build/",
    "-verbosity=0",
    "-print_final_stats=1",
    ...limits,
  ]);
}

/** @type {Record<string, () => void | Promise<void>>} */
const SUITES = {
  cpp() {
    for (const kind of /** @type {const} */ (["native", "sanitized"])) {
      buildNative(kind);
      run(`build/${kind}/core_tests`, ["--gtest_brief=1"]);
    }
    fuzz("-seed=1", "-runs=20000");
  },
  async node() {
    await import("./build.mjs");
    run(process.execPath, ["--test", "--test-concurrency=2", "--test-reporter=spec", "tests/node/*.test.mjs"]);
  },
  async browser() {
    await import("./build.mjs");
    (await import("./browsers.mjs")).installChromium();
    run(npmProgram("playwright"), ["test"]);
  },
  /** A few steps of each network, whose output the page's own forward passes must then reproduce. */
  trainer() {
    buildTrainer();
    buildNative("native");
    const [checkpoints, weights, vectors] = ["build/trial", "build/trial/weights.bin", "build/trial/vectors.json"];
    const files = ["--checkpoints", checkpoints, "--weights", weights, "--vectors", vectors];
    run("build/trainer/trainer", ["--steps", "60", "--judge-steps", "60", ...files]);
    run("build/native/core_tests", ["--gtest_filter=WardrobeVectors.*"], {
      WARDROBE_WEIGHTS: weights,
      WARDROBE_VECTORS: vectors,
    });
  },
  fuzz() {
    buildNative("sanitized");
    fuzz("-max_total_time=300");
  },
};

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : ["cpp", "node", "browser"]) {
  announce(`Testing: ${name}`);
  await (SUITES[name] ?? stop(`There is no suite “${name}”; the suites are ${Object.keys(SUITES).join(", ")}.`))();
}
