import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { hostPage, SCRIPT, startHost, watchMemory } from "./server.mjs";
import { answer, buildWith, EVERY_WIDGET, expect, expectEveryWidgetToWork, last, live, test } from "./support.mjs";

const blocks = (page, language) =>
  [...readFileSync(page, "utf8").matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, "gs"))].map(
    (match) => match[1],
  );

test("a script from another origin, loaded twice", async ({ page, host }) => {
  const other = await startHost();
  host.pages.set("/host.html", [
    hostPage(EVERY_WIDGET + `<script src="${other.site}guidance-lab.js"></script>`.repeat(2)),
  ]);
  await page.goto(`${host.origin}/host.html`);
  await expectEveryWidgetToWork(page);
  other.close();
});

test("file://, with the instructor's own exercise and the docs' examples", async ({ page }, testInfo) => {
  const site = buildWith(testInfo, "own");
  const examples = blocks("docs/embedding.md", "html").join("");
  writeFileSync(
    `${site}/page.html`,
    hostPage(`${EVERY_WIDGET}<guidance-exercise name="own"></guidance-exercise><section>${examples}</section>`, "ko"),
  );
  await page.goto(pathToFileURL(`${site}/page.html`).href);
  await expectEveryWidgetToWork(page);
  await expect(await answer(page.locator("[name=own]"), "own-pixel", "1.8")).toHaveText(/출발점을 다시 보세요/);
  for (const widget of await page.locator("section > :not(script, iframe, a)").all()) await live(widget);
  await page.getByText("at scale 8").click();
  await expect(page.locator("#cloud")).toHaveAttribute("scale", "8");
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await expect(page.frameLocator("iframe").getByText("Problem 12.")).toBeVisible();
});

test("a sandboxed iframe", async ({ page, host }) => {
  host.pages.set("/inner.html", [hostPage(SCRIPT + EVERY_WIDGET)]);
  host.pages.set("/host.html", [
    hostPage('<iframe sandbox="allow-scripts" src="inner.html" width="900" height="680"></iframe>'),
  ]);
  await page.goto(`${host.origin}/host.html`);
  await expectEveryWidgetToWork(page.frameLocator("iframe"));
  await expect(page.frameLocator("iframe").locator("guidance-exercise")).toContainText("does not let the page save");
});

test("a strict CSP, where training falls back to the main thread", async ({ page, host, problems }) => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  host.pages.set("/host.html", [hostPage(SCRIPT + EVERY_WIDGET), { "content-security-policy": policy }]);
  await page.goto(`${host.origin}/host.html`);
  await expectEveryWidgetToWork(page);
  expect(problems.splice(0).filter((message) => !/worker/i.test(message))).toEqual([]);
});

test("where Wasm is banned, missing or without SIMD, a widget says what to change", async ({
  page,
  host,
  show,
  problems,
}) => {
  host.pages.set("/banned.html", [
    hostPage(`${SCRIPT}<guidance-line></guidance-line>`),
    { "content-security-policy": "default-src 'self'" },
  ]);
  await page.goto(`${host.origin}/banned.html`);
  await expect(page.getByRole("alert")).toContainText("Add 'wasm-unsafe-eval'");
  expect(problems.splice(0).filter((message) => !/WebAssembly/.test(message))).toEqual([]);
  await show("<script>delete window.WebAssembly</script><guidance-line></guidance-line>");
  await expect(page.getByRole("alert")).toContainText("WebAssembly turned off");
  await show(
    "<script>WebAssembly.compile = async () => { throw new WebAssembly.CompileError('invalid opcode') }</script><guidance-line></guidance-line>",
  );
  await expect(page.getByRole("alert")).toContainText("SIMD");
});

test("hostile CSS stays out, and variables and parts get in", async ({ page, show }) => {
  const hostile = `* { font: italic 60px/4 serif !important; color: red !important; letter-spacing: 9px; text-transform: uppercase }
    canvas, button, input, p, li { display: none !important }
    guidance-plane { --guidance-guided: rgb(200, 0, 200) } guidance-plane::part(frame) { border-radius: 0 }`;
  await show(`${EVERY_WIDGET}<style>${hostile}</style>`);
  await expectEveryWidgetToWork(page);
  const plane = page.locator("guidance-plane");
  for (const [name, value] of Object.entries({
    "font-size": "14px",
    "letter-spacing": "normal",
    "border-radius": "0px",
  })) {
    await expect(plane.locator(".widget")).toHaveCSS(name, value);
  }
  await expect(plane.locator(".formula .guided")).toHaveCSS("color", "rgb(200, 0, 200)");
  expect(await page.evaluate(() => [document.styleSheets.length, document.adoptedStyleSheets.length])).toEqual([1, 0]);
});

