// Properties of the answer reader, over every exercise and seeded variants.
import assert from "node:assert/strict";
import { test } from "node:test";
import Papa from "papaparse";
import { load } from "../../dist/node.js";
import { ANSWER_FILES, cli, folderWith, internals, readLines, seeded } from "./support.mjs";

const lab = await load();
const { catalog, loadExaminer } = await internals(
  'export * from "./engine/catalog"; export * from "./engine/checker";',
);
const examiner = await loadExaminer();
const verdictOn = (part, answer, variant = 0) => lab.check(part, answer, { variant }).verdict;

function* cases(variants) {
  for (const exercise of catalog()) {
    for (let number = 0; number < variants; number++) {
      for (const lang of ["ko", "en"]) yield { exercise, number, lang, variant: examiner.variant(exercise, number) };
    }
  }
}

test("every equation in a hint or solution passes as working", () => {
  const equation = /[−([]*\b[\dnpw][-+−×÷/()[\],.\d npw]*(= [-+−×÷/()[\],.\d npw]*[\dnpw)](?![a-z]))+/g;
  let count = 0;
  for (const { exercise, number, lang, variant } of cases(12)) {
    const prose = [...exercise.hints, exercise.solution].map((each) => variant.text(each, lang)).join("\n");
    const parts = exercise.parts.filter(({ type }) => type < 2);
    // Those with one operator are settings, such as "w = 3".
    for (const line of (prose.match(equation) ?? []).filter((each) => /[+−×÷] .*=/.test(each))) {
      const working = line.replace(/^[^=]*\. /, "").replace(/(, [npw]|\. ).*/, "");
      const verdicts = parts.map((part) => verdictOn(part.id, `${working} → ${variant.key(part, lang)}`, number));
      assert.ok(verdicts.includes("correct"), `${exercise.name} ${number}: ${working}`);
      count++;
    }
  }
  assert.ok(count > 200, String(count));
});

test("the formulas that hints give in words and letters are accepted", () => {
  const lines = {
    "cfg-1": ["unconditional + s × (conditional − unconditional)", "조건 없음 + s × (조건 있음 − 조건 없음)"],
    "cfg-2": ["negative + s × (positive − negative)", "n + 1 × (p − n) = n + p − n"],
    "cfg-paper": ["1 + w", "w+1"],
    "neg-11a-mean3": ["negative + w × (positive − negative)", "네거티브 + w × (포지티브 − 네거티브)"],
    "neg-and-value": ["Result = empty + (castle − empty) + (clear − empty)"],
    "neg-weight-factor": ["1 − w", "−(w − 1)"],
  };
  for (const { exercise, number, lang, variant } of cases(12)) {
    for (const part of exercise.parts) {
      for (const line of lines[part.id] ?? [])
        assert.equal(
          verdictOn(part.id, `${line} = ${variant.key(part, lang)}`, number),
          "correct",
          `${line} ${number}`,
        );
    }
  }
});

test("a right answer with a stray letter, operator or negation is never correct", () => {
  const random = seeded(11);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const splices = [
    (key) => `${key}${pick([..."wsxyzkq"])}`,
    (key) => `${pick([..."wsxyzkq"])} ${pick([..."×/+−"])} ${key}`,
    (key) => `${key} ${pick([..."×/+^"])} ${pick([..."wxyzkq"])}`,
    (key) => `${key} ${pick([..."+−×÷/^*<>"])}`,
    (key) => `${pick([..."×÷/^*<>≠"])} ${key}`,
    (key) => `${pick(["not", "never", "it isn't", "anything but", "no"])} ${key}`,
    (key) => `${key}${pick(["이 아니다", " 아님", "은 아닙니다", " is wrong", " is not the answer", " 말고"])}`,
  ];
  for (const { exercise, number, lang, variant } of cases(10)) {
    for (const part of exercise.parts) {
      for (const splice of splices) {
        const answer = splice(variant.key(part, lang));
        assert.notEqual(verdictOn(part.id, answer, number), "correct", `${part.id} ${number}: ${answer}`);
      }
    }
  }
});

test("grade and check agree on every answer that we hold", () => {
  const answers = ANSWER_FILES.flatMap(readLines);
  const parts = [...new Set(answers.map(({ part }) => part))];
  const rows = answers.map(({ part, answer }, i) => [i, ...parts.map((each) => (each === part ? answer : ""))]);
  const cwd = folderWith({ "class.csv": Papa.unparse([["student", ...parts], ...rows]) });
  const students = JSON.parse(cli(["grade", "class.csv", "--json"], { cwd }).stdout);
  assert.deepEqual(
    answers.filter(({ part, answer }, i) => students[i].parts[part] !== verdictOn(part, answer)),
    [],
  );
});

test("a scale is right only if it meets its goal, and a wrong one is called too low or too high", () => {
  const find = catalog().find(({ name }) => name === "neg-find");
  const scene = { prompt: "castle", negative: "fog", sampler: "course" };
  for (let number = 0; number < 8; number++) {
    const goal = examiner.variant(find, number).marker.evaluate(find.parts[0].simulation.reach);
    const reasons = [];
    for (let tenths = 12; tenths <= 38; tenths++) {
      const { reason } = lab.check("neg-find", tenths / 10, { variant: number });
      assert.equal(reason === "tooLow", lab.sample({ ...scene, scale: tenths / 10 }).shares[0] < goal, `${tenths}`);
      reasons.push(reason);
    }
    assert.deepEqual([...new Set(reasons)], ["tooLow", "right", "tooHigh"]);
  }
});
