import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { answer, expect, expectEveryWidgetToWork, live, test } from "./support.mjs";

for (const language of ["ko", "en"]) {
  test(`the ${language} offline file works by double-click`, async ({ page, context }) => {
    await context.setOffline(true);
    await page.goto(pathToFileURL(`dist/offline/${language}.html`).href);
    await expect(page.locator("h1")).toHaveCount(2);
    const ids = await page.evaluate(() => [...document.querySelectorAll("[id]")].map(({ id }) => id));
    expect(ids).toEqual([...new Set(ids)]);
    await expectEveryWidgetToWork(page);
  });
}

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the site works offline after one visit, and picks up a new release", async ({ page, host }) => {
    await page.goto(host.site);
    expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(host.site);

    const release = (file, change) =>
      host.pages.set(`/course/lab/${file}`, [change(readFileSync(`dist/site/${file}`, "utf8"))]);
    release("en/negative-prompt.html", (html) => html.replace("<h1>", "<h1>Revised: "));
    release("sw.js", (script) => script.replace(/\b[0-9a-f]{12}\b/g, "next"));
    await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      while (!navigator.serviceWorker.controller) await new Promise((resolve) => setTimeout(resolve, 50));
      const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
      await Promise.all([registration.update(), changed]);
    });

    host.close();
    await page.goto(`${host.site}en/negative-prompt.html`);
    await expect(page.locator("h1")).toContainText("Revised");
    await live(page.locator("#sandbox"));
    await expect(await answer(page.locator("#neg-12"), "neg-12c-mean", "6.7")).toHaveAttribute(
      "data-verdict",
      "correct",
    );
  });
});
