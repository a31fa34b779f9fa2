import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import iconv from "iconv-lite";
import { cli, examples, folderWith, internals } from "./support.mjs";

const { readExercises, loadExaminer, catalog } = await internals(
  'export * from "./authoring/folder"; export * from "./engine/checker"; export * from "./engine/catalog";',
);
const examiner = await loadExaminer();
const [source] = examples("docs/exercises.md", "yaml");
const compiled = (content) => readExercises(folderWith({ "own.yaml": content }), examiner, catalog());

test("an exercise reads the same however it was saved", () => {
  for (const content of [
    `\ufeff${source}`,
    source.replaceAll("\n", "\r\n"),
    iconv.encode(source, "cp949"),
    iconv.encode(source, "utf-16"),
  ]) {
    assert.deepEqual(compiled(content), compiled(source));
  }
});

test("each kind of mistake is reported at its line", () => {
  const mistakes = [
    ["key: u + s*(c - u)", "key: u + z", /cannot evaluate “u \+ z”/],
    ["key: u + s*(c - u)", "key: (u", /cannot evaluate/],
    ["type: number", "type: numbr", /must be one of/],
    ["hints:", "hnts:", /no such field/],
    ["id: own-pixel", "id: cfg-1", /already in use/],
    ["id: own-pixel", "id: Own Pixel", /lower-case/],
    ["measure: shares.0", "measure: shares.7", /measure/],
    ["prompt: cat", "prompt: cow", /“cow”/],
    ["std: 0.2", "std: -1", /std/],
    ["at scale {s}", "at scale {t}", /cannot evaluate “t”/],
    ["step: 1 }", "step: 0 }", /step/],
    ["margin: 0.01", "margin: 0.01: 2", /./],
    ["- id: own-pixel", "- id: own-pixel", /slip equal to the key/, ["value: c + s*(c - u)", "value: u + s*(c - u)"]],
  ];
  for (const [from, to, message, alsoChange = ["", ""]] of mistakes) {
    assert.ok(source.includes(from), from);
    const line = source.slice(0, source.indexOf(from)).split("\n").length;
    assert.throws(
      () => compiled(source.replace(from, to).replace(...alsoChange)),
      (error) => error.message.includes(`own.yaml:${line}: `) && message.test(error.message),
      to,
    );
  }
  for (const content of ["", "- 1", "a: &a [*a]", "[".repeat(50_000), `title: ${"x".repeat(300_000)}`]) {
    assert.throws(() => compiled(content), /own\.yaml:1: /);
  }
});

test("build adds the instructor's exercises, and can run again", () => {
  const exercises = folderWith({ "own.yaml": source });
  const out = folderWith({ "notes.txt": "mine" });
  assert.equal(cli(["build", "--out", out, "--exercises", exercises]).status, 0);
  assert.match(readFileSync(join(out, "guidance-lab.js"), "utf8"), /own-pixel/);
  assert.equal(cli(["build", "--out", out]).status, 0);
  assert.doesNotMatch(readFileSync(join(out, "guidance-lab.js"), "utf8"), /own-pixel/);
  assert.equal(readFileSync(join(out, "notes.txt"), "utf8"), "mine");
});

test("build replaces nothing that it did not write", () => {
  const foreign = folderWith({ "index.html": "mine" });
  const edited = folderWith();
  cli(["build", "--out", edited]);
  writeFileSync(join(edited, "index.html"), "mine");
  for (const out of [foreign, edited]) {
    const { status, stderr } = cli(["build", "--out", out]);
    assert.deepEqual(
      [status, stderr.includes("index.html"), readFileSync(join(out, "index.html"), "utf8")],
      [3, true, "mine"],
    );
  }
  assert.ok(!existsSync(join(foreign, "ko")));

  const linked = folderWith();
  mkdirSync(join(linked, "elsewhere"));
  symlinkSync("elsewhere", join(linked, "ko"));
  assert.equal(cli(["build", "--out", linked]).status, 3);
  assert.ok(!existsSync(join(linked, "elsewhere/cfg.html")));
});
