import { readFileSync } from "node:fs";
import { watchMemory } from "./server.mjs";
import { answer, expect, expectSoundPage, last, live, resultOf, test } from "./support.mjs";

const KEYS = JSON.parse(readFileSync("tests/data/variants.json", "utf8"));

async function drive(widget) {
  await live(widget);
  if (/TRAINING|DISTILL/.test(await widget.evaluate((element) => element.tagName))) {
    await widget.evaluate((element) => element.setAttribute("steps", "100"));
    await widget.locator("button.main").click();
    await expect.poll(async () => (await last(widget)).state).toBe("done");
  }
  const before = await widget.evaluate((element) => element.results);
  await widget.getByRole("slider").first().press("Home");
  await expect.poll(() => widget.evaluate((element) => element.results)).toBeGreaterThan(before);
}

for (const width of [360, 1280]) {
  for (const language of ["ko", "en"]) {
    for (const lesson of ["cfg", "negative-prompt"]) {
      test(`${language}/${lesson} at ${width} px: every widget, phrase and exercise`, async ({ page, host }) => {
        await page.addInitScript(watchMemory);
        await page.setViewportSize({ width, height: 740 });
        await page.emulateMedia({ reducedMotion: "reduce" });
        await page.goto(`${host.site}${language}/${lesson}.html`);
        await expect(page.locator(":not(:defined)")).toHaveCount(0);
        for (const summary of await page.locator(".optional > summary").all()) await summary.click();
        const figures = page.locator(":is(main, details) > [id]:not(h2, guidance-exercise)");
        for (const widget of await figures.all()) await drive(widget);
        for (const phrase of await page.locator("a[data-set]:not(.guess li + li a)").all()) {
          await phrase.click();
          await page.evaluate(
            () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
          );
          await expect(page.locator(".problem:not(:empty)")).toHaveCount(0);
          await expect(phrase).toBeInViewport({ ratio: 1 });
          const figure = page.locator(await phrase.getAttribute("href"));
          expect((await figure.boundingBox()).y, await phrase.textContent()).toBeGreaterThanOrEqual(44);
          // Left halfway, it would stop out of view with its old results faded.
          await expect(figure.locator(".stale:visible, .glimpsed")).toHaveCount(0);
        }
        const parts = (await page.locator(".mark").getAttribute("data-parts")).split(" ");
        for (const exercise of await page.locator("guidance-exercise").all()) {
          await exercise.scrollIntoViewIfNeeded();
          await exercise.getByRole("button", { name: /^(Solution|풀이)$/ }).click();
          for (const view of await exercise.locator("[data-part]").all()) {
            const part = await view.getAttribute("data-part");
            await expect(await answer(exercise, part, KEYS[part][0])).toHaveAttribute("data-verdict", "correct");
          }
          for (const button of await exercise.getByRole("button", { name: /Open in|위젯으로/ }).all()) {
            await button.click();
            await live(exercise.locator(".stage > :not(p)"));
          }
        }
        await expect(page.locator(".mark")).toHaveText(new RegExp(`${parts.length}\\D+${parts.length}`));
        expect((await page.evaluate(() => wasmMemory())).reduce((a, b) => a + b)).toBeLessThan(64 * 2 ** 20);
        await expectSoundPage(page);
      });
    }
  }
}

test("a reader goes from the start page to problem 12 and has it marked", async ({ page, host }) => {
  await page.goto(host.site);
  await expectSoundPage(page);
  await page.getByRole("link", { name: /문제 12/ }).click();
  const plane = page.locator("#sandbox");
  const moved = await resultOf(plane, () => plane.getByRole("slider", { name: "스케일 w" }).fill("5"));
  expect(moved.mean[1]).toBeGreaterThan(3);
  await resultOf(plane, () => plane.getByRole("button", { name: "문제 12" }).click());
  const exercise = page.locator("#neg-12");
  const clearCastles = () => plane.locator("li", { hasText: "맑은 성" }).locator("b").textContent();
  await expect(await answer(exercise, "neg-12a-clear", await clearCastles())).toHaveText(/맞았습니다/);
  await plane.getByRole("button", { name: "(나)" }).click();
  await expect(plane.locator(".formula")).toHaveText("결과 = 성 + 8 × (성 − 성)");
  await expect(await answer(exercise, "neg-12b-clear", await clearCastles())).toHaveText(/맞았습니다/);
  const { mean } = await resultOf(plane, () => plane.getByRole("button", { name: "(다)" }).click());
  await expect(await answer(exercise, "neg-12c-mean", "0.5")).toHaveText(/무리의 중심/);
  await expect(await answer(exercise, "neg-12c-mean", `약 ${mean[1].toFixed(2)}`)).toHaveText(/맞았습니다/);
});

