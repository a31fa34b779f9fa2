import { pathToFileURL } from "node:url";
import { load } from "../../dist/node.js";
import { hostPage, SCRIPT } from "./server.mjs";
import { centreOf, downloaded, expect, last, live, PHONE, resultOf, swipe, test, typeWithPauses } from "./support.mjs";

const lab = await load();
const model = await lab.pretrained("wardrobe");

const pixelsIn = (canvases) =>
  canvases.evaluateAll((all) =>
    all.map((each) => each.getContext("2d").getImageData(0, 0, each.width, each.height).data.join()),
  );
const pixelsOf = (scene) => lab.gallery({ model, ...scene }).pictures.map(({ pixels }) => pixels.join());

/** Waits until the widget shows exactly the pictures of these scenes. */
async function expectPictures(widget, ...scenes) {
  const expected = scenes.flatMap(pixelsOf).join(";");
  await expect.poll(async () => (await pixelsIn(widget.locator(".cell canvas"))).join(";") === expected).toBe(true);
  await expect(widget.locator(".stale")).toHaveCount(0);
}

test("it shows the engine's pictures and figures, and marks the judge's misses", async ({ show }) => {
  const gallery = await show('<guidance-gallery prompt="shirt" seed="7"></guidance-gallery>');
  const { pictures: _, ...figures } = lab.gallery({ model, prompt: "shirt", seed: 7 });
  expect(await live(gallery)).toEqual({ scale: 1, ...figures });
  await expectPictures(gallery, { prompt: "shirt", seed: 7 });
  const misses = Math.round(12 * (1 - figures.match));
  expect(misses).toBeGreaterThan(0);
  await expect(gallery.getByRole("button", { name: "Not what the prompt asks for" })).toHaveCount(misses);
  await expect(gallery.locator(".facts")).toContainText(`Match ${12 - misses}/12`);
  await expect(gallery.getByText("just 12 pictures")).toBeVisible();
});

test("while the slider is swept, no old picture passes for a new one, and the last value wins", async ({
  page,
  show,
}) => {
  const gallery = await show("<guidance-gallery></guidance-gallery>");
  await live(gallery);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const slider = gallery.getByRole("slider");
  for (let press = 0; press < 8; press++) await slider.press("ArrowRight");
  await expect(gallery.locator(".cell.stale").first()).toBeAttached();
  await expect(gallery.locator(".facts.stale")).toBeAttached();
  await expectPictures(gallery, { scale: 1.8 });
});

