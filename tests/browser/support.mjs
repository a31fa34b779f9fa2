import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { hostPage, SCRIPT, startHost } from "./server.mjs";

export { expect };

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.close();
  },
  /** Console errors and requests that leave the machine. A test that expects some must empty this. */
  problems: [
    async ({ context }, use) => {
      const problems = [];
      context.on("weberror", (error) => problems.push(error.error().message));
      context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
      context.on(
        "request",
        (request) => /^(http:\/\/127\.0\.0\.1|file:|blob:|data:)/.test(request.url()) || problems.push(request.url()),
      );
      await context.addInitScript(() => {
        const keep = (event) =>
          Object.assign(event.composedPath()[0], { last: event.detail, results: (event.target.results ?? 0) + 1 });
        addEventListener("guidance-result", keep);
        addEventListener("guidance-answer", keep);
      });
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
  /** Opens a host page with the script and this HTML, and gives its first element. */
  show: async ({ page, host }, use) => {
    await use(async (html, lang) => {
      host.pages.set("/host.html", [hostPage(SCRIPT + html, lang)]);
      await page.goto(`${host.origin}/host.html`);
      return page.locator("body > :not(script)").first();
    });
  },
});

/** The detail of the widget's latest event. */
export const last = (widget) => widget.evaluate((element) => element.last);

/** It scrolls again at each look, since a figure above may take its height in the very frame of a jump. */
export async function live(widget) {
  const look = (element) => {
    element.closest("details.optional")?.setAttribute("open", "");
    element.scrollIntoView();
    return element.last;
  };
  await expect.poll(() => widget.evaluate(look)).toBeDefined();
  return last(widget);
}

/** Does something, and gives the first result that differs from the one before. */
export async function resultOf(widget, action) {
  const before = await live(widget);
  await action();
  await widget.evaluate((element) => element.scrollIntoView({ block: "nearest" }));
  await expect.poll(() => last(widget)).not.toEqual(before);
  return last(widget);
}

export async function answer(exercise, part, text) {
  const view = exercise.locator(`[data-part="${part}"]`);
  await exercise.evaluate((element) => element.scrollIntoView());
  await expect(view).toBeVisible();
  if ((await view.getByRole("radio").count()) > 0) await view.locator(`input[value="${text}"]`).check();
  else await view.getByRole("textbox").fill(text);
  await view.locator("button.main").click();
  return view.locator("[data-verdict]");
}

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFileSync(await download.path());
}

export async function drag(page, handle, dx, dy) {
  await handle.hover();
  const { x, y, width, height } = await handle.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + dx, y + height / 2 + dy, { steps: 4 });
  await page.mouse.up();
}

export async function expectSoundPage(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  await page.evaluate(() => scrollTo(0, 0));
  await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
    expect(
      violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    ).toEqual([]);
  }
}

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Moves a real finger from a point. */
export async function swipe(page, { x, y }, dx, dy) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (let step = 1; step <= 10; step++) await touch("touchMove", { x: x + (dx * step) / 10, y: y + (dy * step) / 10 });
  // At rest first, so that the page does not fly on.
  await page.waitForTimeout(150);
  await touch("touchEnd");
}

/** Replaces a box's text key by key, with a pause after each piece that is long enough to commit it. */
export async function typeWithPauses(box, ...pieces) {
  await box.press("ControlOrMeta+a");
  await box.press("Backspace");
  for (const piece of pieces) {
    await box.pressSequentially(piece);
    await box.page().waitForTimeout(750);
  }
}

export async function sandbox(page, host, language = "ko") {
  await page.goto(`${host.site}${language}/negative-prompt.html`);
  await live(page.locator("#sandbox"));
  return page.locator("#sandbox");
}

/** Runs `guidance-lab build` with the docs' exercise, changed and renamed, and gives the folder. */
export function buildWith(testInfo, name, change = (yaml) => yaml) {
  const [folder, site] = [testInfo.outputPath(`${name}-exercises`), testInfo.outputPath(name)];
  const [, yaml] = /```yaml\n(.*?)```/s.exec(readFileSync("docs/exercises.md", "utf8"));
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/${name}.yaml`, change(yaml).replaceAll("own-", `${name}-`));
  execFileSync(process.execPath, ["dist/cli.js", "build", "--out", site, "--exercises", folder], { stdio: "pipe" });
  return site;
}

/** One of each element, small enough to start at once. */
export const EVERY_WIDGET = `${[
  "plane",
  "line",
  "shop",
  "density",
  "arrows",
  "settings",
  "picture",
  'gallery count="4" controls="scale judge"',
  'training steps="60"',
  'distill steps="60"',
]
  .map((opening) => `<guidance-${opening}></guidance-${opening.split(" ")[0]}>`)
  .join("")}<guidance-exercise name="cfg-1"></guidance-exercise>`;

export async function expectEveryWidgetToWork(scope) {
  for (const name of [
    "plane",
    "line",
    "shop",
    "density",
    "arrows",
    "settings",
    "picture",
    "gallery",
    "distill",
    "training",
  ]) {
    await live(scope.locator(`guidance-${name}`).first());
  }
  expect((await last(scope.locator("guidance-line").first())).result).toBe(1.1);
  const training = scope.locator("guidance-training");
  await training.locator("button.main").click();
  await expect.poll(async () => (await last(training)).state, { timeout: 60_000 }).toBe("done");
  await expect(await answer(scope.locator("guidance-exercise[name=cfg-1]"), "cfg-1", "-1.1")).toHaveAttribute(
    "data-verdict",
    "correct",
  );
}
