// The package as a user installs it, outside the checkout.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { publint } from "publint";
import { examples, folderWith, read, root } from "./support.mjs";

const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 26 });
const tool = (name) => join(root, "node_modules/.bin", name);

function install(specifier) {
  const app = folderWith({ "package.json": '{ "type": "module" }' });
  run(app, "npm", "install", "--no-audit", "--no-fund", specifier);
  return app;
}

async function serve(context, app, port) {
  const server = spawn(join(app, "node_modules/.bin/guidance-lab"), ["serve", "--json", "--port", port]);
  context.after(() => server.kill());
  return new URL(JSON.parse((await once(server.stdout, "data"))[0]).url);
}

// Packed from a copy without `prepare`, which would rebuild dist/ under the other tests.
const copy = folderWith();
const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
writeFileSync(join(copy, "package.json"), JSON.stringify(manifest));
cpSync(join(root, "dist"), join(copy, "dist"), { recursive: true });
const app = install(join(copy, run(copy, "npm", "pack", "--silent").trim()));

test("publint finds nothing", async () => {
  assert.deepEqual((await publint({ pkgDir: join(app, "node_modules/guidance-lab"), pack: false })).messages, []);
});

test("the docs' commands run", () => {
  writeFileSync(join(app, "class.csv"), examples("docs/grading.md", "csv")[0]);
  writeFileSync(join(app, "scene.json"), examples("docs/api.md", "json")[0]);
  cpSync(folderWith({ "own.yaml": examples("docs/exercises.md", "yaml")[0] }), join(app, "my-exercises"), {
    recursive: true,
  });
  const pages = [
    "README.md",
    "README.ko.md",
    ...["api", "embedding", "exercises", "grading", "scorm"].map((page) => `docs/${page}.md`),
  ];
  const commands = pages.flatMap((page) =>
    examples(page, "sh").flatMap((block) => block.match(/^npx guidance-lab (?!serve).*/gm) ?? []),
  );
  assert.ok(commands.length >= 6);
  for (const command of commands) assert.notEqual(run(app, "sh", "-c", command), "");
  assert.ok(existsSync(join(app, "marks.csv")));
});

for (const [guide, language, lesson] of [
  ["docs/courses.md", "en", "fog"],
  ["docs/courses.ko.md", "ko", "안개"],
]) {
  test(`${guide} leads from new to a site`, { timeout: 120_000 }, async (context) => {
    const cwd = join(app, language);
    mkdirSync(cwd);
    // Directly, so that stopping the server does not leave it running under npx.
    const shell = (command) => command.replace("npx guidance-lab", join(app, "node_modules/.bin/guidance-lab"));
    let url;
    for (const [, kind, file, body] of read(guide).matchAll(/^```(\w+)(?: file=(.*?))?\n(.*?)^```/gms)) {
      if (file) writeFileSync(join(cwd, file), body);
      for (const command of kind === "sh" ? body.trim().split("\n") : []) {
        if (command.includes(" serve ")) {
          const server = spawn("sh", ["-c", `exec ${shell(command)} --port 0`], { cwd });
          context.after(() => server.kill());
          [url] = /http:\S+/.exec((await once(server.stdout, "data"))[0]);
        } else {
          run(cwd, "sh", "-c", shell(command));
        }
      }
    }
    const page = readFileSync(join(cwd, `site/${language}/${lesson}.html`), "utf8");
    for (const part of [
      'class="turn teacher"',
      'class="figure"',
      "<mfrac>",
      'name="neg-10"',
      'rel="prev" href="steps.html"',
    ])
      assert.ok(page.includes(part), part);
    const served = () => fetch(new URL(`${language}/${lesson}.html`, url));
    while (!(await served()).ok) await setTimeout(50);
    assert.ok((await (await served()).text()).startsWith(page.slice(0, page.lastIndexOf("</body>"))));
  });
}

test("the docs' JavaScript runs in Node, type-checks, and builds with Vite", () => {
  const [example] = examples("docs/api.md", "js");
  writeFileSync(join(app, "example.js"), `import "guidance-lab/elements";\n${example}`);
  assert.match(run(app, process.execPath, "example.js"), /correct/);
  const typed = 'document.createElement("guidance-plane").scale = 3;\n// @ts-expect-error\nlab.sample({ scael: 1 });';
  writeFileSync(join(app, "example.ts"), `import "guidance-lab/elements";\n${example}\n${typed}`);
  run(app, tool("tsc"), "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "example.ts");
  writeFileSync(join(app, "index.html"), '<script type="module" src="example.js"></script>');
  assert.match(run(app, tool("vite"), "build"), /built in/);
});

test("serve keeps to loopback and to the site, and steps aside from a busy port", async (context) => {
  const url = await serve(context, app, "0");
  assert.equal(url.hostname, "127.0.0.1");
  assert.match(await (await fetch(new URL("ko/cfg.html", url))).text(), /<html lang="ko">/);
  for (const path of ["/../cli.js", "/%2e%2e/%2e%2e/package.json", "/..%2fcli.js", "/%00", "/%"]) {
    const [response] = await once(get({ host: url.hostname, port: url.port, path }), "response");
    assert.equal(response.resume().statusCode, 404, path);
  }
  const second = await serve(context, app, url.port);
  assert.notEqual(second.port, url.port);
  assert.equal((await fetch(second)).status, 200);
});

test("it builds itself when installed from a git URL", async (context) => {
  const repository = folderWith();
  const files = run(root, "git", "ls-files", "-co", "--exclude-standard").trim().split("\n");
  for (const file of files.filter((each) => existsSync(join(root, each))))
    cpSync(join(root, file), join(repository, file));
  const git = (...args) =>
    run(repository, "git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", ...args);
  git("init", "-q");
  git("add", "-A");
  git("commit", "-qm", "The working tree");
  const fromGit = install(`git+file://${repository}`);
  assert.match(run(fromGit, "npx", "guidance-lab", "check", "cfg-1", "-1.1"), /^correct/);
  assert.equal((await fetch(await serve(context, fromGit, "0"))).status, 200);
});
