// The package and its stored state. tests/browser/scorm.spec.mjs runs it in an LMS.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { DomUtils, parseDocument } from "htmlparser2";
import { cli, folderWith, internals, read, seeded } from "./support.mjs";

const { formatState, parseState, solvedParts } = await internals(
  'export * from "./progress/lms/state"; export * from "./progress/solved";',
);
const tasksOf = (ids) => ids.map((id) => ({ id, isScored: true }));
const content = ({ part, variant, answer, verdict, time }) => ({ part, variant, answer, verdict, time });

test("a package lists its own files, and a lesson's holds only that lesson's parts", () => {
  const cwd = folderWith();
  const pack = (...options) => JSON.parse(cli(["scorm", "--out", "a.zip", "--json", ...options], { cwd }).stdout);
  const whole = pack();
  const one = pack("--lesson", "negative-prompt", "--lang", "en");
  assert.deepEqual([whole.lessons.length, one.lessons], [2, ["negative-prompt"]]);
  assert.ok(whole.parts.includes("cfg-1") && !one.parts.includes("cfg-1") && one.parts.includes("neg-10a"));
  const files = unzipSync(readFileSync(join(cwd, "a.zip")));
  const manifest = parseDocument(strFromU8(files["imsmanifest.xml"]), { xmlMode: true });
  const listed = DomUtils.getElementsByTagName("file", manifest).map(({ attribs }) => attribs.href);
  assert.deepEqual(["imsmanifest.xml", ...listed], Object.keys(files));
  assert.match(strFromU8(files["index.html"]), /^<!doctype html>\n<html lang="en">/);

  assert.match(cli(["scorm", "--out", "a.zip", "--lesson", "x"], { cwd }).stderr, /negative-prompt/);
  writeFileSync(join(cwd, "a.zip"), "mine");
  assert.deepEqual(
    [cli(["scorm", "--out", "a.zip"], { cwd }).status, readFileSync(join(cwd, "a.zip"), "utf8")],
    [3, "mine"],
  );
});

test("the version 1 state in the docs opens, whatever parts the package has gained or lost", () => {
  const [stored] = /^GL1~.*/m.exec(read("docs/formats.md"));
  const { attempts, flaw } = parseState(tasksOf(["new", "neg-10a", "cfg-1"]), stored);
  assert.equal(flaw, undefined);
  assert.deepEqual(attempts.map(content), [
    { part: "cfg-1", variant: 0, answer: "1.9", verdict: "incorrect", time: 1804000000000 },
    { part: "cfg-1", variant: 3, answer: "-3.2입니다", verdict: "correct", time: 1804000060000 },
  ]);
  assert.deepEqual(parseState(tasksOf(["new"]), stored), { attempts: [] });
  assert.deepEqual(
    ["GL2~x", "{}", `${stored}~?`].map((other) => parseState([], other).flaw),
    ["newer", "damaged", "damaged"],
  );
});

test("whatever was typed, the state fits, keeps what is solved, and invents nothing", () => {
  const random = seeded(12);
  const below = (count) => Math.floor(random() * count);
  const letters = ["1", "~", ".", '"', "\\", "\n", "한", "😀", "<", "%", "\ufeff"];
  for (const [parts, count, length] of [
    [5, 10, 20],
    [31, 400, 30],
    [31, 60, 1000],
    [700, 3000, 5],
    [5000, 9000, 5],
  ]) {
    const tasks = tasksOf(Array.from({ length: parts }, (_, i) => `문항-${i}`));
    const attempts = Array.from({ length: count }, (_, i) => ({
      part: tasks[below(parts)].id,
      variant: below(2) * below(2 ** 32),
      answer: Array.from({ length: 1 + below(length) }, () => letters[below(letters.length)]).join(""),
      verdict: below(3) ? "correct" : "incorrect",
      time: 1804000000000 + 1000 * i,
    }));
    const stored = formatState(tasks, attempts);
    assert.match(stored, /^[\w~.*-]{1,4096}$/);
    const resumed = parseState(tasks, stored).attempts;
    assert.deepEqual(solvedParts(resumed), solvedParts(attempts));
    const given = new Set(attempts.map((attempt) => JSON.stringify(attempt)));
    const kept = resumed.filter(({ answer }) => answer).map(content);
    assert.ok(kept.every((attempt) => given.has(JSON.stringify(attempt))));
    if (count === 10) assert.deepEqual(kept, attempts);
    assert.equal(formatState(tasks, resumed), stored);
  }
});
