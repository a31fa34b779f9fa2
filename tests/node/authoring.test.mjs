import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import iconv from "iconv-lite";
import { cli, examples, folderWith, internals, root } from "./support.mjs";

const { readForMarking, loadExaminer, loadWardrobe, Checker } = await internals(
  'export * from "./authoring/course"; export * from "./engine/checker"; export * from "./engine/pretrained";',
);
const [examiner, wardrobe] = [await loadExaminer(), await loadWardrobe()];
const [source] = examples("docs/exercises.md", "yaml");
const exercisesIn = (exercises) =>
  readForMarking({ course: join(root, "web/lessons"), exercises }, { examiner, wardrobe }).exercises;
const compiled = (content, more) => exercisesIn(folderWith({ "own.yaml": content, ...more }));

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
    ["value: c + s*(c - u)", "value: u + s*(c - u)", /slip equal to the key/],
    ["margin: 0.01", "margin: 1", /nearly any share/],
    ["    key: u + s*(c - u)", "    margin: 100\n    key: u + s*(c - u)", /nearly anything/],
    [
      "    key: u + s*(c - u)",
      "    load: { widget: line, bse: 1 }\n    key: u + s*(c - u)",
      /load\.bse: .*no such field/,
    ],
    ["    key: u + s*(c - u)", "    load: { widget: line, base: x }\n    key: u + s*(c - u)", /load\.base: /],
    [
      "    key: u + s*(c - u)",
      "    load: { widget: plane, prompt: cow }\n    key: u + s*(c - u)",
      /load\.prompt: .*“cow”/,
    ],
    ["  c: {", "  U: 1\n  c: {", /letter case/],
    ["format: 2", "format: 3", /formats 1 and 2/],
    ["Find the difference first.", '"$\\frac{1}{2}$"', /double quotes/],
    ["What is the result at scale {s}?", "$\\frac{1}$", /TeX cannot be read/],
    ["Find the difference first.", "Find it, then add 1.", /comma ends a text/],
    ["What is the result at scale {s}?", "$\\var{t}$", /cannot evaluate “t”/],
    ["What is the result at scale {s}?", "See ![](none.png)", /no file “none.png”/],
    ["What is the result at scale {s}?", "See [this](cfg.md)", /full address/],
    ["intro:", "require: [s > 9]\nintro:", /require/],
  ];
  for (const [from, to, message] of mistakes) {
    assert.ok(source.includes(from), from);
    const line = source.slice(0, source.indexOf(from)).split("\n").length;
    assert.throws(
      () => compiled(source.replace(from, to)),
      (error) => error.message.includes(`own.yaml:${line}: `) && message.test(error.message),
      to,
    );
  }
  for (const content of ["", "- 1", "a: &a [*a]", "[".repeat(50_000), `title: ${"x".repeat(300_000)}`]) {
    assert.throws(() => compiled(content), /own\.yaml:1: /);
  }
});

const own = (part, parameters = "{}", more = "") =>
  `title: { ko: 가, en: a }\nparameters: ${parameters}\n${more}\nparts:\n  - { id: own, question: { ko: 답은?, en: Well? }, ${part} }\nsolution: { ko: 끝, en: End }`;
const markerOf = (content) => {
  const checker = new Checker(examiner, compiled(content));
  return (answer, entered) => checker.check("own", answer, {}, entered).verdict;
};

test("a file without a format is plain text, whatever it would mean in Markdown", () => {
  const text =
    "# *a* _b_ **c** `d` $x$ \\(y\\) <b>e</b> &amp; [f](g) ![h](i.png)\n1. one\n- two\n\n\n    {s*2*s} | {s}\n::: dialogue";
  const [exercise] = compiled(
    own("type: number, key: s", "{ s: 3 }", `intro: ${JSON.stringify({ ko: text, en: text })}`),
  );
  const variant = examiner.variant(exercise, 0);
  assert.equal(variant.pieces(exercise.intro, "en").join(""), text.replace("{s*2*s} | {s}", "18 | 3"));
});

