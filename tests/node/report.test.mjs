// What a teacher is told of a class.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { checker, csv, inside, mark } from "./marking.mjs";
import { cli, folderWith, seeded } from "./support.mjs";

const { tallies, applyRulings, doubtsOf, marksTable, reviewTable } = inside;

function progress(student, answers) {
  const attempts = answers.map(([part, answer, variant = 0], i) => {
    return { id: `${student}-${i}`, part, variant, answer, verdict: "incorrect", time: i + 1 };
  });
  return JSON.stringify({ format: "guidance-lab-progress", version: 1, student, attempts });
}

test("a part that was right only in the end is hard, and its slips are counted by student", async () => {
  const wrong = (count) => Array.from({ length: count }, (_, i) => ["cfg-1", i % 2 ? "1.9" : "1.90"]);
  const files = [5, 4, 2].map((count, i) =>
    progress(`학생 ${i}`, [["cfg-dropout", "0"], ...wrong(count), ["cfg-1", "-1.1"], ["cfg-3-why", "two-calls"]]),
  );
  const marked = await mark(files);
  const ranked = tallies(marked);
  const { counts, slips } = ranked.find(({ part }) => part.id === "cfg-1");
  assert.deepEqual([counts.first, counts.later], [0, 3]);
  assert.deepEqual(
    slips.map(({ students }) => students.length),
    [3],
  );
  assert.match(slips[0].name, /wrong way round/);
  assert.deepEqual(
    ranked.slice(-2).map(({ part }) => part.id),
    ["cfg-1", "cfg-3-why"],
  );
  assert.doesNotMatch([...marksTable(marked)].join(), /two-calls/);
});

test("variants with the same numbers share a verdict, and each student keeps their own", async () => {
  const { examiner, parts } = checker;
  const { exercise, part } = parts.get("cfg-3-calls");
  const keys = Array.from({ length: 300 }, (_, variant) => examiner.variant(exercise, variant).key(part, "en"));
  const rows = keys.map((key, variant) => [variant + 1, variant, variant % 2 ? key : keys[1]]);
  const [, ...table] = marksTable(await mark(csv([["학번", "variant", "cfg-3-calls"], ...rows])));
  assert.deepEqual(
    table.map(([, variant, score]) => [variant, score]),
    rows.map(([, variant, answer]) => [variant, Number(answer === keys[variant])]),
  );
  const mixed = await mark(
    progress("a", [
      ["cfg-1", "-3.2", 3],
      ["cfg-3-calls", "40"],
    ]),
  );
  assert.equal([...marksTable(mixed)][1][1], "cfg-1: 3, cfg-3-calls: 0");
});

test("a part that most left blank comes first", async () => {
  const rows = Array.from({ length: 30 }, (_, i) => [i + 1, i < 20 ? "-1.1" : "1.9", i < 2 ? "B, C, A" : ""]);
  const [first, second] = tallies(await mark(csv([["학번", "cfg-1", "neg-10a"], ...rows])));
  assert.deepEqual([first.part.id, first.counts.first, first.counts.blank], ["neg-10a", 2, 28]);
  assert.deepEqual([second.counts.incorrect, second.slips[0].students.length], [10, 10]);
});

test("every student stands once in each part, and the scores add up to the chart", async () => {
  const random = seeded(5);
  const pick = (...options) => options[Math.floor(random() * options.length)];
  const rows = Array.from({ length: 200 }, () => [
    Math.ceil(60 * random()),
    pick(0, 0, 3),
    pick("-1.1", "-3.2", "1.9", "", "몰라요"),
    pick("B, C, A", "A, B, C", "", "?"),
  ]);
  const marked = await mark(csv([["학번", "변형", "cfg-1", "neg-10a"], ...rows]));
  const sum = (numbers) => numbers.reduce((a, b) => a + b);
  const ranked = tallies(marked);
  for (const { counts } of ranked) assert.equal(sum(Object.values(counts)), new Set(rows.map(([id]) => id)).size);
  assert.equal(
    sum(ranked.map(({ counts }) => counts.first + counts.later)),
    sum(marked.students.map(({ score }) => score)),
  );
});

test("a ruling serves everyone with that answer, reaches the tables, and can be taken back", async () => {
  const marked = await mark("학번,이름,cfg-1\n1,가,칠판에 적은 값\n2,나,칠판에 적은 값\n3,다,몰라요");
  const scores = () => marked.students.map(({ score }) => score);
  applyRulings(marked, new Map([[doubtsOf(marked)[0].mark.doubt, "correct"]]));
  assert.deepEqual(scores(), [1, 1, 0]);
  assert.deepEqual([...marksTable(marked)][1], ["1", "가", 1, 1, "칠판에 적은 값", "correct", "The teacher's ruling."]);
  assert.deepEqual(
    [...reviewTable(marked)].map((row) => row.at(-1)),
    ["ruling", "correct", "correct", ""],
  );
  applyRulings(marked, new Map());
  assert.deepEqual(scores(), [0, 0, 0]);
});

test("a broken file is named, the others are reported, and no marks file passes for the whole class", () => {
  const cwd = folderWith({ "good.csv": "학번,이름,cfg-1\n1,학생 가,-1.1", "bad.csv": "nothing here" });
  const { status, stdout, stderr } = cli(["grade", "bad.csv", "good.csv", "--out", "marks.csv"], { cwd });
  assert.deepEqual([status, existsSync(join(cwd, "marks.csv"))], [3, false]);
  assert.match(stdout, /학생 가 \(1\)\t1\/1/);
  assert.match(stderr, /bad\.csv: 머리글 행을/);
});
