import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/node.js";
import { ANSWER_FILES, cli, internals, read, readLines } from "./support.mjs";

const lab = await load();
const { catalog, loadExaminer } = await internals(
  'export * from "./engine/catalog"; export * from "./engine/checker";',
);
const examiner = await loadExaminer();

for (const file of ANSWER_FILES) {
  test(`every model-labelled answer of ${file}`, () => {
    const fits = (got, label) => (label.startsWith("not ") ? got !== label.slice(4) : got === label);
    const missed = readLines(file).filter(
      ({ part, answer, verdict }) => !fits(lab.check(part, answer).verdict, verdict),
    );
    assert.deepEqual(missed, []);
  });
}

/** A slip as a student would type it. */
function slipAnswer(variant, part, index) {
  const { values } = part.slips[index];
  const numbers = () => values.map((value) => variant.marker.evaluate(value));
  const answers = [
    () => (numbers().reduce((a, b) => a + b) / values.length).toFixed(9),
    () => values[0],
    () =>
      part.symbols
        .map(({ name }, i) => [name, numbers()[i]])
        .sort((a, b) => b[1] - a[1])
        .map(([name]) => name)
        .join(" "),
    () => String(index + 1),
  ];
  return answers[part.type]();
}

for (const exercise of catalog()) {
  test(`200 variants of ${exercise.name} accept their keys and name their slips`, () => {
    for (let number = 0; number < 200; number++) {
      const variant = examiner.variant(exercise, number);
      for (const part of exercise.parts) {
        const check = (answer, lang) => lab.check(part.id, answer, { variant: number, lang });
        for (const lang of ["ko", "en"])
          assert.equal(check(variant.key(part, lang), lang).verdict, "correct", `${part.id} ${number}`);
        for (const [index, { feedback }] of part.slips.entries()) {
          if (!feedback.en) continue;
          const { verdict, slip } = check(slipAnswer(variant, part, index), "en");
          assert.ok(verdict === "incorrect" && slip <= index, `${part.id} variant ${number} slip ${index}: ${verdict}`);
        }
      }
      const prose = [exercise.intro, exercise.solution, ...exercise.parts.map(({ question }) => question)];
      for (const each of prose)
        assert.doesNotMatch(variant.text(each, "en") + variant.text(each, "ko"), /NaN|[{}]|\.\d{5}/);
    }
  });
}

test("variants keep their keys, since stored progress and sheets name them by number", () => {
  for (const [id, keys] of Object.entries(JSON.parse(read("tests/data/variants.json")))) {
    for (const [variant, key] of Object.entries(keys))
      assert.equal(lab.check(id, key, { variant: +variant }).verdict, "correct", `${id} ${variant}`);
  }
});

test("margins run from the course's figure to the converged one, ends included", () => {
  const spans = {
    "neg-12a-clear": ["45.76%", "48.57%", "45.7%", "48.6%"],
    "neg-12c-clear": ["99.45%", "100%", "99.4%", "100.1%"],
    "neg-12c-mean": ["6.489", "7.039", "6.48", "7.05"],
  };
  for (const [part, answers] of Object.entries(spans)) {
    assert.deepEqual(
      answers.map((answer) => lab.check(part, answer).verdict),
      ["correct", "correct", "incorrect", "incorrect"],
    );
  }
});

test("messages say what happened, in the reader's language", () => {
  const message = (part, answer, lang = "en") => lab.check(part, answer, { lang }).message;
  assert.match(message("neg-11a-std", "0.09"), /variance/);
  assert.doesNotMatch(message("neg-11a-std", "0.09"), /0\.3/);
  assert.match(message("neg-11a-std", "0.09", "ko"), /분산/);
  assert.match(message("cfg-1", "0.4-1.5"), /finish the calculation/);
  assert.match(
    message("cfg-2", "n+(p-n) = p-n = p"),
    /Step 1 .*negative \+ \(positive − negative\) = positive − negative/,
  );
  assert.match(message("cfg-1", "-1.1 bananas"), /bananas/);
  assert.match(message("cfg-3-why", "2"), /calls the denoiser twice/);
  assert.equal(lab.check("cfg-3-why", "it makes two calls, I think").verdict, "invalid");
  assert.equal(lab.check("neg-12a-clear", "0.467").reading, "46.7%");
});

test("huge and broken answers are invalid", () => {
  for (const answer of ["1".repeat(1e7), "(".repeat(400), "\ud800", "\0", null, Number.NaN]) {
    assert.equal(lab.check("cfg-1", answer).verdict, "invalid");
  }
});

test("the command takes answers as typed and exits by verdict", () => {
  const cases = [
    [["cfg-1", "-1.1"], 0],
    [["cfg-1", "-11/10", "--lang", "en"], 0],
    [["--variant", "0", "cfg-2", "-n+p+n=p"], 0],
    [["neg-10a", "B", "C", "A"], 0],
    [["cfg-1", "1.9"], 1],
    [["cfg-1", ""], 2],
    [["cfg-1"], 3],
    [["cfg-9", "1"], 3],
    [["cfg-1", "1", "--variant", "-1"], 3],
    [["cfg-1", "1", "--jsno"], 3],
  ];
  for (const [args, status] of cases) assert.equal(cli(["check", ...args]).status, status, args.join(" "));
  assert.equal(JSON.parse(cli(["check", "cfg-1", "-1.1", "--json"]).stdout).verdict, "correct");
});