test("format 2 takes Markdown and TeX in every text, and reads as one line in a terminal", () => {
  const half = "'$\\frac{1}{\\var{s - 1}}$'";
  const both = (text) => `{ ko: ${text}, en: ${text} }`;
  const options = `[{ id: a, text: ${half}, right: true }, { id: b, text: '$x_{t-1}$', feedback: ${both("'**Not** {s*1*1}'")} }]`;
  const intro = "'{s*s} and {s*2}, \\{s\\} `{s}` <i>x</i> $2\\frac{1}{2} \\sqrt{\\mathbf{\\var{s}}}$ ![a dot](점.svg)'";
  const exercises = compiled(own(`type: choice, options: ${options}`, "{ s: 3 }", `format: 2\nintro: ${both(intro)}`), {
    "점.svg": '<svg width="1" height="1"></svg>',
  });
  const checker = new Checker(examiner, exercises);
  assert.equal(
    examiner.variant(exercises[0], 0).text(exercises[0].intro, "en"),
    "9 and 6, {s} {s} <i>x</i> 2(1/2)√3 a dot",
  );
  assert.equal(checker.check("own", "1/2").verdict, "correct");
  const { reading, message } = checker.check("own", "b", { lang: "en" });
  assert.deepEqual([reading, message], ["x_(t−1)", "Not quite. Not 3"]);
  assert.doesNotMatch(JSON.stringify(exercises), /frac\{|"tag":"i"/);
});

test("an order may be written out", () => {
  for (const key of ["[나, 다, 가]", "나 > 다 > 가"]) {
    const slips = "[{ value: [가, 다, 나], ko: 거꾸로, en: Backwards }]";
    const checker = new Checker(
      examiner,
      compiled(own(`type: order, symbols: { 가: A, 나: B, 다: C }, key: ${key}, slips: ${slips}`)),
    );
    assert.deepEqual([checker.check("own", "BCA").verdict, checker.check("own", "ACB").slip], ["correct", 0]);
  }
});

test("functions work in keys, requirements and text", () => {
  const key = "round(max(abs(0 - s), min(1,2)) * log(exp(2)) / 7, 2)";
  const mark = markerOf(own(`type: number, key: "${key}"`, "{ s: 3 }", 'require: ["abs(s) > log(s)"]'));
  assert.deepEqual([mark("0.86"), mark("0.857")], ["correct", "incorrect"]);
});

test("an explanation is never marked, and reaches the teacher with its first wording", () => {
  const exercises = folderWith({ "own.yaml": own("type: explain, model: { ko: 까닭, en: Because }") });
  const checker = new Checker(examiner, exercisesIn(exercises));
  assert.deepEqual(
    ["Because", "no idea", "가".repeat(2000), " \n", "가".repeat(2001)].map(
      (answer) => checker.check("own", answer).verdict,
    ),
    ["written", "written", "written", "invalid", "invalid"],
  );
  const attempts = [
    ["own", "My guess,\nin two lines", "written"],
    ["own", "Because", "written"],
    ["cfg-1", "-1.1", "correct"],
  ].map(([part, answer, verdict], time) => ({ id: String(time), part, variant: 0, answer, verdict, time }));
  const cwd = folderWith({ "a.json": JSON.stringify({ format: "guidance-lab-progress", version: 1, attempts }) });
  const { stdout } = cli(["grade", "a.json", "--exercises", exercises, "--lang", "en"], { cwd });
  assert.match(stdout, /a\t1\/1\town: written[\s\S]*a\town\tBecause\t.*My guess, in two lines/);
  assert.equal(cli(["check", "own", "Because", "--exercises", exercises]).status, 2);
});

test("options and items are read as themselves, clicked or typed", () => {
  const checker = new Checker(examiner, exercisesIn(join(root, "tests/data/exercises")));
  const cases = [
    ["shuffle", ["a", "Nothing", "2", "아무것도 안 한다"], ["b", "1", "It repels"]],
    ["number-options", ["1.4", "y", "2"], ["0.4", "3 calls"]],
    ["number-options-plain", ["1.4", "1.40"], ["1.8"]],
    ["steps-order", ["50걸음 > 20걸음 > 10걸음", "fifty steps, twenty steps, ten steps"], ["10걸음 > 20걸음 > 50걸음"]],
    ["at-least", ["It is", "yes"], ["It is not", "아니다"]],
  ];
  for (const [part, right, wrong] of cases) {
    const verdicts = [...right, ...wrong].map((answer) => checker.check(part, answer).verdict);
    assert.deepEqual(verdicts, [...right.map(() => "correct"), ...wrong.map(() => "incorrect")], part);
  }
  for (const answer of ["-1.4", "- 1.4", "(2, -1)"])
    assert.equal(checker.check("number-options-plain", answer).verdict, "invalid", answer);
  const alike = markerOf(
    own(
      "type: choice, options: [{ id: x, ko: N, en: N, right: true }, { id: y, ko: n, en: n }, { id: z, ko: u+c, en: u+c }]",
    ),
  );
  assert.deepEqual(
    ["N", "n", "u + c"].map((answer) => alike(answer)),
    ["correct", "incorrect", "incorrect"],
  );
  // Here each option's id is the other's words.
  const crossed = markerOf(
    own("type: choice, options: [{ id: 2, ko: 1, en: 1, right: true }, { id: 1, ko: 2, en: 2 }]"),
  );
  assert.deepEqual([crossed("2", true), crossed("2"), crossed("1")], ["correct", "incorrect", "correct"]);
});

test("authors' comparisons mean what they say", () => {
  for (const [comparison, holds] of Object.entries({
    "s ≥ 3": 1,
    "s ≤ 3": 1,
    "s > 3": 0,
    "0-s<-1": 1,
    "s ≠ 3": 0,
    "1 < s < 2": 0,
  })) {
    const options = `[{ id: y, ko: 예, en: Yes, right: "${comparison}" }, { id: n, ko: 아뇨, en: Nope, right: ${!holds} }]`;
    assert.equal(markerOf(own(`type: choice, options: ${options}`, "{ s: 3 }"))("y"), holds ? "correct" : "incorrect");
  }
});

test("keys of any size take three digits, and nothing else", () => {
  const keys = {
    1234: [
      ["1230", "1 234", "1.23×10³", "1.234e3"],
      ["1200", "1240"],
    ],
    "2/3": [
      ["0.666...", "0.6666…", "2/3 ≈ 0.67", "2 x 1/3 = 2/3"],
      ["0.666", "0.67"],
    ],
    "2/3/10^12": [
      ["6.67e-13", "6.67 × 10^-13"],
      ["0", "6.7e-13", "6.67e-12"],
    ],
  };
  for (const [key, [right, wrong]] of Object.entries(keys)) {
    const mark = markerOf(own(`type: number, key: "${key}"`));
    for (const answer of right) assert.equal(mark(answer), "correct", answer);
    for (const answer of wrong) assert.equal(mark(answer), "incorrect", answer);
  }
  assert.throws(() => compiled(own("type: share, key: 47")), /parts\.0\.key: a share is a fraction/);
});

test("a formula's letters multiply without a sign", () => {
  const mark = markerOf(own('type: formula, symbols: { a: { ko: a, en: a }, b: { ko: b, en: b } }, key: "a*b/(a+b)"'));
  assert.deepEqual(
    [mark("ab/(a+b)"), mark("\\frac{ba}{a+b}"), mark("ab"), mark("abc")],
    ["correct", "correct", "incorrect", "invalid"],
  );
});

test("a variant without a key concerns only the student who has it", () => {
  const part = 'type: number, scene: { prompt: castle, count: 256 }, measure: shares.0, reach: "g/100", margin: 0.1';
  const exercises = folderWith({ "own.yaml": own(part, "{ g: { course: 30, choices: [99] } }") });
  const cwd = folderWith({ "class.csv": "name,variant,own,cfg-1\na,1,3,\nb,0,9,-1.1" });
  const { status, stdout } = cli(["grade", "class.csv", "--exercises", exercises, "--lang", "en"], { cwd });
  assert.equal(status, 0);
  assert.match(stdout, /b\t1\/2\town: incorrect[\s\S]*a\town\t3\tThis variant .* no right answer/);
  assert.match(
    cli(["build", "--out", folderWith(), "--exercises", exercises]).stderr,
    /own\.yaml:\d+: parts\.0\.reach/,
  );
});

test("a heavy scene does not delay check on another exercise", () => {
  // It would sample for many minutes.
  const scene = "{ count: 1000000, sampler: { steps: 4000 }, scale: 2 }";
  const exercises = folderWith({ "own.yaml": own(`type: share, scene: ${scene}, measure: shares.0, margin: 0.01`) });
  assert.equal(cli(["check", "cfg-1", "-1.1", "--exercises", exercises], { timeout: 60_000 }).status, 0);
});

test("a build that fails leaves the old site whole, and the next one works", () => {
  const exercises = folderWith({ "own.yaml": source });
  const out = folderWith();
  cli(["build", "--out", out]);
  const snapshot = () =>
    readdirSync(out)
      .filter((name) => /\.js/.test(name))
      .map((name) => [name, readFileSync(join(out, name), "utf8")]);
  const obstacle = join(out, ".guidance-lab.js.guidance-lab-draft");
  const before = snapshot();
  mkdirSync(obstacle);
  assert.equal(cli(["build", "--out", out, "--exercises", exercises]).status, 3);
  rmSync(obstacle, { recursive: true });
  assert.deepEqual(snapshot(), before);
  writeFileSync(obstacle, "left by an interrupted run");
  assert.equal(cli(["build", "--out", out, "--exercises", exercises]).status, 0);
  assert.ok(!existsSync(obstacle));
});

test("build adds the instructor's exercises, and can run again", () => {
  const exercises = folderWith({ "own.yaml": source });
  const out = folderWith({ "notes.txt": "mine" });
  assert.equal(cli(["build", "--out", out, "--exercises", exercises]).status, 0);
  assert.match(readFileSync(join(out, "guidance-lab.js"), "utf8"), /own-pixel/);
  assert.doesNotMatch(cli(["build", "--out", out, "--exercises", exercises]).stdout, /Removed/);
  assert.match(cli(["build", "--out", out]).stdout, /Removed exercises.*: own\./);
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