test("a kept scene stays while the other changes, a table has a row for each scale, and both save", async ({
  page,
  show,
}) => {
  const gallery = await show('<guidance-gallery scale="3"></guidance-gallery>');
  await live(gallery);
  await gallery.getByRole("button", { name: "Keep to compare" }).click();
  await gallery.locator("[data-field=negative]").getByRole("button", { name: "blue" }).click();
  await gallery.getByRole("button", { name: "New noise" }).click();
  // Pressed while the pictures are still coming.
  const png = await downloaded(page, gallery.getByRole("button", { name: "Save PNG" }));
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([700, 520]);
  await expectPictures(gallery, { scale: 3, seed: 12 }, { scale: 3, seed: 12, negative: "blue" });
  expect((await last(gallery)).compare.variety).toBe(lab.gallery({ model, scale: 3, seed: 12 }).variety);

  await gallery.getByRole("button", { name: "Table of scales" }).press("Enter");
  await expectPictures(gallery, ...[1, 3, 7, 15].map((scale) => ({ scale, seed: 12, negative: "blue", count: 6 })));
  expect((await last(gallery)).rows.map(({ scale }) => scale)).toEqual([1, 3, 7, 15]);
  await expect(gallery.getByRole("button", { name: "Table of scales" })).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("chips and typing work in Korean, and a bad word can be mended", async ({ page, show }) => {
    const gallery = await show('<guidance-gallery scale="3" count="4"></guidance-gallery>', "ko");
    await live(gallery);
    const [prompt, negative] = ["prompt", "negative"].map((role) => gallery.locator(`[data-field=${role}]`));
    await typeWithPauses(prompt.getByRole("textbox"), "빨간 원", "피스");
    await expectPictures(gallery, { prompt: "red, dress", scale: 3, count: 4 });
    await expect(prompt.locator("[aria-pressed=true]")).toHaveText(["원피스", "빨강"]);
    await prompt.getByRole("button", { name: "부츠" }).tap();
    await expect(prompt.getByRole("textbox")).toHaveValue("빨강, 부츠");
    for (const name of ["파랑", "초록", "보라", "초록"]) await negative.getByRole("button", { name }).tap();
    const scene = { prompt: "red, boot", negative: "blue, purple", scale: 3, count: 4 };
    await expectPictures(gallery, scene);
    await expect(gallery.locator(".cell").first()).toBeInViewport();

    await typeWithPauses(prompt.getByRole("textbox"), "<b>성");
    await expect(gallery.getByRole("alert")).toContainText("“<b>성”");
    await typeWithPauses(prompt.getByRole("textbox"), "red boot");
    await expectPictures(gallery, scene);
    await page.reload();
    await expectPictures(gallery, scene);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test("a picture opens with a double tap too, follows the slider, and closes", async ({ page, show }) => {
    const gallery = await show("<guidance-gallery></guidance-gallery>");
    await live(gallery);
    const [cell, zoom] = [gallery.locator(".cell").nth(5), gallery.locator(".zoom")];
    const [{ x, y }, small] = [await centreOf(cell), await cell.boundingBox()];
    await Promise.all([page.touchscreen.tap(x, y), page.touchscreen.tap(x, y)]);
    await expect(zoom).toContainText("seed 5");
    expect((await zoom.locator("canvas").boundingBox()).width).toBeGreaterThan(2.5 * small.width);
    await swipe(page, await centreOf(gallery.getByRole("slider")), 30, 0);
    const scale = await gallery.evaluate((element) => element.scale);
    expect(scale).toBeGreaterThan(5);
    await expect.poll(() => pixelsIn(zoom.locator("canvas"))).toEqual(pixelsOf({ scale, seed: 5, count: 1 }));
    await zoom.tap();
    await expect(zoom).toBeHidden();
    await cell.press("Enter");
    await page.keyboard.press("Escape");
    await expect(cell).toBeFocused();
  });
});

test("in a long table a picture opens in view, and a save that was refused does not come later", async ({
  page,
  show,
}) => {
  const gallery = await show(`<guidance-gallery scales="1,2,3,5" compare='{"seed":50}'></guidance-gallery><p>Page</p>`);
  await live(gallery);
  await expect(gallery.locator(".sheet").first()).toContainText("seeds 50–55");
  for (const cell of [gallery.locator(".cell").first(), gallery.locator(".cell").last()]) {
    await cell.click();
    await expect(gallery.locator(".zoom canvas")).toBeInViewport({ ratio: 0.99 });
    await page.getByText("Page", { exact: true }).click();
    await expect(gallery.locator(".zoom")).toBeHidden();
  }
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await typeWithPauses(gallery.getByRole("textbox", { name: "Prompt" }), "hat");
  await gallery.getByRole("button", { name: "Save PNG" }).click();
  await gallery.getByRole("button", { name: "Start over" }).click();
  await expect(gallery.locator(".stale")).toHaveCount(0);
  await page.waitForTimeout(500);
  expect(downloads).toEqual([]);
});

test("the picture changes model in place, and shows the formula's terms for either", async ({ show }) => {
  const picture = await show('<guidance-picture scale="3" controls="formula play"></guidance-picture>');
  const terms = picture.locator(".terms canvas");
  for (const [name, scene] of [
    ["wardrobe", { model }],
    ["castle", {}],
  ]) {
    await resultOf(picture, () =>
      picture.evaluate((element, value) => Object.assign(element, value), { model: name, progress: 1 }),
    );
    const finished = lab.picture({ ...scene, scale: 3 }).pixels.join();
    // The last step lands on its result.
    await expect.poll(async () => (await pixelsIn(terms))[3] === finished).toBe(true);
    await picture.getByRole("slider").press("Home");
    await expect(picture.getByText("Step 1 of")).toBeVisible();
    const [negative, positive, difference, result] = (await pixelsIn(terms)).map((list) => list.split(",").map(Number));
    const isOff = (value, i) =>
      i % 4 < 3 && Math.abs(value - Math.min(255, Math.max(0, 3 * positive[i] - 2 * negative[i]))) > 3;
    expect(result.filter(isOff).length).toBeLessThan(result.length / 100);
    expect(difference.filter((value, i) => (value - 128) * (positive[i] - negative[i]) < -8)).toEqual([]);
  }
});

test("the model is fetched only when needed and once, and a failure can be retried", async ({
  page,
  host,
  problems,
}) => {
  const asked = [];
  host.state.meddle = (path, response) =>
    path.includes("wardrobe") && asked.push(path) === 1 && response.writeHead(503).end();
  host.pages.set("/host.html", [hostPage(`${SCRIPT}<guidance-picture></guidance-picture>`)]);
  await page.goto(`${host.origin}/host.html`);
  const picture = page.locator("guidance-picture");
  await live(picture);
  expect(asked).toEqual([]);
  await picture.evaluate((element) => element.setAttribute("model", "wardrobe"));
  await expect(picture.getByRole("alert")).toContainText("could not be loaded");
  await resultOf(picture, () => picture.getByRole("button", { name: "Try again" }).click());
  await page.evaluate(() => document.body.append(document.createElement("guidance-gallery")));
  await live(page.locator("guidance-gallery"));
  expect(asked).toEqual(Array(2).fill("/course/lab/guidance-wardrobe.js"));
  problems.length = 0;
});

test("it works in an offline file, in embed.html from a folder, and in a sandboxed frame", async ({ page, host }) => {
  await page.goto(pathToFileURL("dist/offline/ko.html").href);
  await live(page.locator("#wardrobe"));
  await page.goto(`${pathToFileURL("dist/site/embed.html")}?widget=gallery&count=2&scale=3`);
  await expectPictures(page.locator("guidance-gallery"), { count: 2, scale: 3 });
  host.pages.set("/host.html", [
    hostPage(`<iframe sandbox="allow-scripts" src="${host.site}embed.html?widget=gallery&count=2"></iframe>`),
  ]);
  await page.goto(`${host.origin}/host.html`);
  await expectPictures(page.frameLocator("iframe").locator("guidance-gallery"), { count: 2 });
});
