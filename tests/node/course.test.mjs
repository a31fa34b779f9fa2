// A course folder, from `new` to its site.
import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import iconv from "iconv-lite";
import { cli, filesUnder, folderWith, read, root, seeded } from "./support.mjs";

const IMAGE = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"></svg>';
const exercise = (id, key = 7) =>
  `format: 2\ntitle: 문제\nparts:\n  - { id: ${id}, type: number, question: 얼마?, key: ${key} }\nsolution: 끝\n`;
const manifest = (lessons = "a", languages = "ko") => `title: 강좌\nlanguages: [${languages}]\nlessons: [${lessons}]\n`;

function build(files, ...more) {
  const course = typeof files === "string" ? files : folderWith({ "course.yaml": manifest(), ...files });
  const out = join(folderWith(), "site");
  const { status, stdout, stderr } = cli(["build", "--course", ".", "--out", out, ...more], { cwd: course });
  return { status, stdout, stderr, course, out, site: existsSync(out) ? filesUnder(out) : undefined };
}

/** What one lesson's Markdown becomes. */
function html(markdown, files = {}) {
  const { site, stderr } = build({ "ko/a.md": `# 제목\n\n${markdown}`, ...files });
  assert.ok(site, stderr);
  return /<\/h1>(.*)<script type="application\/json"/s.exec(site["ko/a.html"])[1].replaceAll("\n", "");
}

test("our own lessons are a course like any other", () => {
  const out = folderWith();
  cli(["build", "--out", out]);
  assert.deepEqual(filesUnder(out), build(join(root, "web/lessons")).site);
});

for (const language of ["ko", "en"]) {
  test(`new writes a course in ${language} that builds, under its own title, and replaces nothing`, () => {
    const course = join(folderWith(), "내 강좌");
    assert.equal(cli(["new", course, "--lang", language]).status, 0);
    const written = filesUnder(course);
    assert.equal(cli(["new", course, "--lang", language]).status, 3);
    assert.deepEqual(filesUnder(course), written);
    const other = folderWith();
    cli(["new", other, "--lang", language]);
    assert.notEqual(filesUnder(other)["course.yaml"], written["course.yaml"]);

    const { site } = build(course);
    const pages = [
      "embed",
      "index",
      `${language}/grade`,
      `${language}/index`,
      `${language}/steps`,
      `offline/${language}`,
    ];
    assert.deepEqual(
      Object.keys(site).filter((path) => path.endsWith(".html")),
      pages.map((page) => `${page}.html`).sort(),
    );
    const [, title] = /title: (.*)/.exec(written["course.yaml"]);
    for (const page of pages) {
      const text = site[`${page}.html`].replace(/<script.*?<\/script>/gs, "");
      assert.ok(/<title>(.*)</.exec(text)[1].endsWith(title), page);
      assert.doesNotMatch(text, /guidance-lab|class="language"/, page);
    }
    for (const path of ["guidance-lab.js", `offline/${language}.html`, `${language}/grade.html`])
      assert.match(site[path], /why-burn/);
  });
}

