// A reason crosses from C++ as a number, so each is pinned here by an answer that has it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/node.js";
import { internals } from "./support.mjs";

const lab = await load();
const { REASONS } = await internals('export * from "./engine/verdict";');

const EXAMPLES = {
  correct: { right: ["cfg-1", "-1.1"] },
  incorrect: {
    wrong: ["cfg-1", "15"],
    slip: ["cfg-1", "1.9"],
    falseStep: ["cfg-1", "0.4-1.5=1.1"],
    unsimplified: ["cfg-2", "n+1(p-n)"],
    tie: ["neg-10a", "A = B > C"],
    tooLow: ["neg-find", "1.5"],
    tooHigh: ["neg-find", "9"],
  },
  invalid: {
    empty: ["cfg-1", " "],
    tooLong: ["cfg-1", "1".repeat(501)],
    tooDeep: ["cfg-1", `${"(".repeat(40)}1${")".repeat(40)}`],
    unknownWord: ["cfg-3-calls", "많이"],
    twoAnswers: ["cfg-3-calls", "20~40번"],
    badNumber: ["cfg-1", "1.1.1"],
    ambiguousComma: ["cfg-1", "1,100"],
    ambiguousDash: ["cfg-1", "답 - 1.1"],
    incomplete: ["cfg-1", "-"],
    undefined: ["cfg-1", "1/0"],
    unfinished: ["cfg-1", "0.4 - 1.5"],
    runningEquals: ["cfg-student-saved", "50×2=100−50=50"],
    otherScale: ["neg-11a-mean3", "2.5 (it was 1.5 at w=2)"],
    otherGiven: ["cfg-1", "u = 0.3, so -1.1"],
    otherQuantity: ["cfg-3-calls", "40걸음"],
    otherDirection: ["cfg-dropout", "1.2 lower"],
    missingItems: ["neg-10a", "A → C"],
    repeatedItem: ["neg-10a", "B, C, C"],
    unclearOrder: ["neg-10a", "B, C, A from last to first"],
    notAnOption: ["cfg-3-why", "9"],
  },
};

test("every reason is given for its own kind of answer", () => {
  const cases = Object.entries(EXAMPLES).flatMap(([verdict, own]) =>
    Object.entries(own).map((each) => [verdict, ...each]),
  );
  assert.deepEqual(
    cases.map(([, , example]) => lab.check(...example)).map(({ verdict, reason }) => `${verdict} ${reason}`),
    cases.map(([verdict, reason]) => `${verdict} ${reason}`),
  );
  // No built-in exercise has these two; authoring.test.mjs writes ones that do.
  assert.deepEqual(REASONS, [...cases.map(([, reason]) => reason), "noKey", "written"]);
});
