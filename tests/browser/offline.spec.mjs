import { copyFileSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { hostPage, startHost } from "./server.mjs";
import { answer, buildWith, expect, expectEveryWidgetToWork, live, test } from "./support.mjs";

for (const language of ["ko", "en"]) {
  test(`the ${language} offline file works by double-click, alone in its folder`, async ({
    page,
    context,
  }, testInfo) => {
    const alone = testInfo.outputPath("handout.html");
    copyFileSync(`dist/offline/${language}.html`, alone);
    await context.setOffline(true);
    await page.goto(pathToFileURL(alone).href);
    await expect(page.locator("h1")).toHaveCount(2);
    const ids = await page.evaluate(() => [...document.querySelectorAll("[id]")].map(({ id }) => id));
    expect(ids).toEqual([...new Set(ids)]);
    await expectEveryWidgetToWork(page);
    await page.locator("a.language").click();
    await expect(page.locator("html")).toHaveAttribute("lang", language === "ko" ? "en" : "ko");
    await expect(page.locator("#cfg-1")).toContainText(language === "ko" ? "1/1 solved" : "1/1 해결");
  });
}

/** Gives the verdict on the first student's last answer. */
async function gradeOn(page, content) {
  const file = { name: "class.csv", mimeType: "text/csv", buffer: Buffer.from(content) };
  await page.locator("input[type=file]").setInputFiles(file);
  return page
    .locator(".class tbody tr")
    .first()
    .getByRole("img")
    .last()
    .getAttribute("aria-label", { timeout: 10_000 });
}

test("a corrected key gets past a host that caches", async ({ page }, testInfo) => {
  const folder = buildWith(testInfo, "own", (yaml) => yaml.replace("key: u + s*(c - u)", "key: 99"));
  const host = await startHost({ folder, headers: { "cache-control": "max-age=86400" } });
  host.pages.set("/host.html", [
    hostPage(`<iframe src="${host.site}embed.html?widget=exercise&name=own" width="600" height="600"></iframe>`),
  ]);
  const expectVerdict = async (verdict) => {
    await page.goto(`${host.origin}/host.html`);
    const exercise = page.frameLocator("iframe").locator("guidance-exercise");
    await expect(async () =>
      expect(await (await answer(exercise, "own-pixel", "1.4")).getAttribute("data-verdict")).toBe(verdict),
    ).toPass();
    await page.goto(`${host.site}en/grade.html`);
    await expect(async () => expect(await gradeOn(page, "name,own-pixel\na,1.4")).toBe(verdict)).toPass();
  };
  await expectVerdict("incorrect");
  buildWith(testInfo, "own");
  await expectVerdict("correct");
  host.close();
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  const controlled = (page) =>
    expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);

  test("a kept lesson outlasts an error, a maintenance page and half an update", async ({ page, host, problems }) => {
    await page.goto(`${host.site}en/cfg.html`);
    await controlled(page);
    const next = readFileSync("dist/site/en/cfg.html", "utf8")
      .replace("<h1>", "<h1>Revised: ")
      .replaceAll("lesson-", "next-lesson-");
    const html = { "content-type": "text/html" };
    const mishaps = [
      (_, response) => response.writeHead(503).end("Unavailable"),
      (_, response) => response.writeHead(200, html).end("<html><h1>Back soon</h1></html>"),
      (path, response) => (path.endsWith(".html") ? response.writeHead(200, html).end(next) : response.destroy()),
      (_, response) => response.writeHead(200, html).end(next),
      (_, response) => response.destroy(),
    ];
    for (const mishap of mishaps) {
      host.state.meddle = mishap;
      await page.reload();
      await expect(page.locator("h1")).not.toHaveText(/Revised|Back soon/);
      await live(page.locator("#cloud"));
    }
    problems.length = 0;
  });

  test("the grading page is kept after one visit", async ({ page, host }) => {
    await page.goto(`${host.site}en/grade.html`);
    await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("grade")))).toBe(true);
    host.close();
    await page.reload();
    expect(await gradeOn(page, "name,cfg-1\na,-1.1")).toBe("correct");
  });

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
