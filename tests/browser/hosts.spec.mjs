// Real pages around the widgets: layouts that shrink to fit, a slide deck, fitted iframes and projectors.
import { readFileSync } from "node:fs";
import { hostPage, SCRIPT } from "./server.mjs";
import { answer, buildWith, drag, EVERY_WIDGET, expect, last, live, PHONE, sandbox, test } from "./support.mjs";

test("a widget has a usable width wherever the page shrinks to fit", async ({ page, show }) => {
  const line = "<guidance-line></guidance-line>";
  await show(`<div style="display:flex;flex-direction:column;align-items:center">${line}</div>
    <div style="display:grid;place-items:center">${line}</div>
    <div style="display:flex"><p>Beside</p>${line}</div>
    <div style="display:flow-root"><div style="float:left">${line}</div></div>
    <table><tr><td>${line}</table><dialog open style="position:static">${line}</dialog>`);
  for (const [width, least] of [
    [1280, 600],
    [360, 255],
  ]) {
    await page.setViewportSize({ width, height: 740 });
    const widths = await page.locator("guidance-line").evaluateAll((all) => all.map((each) => each.offsetWidth));
    expect(widths.filter((each) => each < least || each > width)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});

test("in a reveal.js deck our keys stay ours, and a scaled handle follows the pointer", async ({ page, host }) => {
  for (const file of ["reveal.js", "reveal.css"])
    host.pages.set(`/${file}`, [readFileSync(`node_modules/reveal.js/dist/${file}`)]);
  const slides = ['<guidance-exercise name="cfg-1"></guidance-exercise>', "<guidance-line></guidance-line>", "End"];
  host.pages.set("/deck.html", [
    hostPage(`<link rel="stylesheet" href="reveal.css"><div class="reveal"><div class="slides">${slides.map((slide) => `<section>${slide}</section>`).join("")}</div></div>
      ${SCRIPT}<script src="reveal.js"></script><script>Reveal.initialize({ transition: "none" })</script>`),
  ]);
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.goto(`${host.origin}/deck.html`);
  const deck = () => page.evaluate(() => [Reveal.getIndices().h, Reveal.isPaused()]);
  const exercise = page.locator("guidance-exercise");
  await exercise.getByRole("textbox").first().pressSequentially("so -1.1");
  await page.keyboard.press("Enter");
  await exercise.getByRole("button", { name: "Hint" }).press("Space");
  expect([(await last(exercise)).answer, await deck()]).toEqual(["so -1.1", [0, false]]);
  await page.keyboard.press("ArrowRight");

  const line = page.locator("guidance-line");
  const handle = line.locator(".handle.placed").first();
  await handle.press("ArrowRight");
  await line.getByRole("slider").press("ArrowLeft");
  await line.getByRole("button", { name: "Full screen" }).click();
  await page.keyboard.press("PageDown");
  await line.getByRole("button", { name: "Exit full screen" }).click();
  expect(await deck()).toEqual([1, false]);
  for (const zoom of ["1", "0.6"]) {
    await line.evaluate((element, value) => element.style.setProperty("zoom", value), zoom);
    await page.waitForTimeout(700);
    const before = await line.evaluate((element) => element.base);
    const unit = await line.evaluate((element) => {
      const [base, positive] = [...element.shadowRoot.querySelectorAll(".handle")].map(
        (each) => each.getBoundingClientRect().x,
      );
      return (positive - base) / (element.positive - element.base);
    });
    await drag(page, handle, -0.2 * unit, 0);
    expect(await line.evaluate((element) => element.base)).toBeCloseTo(before - 0.2, 1);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("copied embed code keeps its controls, fits, and is not white on a dark page", async ({ page, host }) => {
    const plane = await sandbox(page, host, "en");
    await plane.getByRole("button", { name: "Copy embed code" }).tap();
    const code = await plane.locator("textarea").inputValue();
    host.pages.set("/host.html", [hostPage(`<style>:root{color-scheme:dark}</style>${code}`)]);
    await page.goto(`${host.origin}/host.html`);
    const inner = page.frameLocator("iframe").locator("guidance-plane");
    await live(inner);
    await expect(inner.getByRole("button", { name: "APG" })).toBeAttached();
    await expect.poll(() => inner.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await inner.evaluate(() => document.querySelector("meta[name=color-scheme]").content)).toBe("light dark");

    host.pages.set("/host.html", [
      hostPage(code.replace(/embed.html[^"]*/, "embed.html?controls=scale").replace('"640"', '"150"')),
    ]);
    await page.reload();
    await live(inner);
    expect((await inner.locator("canvas").boundingBox()).height).toBeGreaterThan(280);
  });
});

test("the theme property and ::part(button) reach everything, also a widget that an exercise opens", async ({
  page,
  show,
}) => {
  await show(`${EVERY_WIDGET}<style>::part(button) { letter-spacing: 1px }</style>`);
  await page.locator("guidance-exercise").scrollIntoViewIfNeeded();
  await page.getByRole("button", { name: "Open in a widget" }).click();
  await live(page.locator(".stage > :not(p)"));
  await page
    .locator("body > :not(script, style)")
    .evaluateAll((all) => all.map((each) => Object.assign(each, { theme: "dark" })));
  for (const frame of await page.locator(".widget").all()) await expect(frame).toHaveCSS("color-scheme", "dark");
  const spacings = await page
    .locator("button:not(.handle)")
    .evaluateAll((all) => all.map((each) => getComputedStyle(each).letterSpacing));
  expect([...new Set(spacings)]).toEqual(["1px"]);
});

test("scripts from two builds keep both sets of exercises", async ({ page, host, show }, testInfo) => {
  for (const name of ["first", "second"])
    host.pages.set(`/${name}.js`, [readFileSync(`${buildWith(testInfo, name)}/guidance-lab.js`)]);
  await show(
    '<guidance-exercise name="second"></guidance-exercise><guidance-exercise name="first"></guidance-exercise><script src="first.js"></script>',
  );
  await expect(page.getByRole("alert").first()).toContainText("must be one of");
  await page.addScriptTag({ url: "second.js" });
  for (const name of ["first", "second"])
    await expect(await answer(page.locator(`[name=${name}]`), `${name}-pixel`, "1.4")).toHaveAttribute(
      "data-verdict",
      "correct",
    );
});

for (const allowed of [true, false]) {
  test(`every figure fills a projector, ${allowed ? "with" : "without"} the Fullscreen API`, async ({ page, show }) => {
    await page.setViewportSize({ width: 1920, height: 1080 });
    if (!allowed) await page.addInitScript(() => delete Element.prototype.requestFullscreen);
    await show(`<main style="width:500px;transform:scale(0.9)">${EVERY_WIDGET}</main>`);
    for (const widget of await page.locator("main > :not(guidance-exercise)").all()) {
      await live(widget);
      await widget.getByRole("button", { name: "Full screen" }).click();
      const frame = widget.locator(".widget");
      await expect
        .poll(async () => Object.values(await frame.boundingBox()).map(Math.round))
        .toEqual([0, 0, 1920, 1080]);
      expect((await widget.locator(".slider").first().boundingBox()).height).toBeGreaterThan(53);
      await page.keyboard.press("Escape");
      await expect.poll(async () => Math.round((await frame.boundingBox()).width)).toBe(450);
    }
  });
}

test("a slow script shows that it is loading, and a failed one says so and can be retried", async ({
  page,
  host,
  problems,
}) => {
  for (const [file, figure] of [
    [/lesson-.*\.js/, "#opening"],
    [/wardrobe-.*\.js/, "#opening"],
    [/sampler-.*\.wasm/, "#pixel"],
    [/line-.*\.js/, "#pixel"],
  ]) {
    const { promise: failing, resolve: fail } = Promise.withResolvers();
    await page.route(file, (route) => failing.then(() => route.abort()));
    await page.goto(`${host.site}en/cfg.html`, { waitUntil: "commit" });
    const widget = page.locator(figure);
    await widget.scrollIntoViewIfNeeded();
    await expect(widget.getByText("Loading…").filter({ visible: true })).toHaveCount(1);
    fail();
    await expect(widget.getByRole("alert")).toContainText("could not be loaded");
    await page.unroute(file);
    await widget.getByText("Try again").filter({ visible: true }).click();
    await expect(() => live(widget)).toPass();
  }
  problems.length = 0;
});