test("a collapsed section opened later, and a property set before the script", async ({ page, host }) => {
  const early = '<script>document.querySelector("guidance-plane").scale = 3</script>';
  host.pages.set("/host.html", [
    hostPage(`<details><summary>More</summary>${EVERY_WIDGET}</details>${early}${SCRIPT}`),
  ]);
  await page.goto(`${host.origin}/host.html`);
  await page.getByText("More").click();
  await expectEveryWidgetToWork(page);
  expect((await last(page.locator("guidance-plane"))).calls).toBe(100);
  expect(await page.locator("guidance-plane canvas").evaluate((canvas) => canvas.width)).toBeGreaterThan(400);
});

test("twenty widgets share one engine", async ({ page, show }) => {
  await page.addInitScript(watchMemory);
  await show("<guidance-plane></guidance-plane><guidance-picture></guidance-picture>".repeat(10));
  for (const widget of await page.locator("body > :not(script)").all()) await live(widget);
  expect(await page.evaluate(() => wasmMemory().length)).toBe(1);
});

test("memory stays flat over 500 mounts and 10,000 slider moves", async ({ page, show, context }) => {
  await page.addInitScript(watchMemory);
  await show("<main></main>");
  const session = await context.newCDPSession(page);
  const churn = async (mounts, moves) => {
    await page.evaluate(
      async ([mountCount, moveCount]) => {
        const drawn = (element) =>
          new Promise((resolve) => element.addEventListener("guidance-result", resolve, { once: true }));
        for (let i = 0; i < mountCount; i++) {
          const widget = document.createElement(`guidance-${["plane", "picture", "density", "line"][i % 4]}`);
          document.querySelector("main").replaceChildren(widget);
          await drawn(widget);
          // Some of these leave a job half done.
          for (let move = 0; move < moveCount / mountCount; move++) widget.scale = 2 + move / 10;
          if (i % 3 === 0) await drawn(widget);
          widget.remove();
        }
      },
      [mounts, moves],
    );
    await page.waitForTimeout(600);
    await session.send("HeapProfiler.collectGarbage");
    return { wasm: await page.evaluate(() => wasmMemory()), ...(await session.send("Memory.getDOMCounters")) };
  };
  const before = await churn(20, 400);
  const after = await churn(500, 10_000);
  expect(after.wasm).toEqual(before.wasm);
  expect(after.nodes - before.nodes).toBeLessThan(400);
  expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(100);
});

test("embed.html takes only its own attributes, and reports height and verdicts", async ({ page, host }) => {
  await page.goto(`${host.site}embed.html?widget=plane&lang=en&onclick=x&style=color:red&prompt=<img src=x>`);
  await expect(page.getByRole("alert")).toContainText("“<img src=x>” is not known");
  expect(await page.locator("guidance-plane").evaluate((element) => element.getAttributeNames())).toEqual([
    "prompt",
    "site",
  ]);
  await page.goto(`${host.site}embed.html?widget=script`);
  await expect(page.getByRole("alert")).toContainText("plane, picture");

  const listen = "<script>messages = []; addEventListener('message', ({ data }) => messages.push(data))</script>";
  const frame = `<iframe sandbox="allow-scripts" src="${host.site}embed.html?widget=exercise&name=cfg-1" width="600" height="600"></iframe>`;
  host.pages.set("/host.html", [hostPage(listen + frame)]);
  await page.goto(`${host.origin}/host.html`);
  await answer(page.frameLocator("iframe").locator("guidance-exercise"), "cfg-1", "1.9");
  const messages = () => page.evaluate(() => globalThis.messages);
  await expect
    .poll(messages)
    .toContainEqual({ type: "guidance-answer", exercise: "cfg-1", part: "cfg-1", variant: 0, verdict: "incorrect" });
  expect((await messages()).findLast(({ subject }) => subject === "lti.frameResize").height).toBeGreaterThan(250);
});