test("every error is reported at once, at its file and line, and nothing is written", () => {
  const lines = [
    ["<guidance-plain></guidance-plain>", /no widget <guidance-plain>/],
    ['<guidance-plane id="p" scael="3"></guidance-plane>', /scael: there is no such field/],
    ['<guidance-line scale="많이"></guidance-line>', /scale: must be a number/],
    ['<guidance-picture prompt="cow"></guidance-picture>', /“cow”/],
    [`<guidance-plane compare='{"prompt":"cow"}'></guidance-plane>`, /compare.prompt/],
    ['<guidance-plane scale="3></guidance-plane>', /tag cannot be read/],
    ['<guidance-exercise name="cfg-9"></guidance-exercise>', /no exercise “cfg-9”; did you mean/],
    ["[x](#q?scale=1)", /id “q”/],
    ["[x](#p?sclae=1)", /sclae/],
    ["[x](#p?-sclae)", /sclae/],
    ['<guidance-plane id="r"></guidance-plane> [x](#r?prompt=castle AND cow)', /cow/],
    ["[x](#nowhere)", /#nowhere/],
    ["[x](b.md#nowhere)", /b.md#nowhere/],
    ["[x](c.html)", /c.html/],
    ["[x](slides.pdf)", /no file “slides.pdf”/],
    ["![x](없는 그림.png)", /no file “없는 그림.png”/],
    ["![x](b.md)", /not a PNG/],
    ["![x](fake.png)", /not a PNG/],
    ['<img src="gone.png">', /gone.png/],
    ["$\\frac{1}$", /TeX/],
    ["<guidance-line scale=“3”></guidance-line>", /curly/],
    ["글 <!-- 메모 ->", /never closed/],
    ["<!-- 메모 ->\n\n글\n\n<!-- contents -->", /never closed/],
    ["[x](www.example.org)", /https:/],
    ["$$\\nosuch$$", /nosuch/],
    ["$$x$", /never closed/],
    ["$$ x, 그리고 $w$", /never closed/],
    ["`= shares.9`", /measure/],
    ["`= guide 1 2`", /three numbers/],
    ["<!-- exercises none -->", /no exercise “none”/],
    ["<!-- excercises cfg-1 -->", /did you mean “exercises”/],
    ["<!-- references -->", /no list “a”/],
    ["## 제목 {#p}", /already in use/],
    ["::: dialgue\n가: 나\n:::", /no known block/],
    ["::: dialogue\n아무도 없다\n:::", /nobody speaks/],
    ["::: dialogue\n가: 나", /never closed/],
  ];
  const text = `---\nsummary: 요약\n---\n# 제목\n\n${lines.map(([line]) => line).join("\n\n")}`;
  const files = {
    "course.yaml": `${manifest("a, b", "ko, en")}colour: red`,
    "ko/a.md": text,
    "ko/b.md":
      '제목이 없다\n둘째 줄 `a\nb` $\\bad$\n\n| a |\n| - |\n| $\\worse$ |\n\n<guidance-line\n  base="x"\n  scale="y"></guidance-line>',
    "ko/fake.png": "text",
    "en/a.md": "# Title\n\n$$ x\n\nThe rest.",
    "exercises/one.yaml": "title: 하나\nparts: []\nsolution: { ko: 끝 }",
    "exercises/two.yaml": `format: 2\ntitle: { ko: 둘, en: Two }\nparts: [{ id: two, type: number, key: q, question: { ko: 가, en: a } }]\nsolution:\n  ko: 끝\n  en: |\n    One.\n\n    $\\bad$ and\n    {z}`,
  };
  const expected = [
    ...lines.map(([line, message]) => [
      `ko/a.md:${text.slice(0, text.lastIndexOf(`\n${line}`)).split("\n").length + 1}`,
      message,
    ]),
    ...Object.entries({
      "course.yaml:3": /“b” is missing in one language: there is no en\/b.md/,
      "course.yaml:4": /colour/,
      "ko/b.md:1": /needs a title/,
      "ko/b.md:3": /\\bad/,
      "ko/b.md:7": /\\worse/,
      "ko/b.md:10": /base/,
      "ko/b.md:11": /scale/,
      "en/a.md:3": /never closed/,
      "exercises/one.yaml:1": /as in \{ ko: …, en: … \}/,
      "exercises/one.yaml:2": /parts/,
      "exercises/one.yaml:3": /solution.en/,
      "exercises/two.yaml:3": /“q”/,
      "exercises/two.yaml:9": /\\bad/,
      "exercises/two.yaml:10": /“z”/,
    }),
  ];
  const reported = ({ stderr }) => stderr.split("\n").filter((line) => /^\S+:\d+: /.test(line));
  const english = build(files);
  assert.deepEqual([english.status, english.site], [3, undefined]);
  for (const [place, message] of expected)
    assert.match(reported(english).find((line) => line.startsWith(`${place}: `)) ?? "", message, place);
  assert.equal(reported(english).length, expected.length, english.stderr);
  const korean = reported(build(files, "--lang", "ko"));
  assert.deepEqual([korean.length, korean.filter((line) => !/니다|세요/.test(line))], [expected.length, []]);
});

test("nothing outside the course's folder is read", () => {
  const outer = folderWith({
    "secret.svg": IMAGE,
    "secret.md": "# 비밀",
    "others/one.yaml": exercise("one"),
    "course/course.yaml": manifest("a, b, ../../secret"),
  });
  const course = join(outer, "course");
  assert.match(build(course).stderr, /course.yaml:3: lessons.2/);
  const addresses = [
    "../../secret.svg",
    "..\\\\..\\\\secret.svg",
    "%2e%2e/%2e%2e/secret.svg",
    join(outer, "secret.svg"),
    "link.svg",
    "up/secret.svg",
  ];
  writeFileSync(join(course, "course.yaml"), manifest("a, b"));
  symlinkSync(folderWith(), join(course, "ko"));
  assert.match(build(course).stderr, /outside/);
  rmSync(join(course, "ko"));
  const inner = folderWith({
    "course.yaml": manifest("a, b"),
    "ko/a.md": `# 제목\n${addresses.map((address) => `![](${address})`).join("\n")}\n[x](link.svg)`,
  });
  symlinkSync(join(outer, "secret.svg"), join(inner, "ko/link.svg"));
  symlinkSync(join(outer, "secret.md"), join(inner, "ko/b.md"));
  symlinkSync(outer, join(inner, "ko/up"));
  symlinkSync(join(outer, "others"), join(inner, "exercises"));
  const { stderr, site } = build(inner);
  assert.deepEqual([stderr.match(/lies outside/g).length, site], [addresses.length + 3, undefined], stderr);
});

test("a course builds the same however it was saved and its files are named", () => {
  const files = {
    "course.yaml": manifest("첫 강의"),
    "ko/첫 강의.md":
      "---\nsummary: 요약\n---\n# 제목\n\n![점](그림/점 (1).svg)\n\n::: dialogue\n학생: 왜요?\n:::\n\n<!-- exercises 문제-1 -->",
    "exercises/문제 1.yaml": exercise("문제-1"),
  };
  const same = (name) => name;
  const savedAs = (rename, encode) => {
    const texts = Object.entries(files).map(([name, text]) => [rename(name), encode(text)]);
    return build(folderWith({ ...Object.fromEntries(texts), [rename("ko/그림/점 (1).svg")]: IMAGE }));
  };
  const clean = savedAs(same, same).site;
  assert.match(clean["ko/첫 강의.html"], /<img src="..\/assets\/file-\w+.svg" alt="점" loading="lazy" width="40"/);
  for (const [rename, encode] of [
    [same, (text) => `\ufeff${text.replaceAll("\n", "\r\n").replace("그림/", "그림\\")}`],
    [same, (text) => iconv.encode(text, "cp949")],
    [same, (text) => iconv.encode(text, "utf-16")],
    [(name) => name.normalize("NFD"), same],
    [same, (text) => text.normalize("NFD")],
    [(name) => name.toUpperCase(), same],
  ]) {
    const { site, stderr } = savedAs(rename, encode);
    assert.deepEqual(site, clean, stderr);
  }
});

test("an exercise of the same name replaces ours, for marking too, and others stay", () => {
  const { site, course } = build({
    "ko/a.md": "# 제목\n<!-- exercises neg-10 cfg-1 -->",
    "exercises/neg-10.yaml": exercise("neg-10a"),
  });
  assert.doesNotMatch(site["ko/a.html"], /코트/);
  assert.match(site["ko/grade.html"], /<code>neg-10a<\/code> <code>cfg-1<\/code><\/p>/);
  const check = (...args) => cli(["check", ...args, "--course", course]).status;
  assert.deepEqual([check("neg-10a", "7"), check("cfg-1", "-1.1"), check("neg-10b", "ABC")], [0, 0, 3]);
  const graded = cli(["grade", join(root, "tests/data/progress-v1.json"), "--course", course, "--lang", "en"]);
  assert.match(graded.stderr, /another course, “guidance-lab”/);
});

test("any language may be a course's, and each page leads to the others", () => {
  const { site } = build({
    "course.yaml": "title: { ja: 講座, id: Kursus, pt-BR: Curso }\nlanguages: [ja, id, pt-br]\nlessons: [a]",
    ...Object.fromEntries(["ja", "id", "pt-BR"].map((tag) => [`${tag}/a.md`, `# ${tag}\n<!-- exercises cfg-1 -->`])),
  });
  assert.match(site["index.html"], /<html lang="ja">.*<h1>講座.*href="ja\/a.html"/s);
  assert.match(
    site["id/a.html"],
    /Kursus<\/a><a [^>]*href="..\/ja\/a.html">日本語<\/a><a [^>]*href="..\/pt-BR\/a.html".*Solution/s,
  );
  assert.equal(site["offline/pt-BR.html"].match(/<template lang/g).length, 2);
});

test("dialogues part their turns at names, and nowhere else", () => {
  const turns = (text, opening = "dialogue") =>
    Array.from(
      html(`::: ${opening}\n${text}\n:::`).matchAll(/class="turn( teacher)?"><span class="speaker">(.*?)</g),
      ([, teacher, name]) => (teacher ? `[${name}]` : name),
    );
  assert.deepEqual(
    turns(
      "학생 1: 왜요?\n**김 선생님**: 비율은 3:1\nhttps://example.org\n식은 이렇습니다:\n$$a$$\n정리하면\\: 끝\n\n- 목록: 하나\n\n**Dr. Ann Lee:** Yes\n학생 1：네",
    ),
    ["학생 1", "[김 선생님]", "Dr. Ann Lee", "학생 1"],
  );
  assert.deepEqual(turns("학생: 가\n민지(손을 들며): 나\n예를 들어: 다"), ["학생", "[민지(손을 들며)]"]);
  assert.deepEqual(turns("Ann: a\nBo: b"), ["[Ann]", "Bo"]);
  assert.deepEqual(turns("Ann: a\nBo: b", "대화 Bo"), ["Ann", "[Bo]"]);
});

test("what an author writes is shown whole, and their notes are not", () => {
  assert.equal(
    html("**굵게(괄호)**는 $5와 $10, 집합 {1, 2}\n\n<!-- 메모 -->\n\n`<guidance-x>` {.lede}"),
    '<p><strong>굵게(괄호)</strong>는 $5와 $10, 집합 {1, 2}</p><p class="lede"><code>&lt;guidance-x&gt;</code></p>',
  );
  const title = '</title></script><img src=x> & "따옴표"';
  const { site } = build({ "course.yaml": manifest().replace("강좌", JSON.stringify(title)), "ko/a.md": "# `<i>`" });
  for (const [path, text] of Object.entries(site)) assert.doesNotMatch(text, /<img src=x>|<i><|<i> ·/, path);
});

test("bars, percent signs and Markdown in HTML mean what their author meant", () => {
  const words = (markdown) =>
    html(markdown)
      .replace(/<\/t[dh]>/g, ";")
      .replace(/<[^>]*>|\u2061/g, "");
  assert.equal(words("| $|a|$ | 값 |\n|-|-|\n| $p(x|c)$ | 끝 |\n| $5 | $10 |"), "|a|;값;p(x|c);끝;$5;$10;");
  assert.equal(words("$p = 50% + b$ <lora:castle:0.8> \\<!--"), "p=50%+b &lt;lora:castle:0.8&gt; &lt;!--");
  assert.equal(words("the $n$th (2$k$), $ m $, 5$ or 6$\n\n$$x$$ 입니다"), "the nth (2k), m, 5$ or 6$x 입니다");
  assert.equal(words("\\(f(x)\\)와 \\(y"), "f(x)와 (y");
  assert.match(html("<details>\n<summary>답 $x$</summary>\n**굵게**\n\n</details>"), /<math>.*<strong>굵게/);
});

test("what builds but looks like a slip is pointed out at its line", () => {
  const { status, stderr } = build({
    "ko/a.md":
      "# 제목\n\n%%메모%%\n![[그림.png]]\n\n> [!NOTE]\n\n글 <Prompt> 끝<br>\n\n`[[a]]` \\[[a]] [[1,2],[3,4]]\n\n<!-- exercises a b -->",
    "exercises/a.yaml": `${exercise("a").replace("문제", "문제 #1")}parameters: { w: 3 } # 주석\nintro: $w = {w} + x_{w} + \\frac{w}{w}$`,
    "exercises/b.yaml": `${exercise("b").replace("format: 2\n", "")}intro: $x^2$`,
  });
  assert.equal(status, 0, stderr);
  assert.deepEqual(stderr.match(/(?<=^Note: )\S+:\d+/gm), [
    ...["exercises/a.yaml:2", "exercises/a.yaml:7", "exercises/b.yaml:5"],
    ...[3, 4, 6, 8].map((line) => `ko/a.md:${line}`),
  ]);
});

test("a guess and an optional section are marked up, and a shared link gets the course's picture", () => {
  const body = html("## 더 {.optional}\n\n::: guess\n물음\n:::\n\n## 끝");
  assert.match(
    body,
    /^<details class="optional"><summary><h2[^>]*>더<\/h2><\/summary><div class="guess">.*<\/details><h2/,
  );
  const { site } = build({
    "course.yaml": `${manifest()}image: a.svg\nurl: https://example.org/lab`,
    "a.svg": IMAGE,
    "ko/a.md": "# 가",
  });
  const [, image] = /og:image" content="https:\/\/example.org\/lab\/(.*?)"/.exec(site["ko/a.html"]);
  assert.equal(site[image], IMAGE);
});

test("the offline file has each id and each image once", () => {
  const lesson = (other) =>
    `# 제목\n\n## 절 {#same}\n\n![](a.svg) [x](${other}.md#same) [y](${other}.md) [z](grade.html)\n\n<!-- exercises cfg-1 -->`;
  const { site } = build({
    "course.yaml": manifest("a, b"),
    "ko/a.md": lesson("b"),
    "ko/b.md": lesson("a"),
    "ko/a.svg": IMAGE,
  });
  const [page] = site["offline/ko.html"].split("<script>");
  const ids = page.match(/(?<= id=")[^"]+/g);
  assert.deepEqual(ids, [...new Set(ids)]);
  for (const target of page.match(/(?<=<a href=")[^"]+/g)) assert.ok(ids.includes(target.slice(1)), target);
  assert.equal(page.match(/data:image\/svg\+xml;base64/g).length, 1);
  assert.doesNotMatch(page, /assets\//);
});

test("build notes what it left out, and says what it removed", () => {
  const files = {
    "course.yaml": manifest("a, b"),
    "ko/a.md": "# 가",
    "ko/b.md": "# 나",
    "exercises/one.yaml": exercise("one"),
  };
  const { course, out, stderr } = build(files);
  assert.match(stderr, /no lesson shows.*: one/);
  writeFileSync(join(course, "course.yaml"), manifest());
  rmSync(join(course, "exercises/one.yaml"));
  const again = cli(["build", "--course", course, "--out", out, "--json"]);
  assert.deepEqual(JSON.parse(again.stdout).removed, { exercises: ["one"], pages: ["ko/b.html"] });
  assert.match(again.stderr, /does not list.*ko\/b.md/);
  assert.doesNotMatch(readFileSync(join(out, "sw.js"), "utf8"), /b\.html/);
});

test("input past a limit is refused by name", () => {
  const { stderr } = build({
    "course.yaml": manifest("a, b, c, d"),
    "ko/a.md": `# 가\n${"가".repeat(400_000)}`,
    "ko/b.md": `# 나\n\n${"<div>".repeat(100_000)}`,
    "ko/c.md": `# 다\n\n$${"{".repeat(5000)}$`,
    "ko/d.md": "# 라\n\n[x](big.zip)",
    "ko/big.zip": Buffer.alloc(21 * 2 ** 20),
  });
  assert.match(stderr, /a.md:1: .*1 MB\n.*b.md:3: .*100 deep\n.*c.md:3: .*4000.*\n.*d.md:3: .*20 MB/);
});

test("a lesson that is cut and spliced at random gives a site or located problems", () => {
  const random = seeded(14);
  const source = read("web/starter/ko/ko/steps.md");
  const at = () => Math.floor(random() * source.length);
  const names = Array.from({ length: 150 }, (_, i) => `l${i}`);
  const lessons = names.map((name) => [
    `ko/${name}.md`,
    source.slice(0, at()) + source.slice(at()).slice(0, 80) + source.slice(at()),
  ]);
  const { stderr } = build({ "course.yaml": manifest(names), ...Object.fromEntries(lessons) });
  const lines = stderr.split("\n").filter((line) => line && !line.includes("…"));
  assert.ok(lines.length > 100);
  // A slip of our own would show as a message of the runtime's.
  for (const line of lines.slice(0, -1))
    assert.match(line, /^(Note: )?ko\/l\d+\.md:\d+: (?!Cannot |.* is not a function|.* is not iterable)/);
});