test("a guess hides its answer until it is made, and the answer's figures are the widget's", async ({ page, host }) => {
  await page.goto(`${host.site}en/negative-prompt.html`);
  const verdict = page.locator("p", { hasText: "Straight past the ring" });
  await expect(verdict).toBeHidden();
  const { mean } = await resultOf(page.locator("#versus"), () =>
    page.getByRole("button", { name: "Into the clear" }).click(),
  );
  await expect(verdict).toContainText(mean[1].toFixed(3));
  await page.reload();
  await expect(verdict).toBeVisible();
  await expect(page.locator(".guess a:visible")).toHaveText("Into the clear castle ring");
});

test("an optional section opens for a link to it, and stays open", async ({ page, host }) => {
  await page.goto(`${host.site}ko/cfg.html#remedy`);
  await expect(page.locator("#remedy")).toBeInViewport();
  await expect(page.locator("#training")).toBeHidden();
  await page.locator(".contents a[href='#dropout']").click();
  await expect(page.locator("#training")).toBeVisible();
  await page.locator("a.language").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expect(page.locator("details.optional[open]")).toHaveCount(2);
});

test("a link to a figure further down does not wait for the wardrobe", async ({ page, host }) => {
  await page.route(/wardrobe-.*\.js/, () => {});
  await page.goto(`${host.site}ko/cfg.html#pixel`, { waitUntil: "domcontentloaded" });
  await expect.poll(async () => (await last(page.locator("guidance-line").first()))?.result).toBeDefined();
});

test("the opening pictures are there before the model, and are the ones that it draws", async ({ page, host }) => {
  const { promise: held, resolve: release } = Promise.withResolvers();
  await page.route(/wardrobe-.*\.js/, (route) => held.then(() => route.continue()));
  await page.goto(`${host.site}ko/cfg.html`, { waitUntil: "domcontentloaded" });
  const pixelsOf = (images) =>
    images.map((image) => {
      const context = new OffscreenCanvas(28, 28).getContext("2d");
      context.drawImage(image, 0, 0);
      return [Math.round(image.getBoundingClientRect().x), ...context.getImageData(0, 0, 28, 28).data].join();
    });
  await expect(page.locator("#opening .poster img:visible")).toHaveCount(12);
  const poster = await page.locator("#opening .poster img").evaluateAll(pixelsOf);
  release();
  await live(page.locator("#opening"));
  await expect(page.locator(".poster")).toHaveCount(0);
  expect(await page.locator("#opening .cell canvas").evaluateAll(pixelsOf)).toEqual(poster);
});

for (const [lesson, width] of ["cfg", "negative-prompt"].flatMap((name) =>
  [320, 360, 560, 1280].map((each) => [name, each]),
)) {
  test(`nothing shifts while ${lesson} loads at ${width} px`, async ({ page, host }) => {
    await page.setViewportSize({ width, height: 740 });
    await page.route(/lesson-.*\.js/, (route) => setTimeout(() => route.continue(), 300));
    await page.goto(`${host.site}ko/${lesson}.html`);
    await expect(page.locator(":not(:defined)")).toHaveCount(0);
    const shifts = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
    });
    expect(shifts).toBe(0);
  });
}

test("the language switch keeps the reader's place", async ({ page, host }) => {
  await page.goto(`${host.site}ko/negative-prompt.html`);
  await live(page.locator("#density"));
  await expect(page.locator("a.language")).toHaveAttribute("href", /#density$/);
  await page.locator("a.language").click();
  await expect(page).toHaveURL(/en\/negative-prompt.html#density$/);
  await expect(page.locator(":not(:defined)")).toHaveCount(0);
  await expect(page.locator("#density")).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("printing draws the figures that were never in view", async ({ page, host }) => {
  await page.goto(`${host.site}en/negative-prompt.html`);
  await expect(page.locator(":not(:defined)")).toHaveCount(0);
  expect(await last(page.locator("#composed"))).toBeUndefined();
  await page.pdf();
  expect((await last(page.locator("#composed"))).calls).toBe(150);
});

test("without JavaScript the text, formulas and solutions are there", async ({ browser, host }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(`${host.site}en/cfg.html`);
  await expect(page.locator(".equation math").first()).toBeVisible();
  await page.locator("#cfg-1 summary").click();
  await expect(page.getByText("0.4 + 5 × (−0.3) = −1.1")).toBeVisible();
  await page.close();
});
