// A student on a phone, who types with pauses, swipes across controls, taps twice and does things out of order.
import {
  answer,
  centreOf,
  downloaded,
  expect,
  last,
  live,
  PHONE,
  sandbox,
  swipe,
  test,
  typeWithPauses,
} from "./support.mjs";

test.use(PHONE);

const property = (widget, name) => widget.evaluate((element, key) => element[key], name);
const box = (widget, name) => widget.getByRole("textbox", { name, exact: true });
const press = (widget, name) => widget.getByRole("button", { name, exact: true }).first().tap();

async function editor(page, host, language = "ko") {
  const plane = await sandbox(page, host, language);
  await plane.getByText(language === "ko" ? "무리 편집" : "Edit the clusters").tap();
  return plane;
}

test("a box is not rewritten during a pause, and is not yet wrong when empty or unfinished", async ({
  page,
  host,
  context,
}) => {
  const plane = await editor(page, host);
  await typeWithPauses(box(plane, "비중"), "", "2.", "5");
  await typeWithPauses(box(plane, "폭"), "0");
  await expect(plane.locator(".problem")).toBeEmpty();
  await box(plane, "폭").pressSequentially(".2");
  await typeWithPauses(box(plane, "태그"), "용, ", "맑음", ", ");
  const ime = await context.newCDPSession(page);
  for (const text of ["ㅌ", "타", "탑"]) {
    await ime.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    await page.waitForTimeout(700);
  }
  await ime.send("Input.insertText", { text: "탑" });
  await expect(box(plane, "태그")).toHaveValue("용, 맑음, 탑");
  await expect(box(plane, "비중")).toHaveValue("2.5");
  expect((await property(plane, "toy")).clusters[0]).toMatchObject({
    weight: 2.5,
    std: 0.2,
    tags: ["용", "clear", "맑음", "탑"],
  });

  await typeWithPauses(box(plane, "비중"), "-1");
  await page.keyboard.press("Enter");
  await expect(plane.locator(".problem")).toHaveText(/^비중: /);
  await typeWithPauses(box(plane, "비중"));
  await page.keyboard.press("Tab");
  await expect(box(plane, "비중")).toHaveValue("2.5");
});

test("the first tap after typing a tag lands, and a new cluster stands clear of the others", async ({ page, host }) => {
  const plane = await editor(page, host);
  await box(plane, "태그").tap();
  await page.keyboard.type(", dragon, tower, a long tag");
  await press(plane, "추가");
  for (let more = 0; more < 3; more++) {
    await plane.getByRole("combobox", { name: "무리" }).selectOption({ index: 3 });
    await press(plane, "추가");
  }
  const { clusters } = await property(plane, "toy");
  expect(clusters.map(({ tags }) => tags.includes("dragon"))).toEqual([true, ...Array(7).fill(false)]);
  const gaps = clusters.flatMap((a, i) =>
    clusters.slice(0, i).map((b) => Math.hypot(a.mean[0] - b.mean[0], a.mean[1] - b.mean[1])),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(0.5);
  await expect(plane.locator(".tally")).toBeInViewport();
});

test("a swipe from a slider only scrolls, while a drag or a tap moves it", async ({ page, show }) => {
  const training = await show('<guidance-training steps="40" style="margin-block:300px 900px"></guidance-training>');
  await live(training);
  await press(training, "Train");
  await expect.poll(async () => (await last(training)).state).toBe("done");
  const slider = training.getByRole("slider").first();
  for (const [dx, dy] of [
    [0, 120],
    [40, 110],
    [-15, -120],
  ]) {
    const before = await page.evaluate(() => scrollY);
    await swipe(page, await centreOf(slider), dx, dy);
    expect(await page.evaluate(() => scrollY)).not.toBe(before);
    await expect(slider).toHaveValue("0.1");
  }
  expect([await training.getAttribute("dropout"), (await last(training)).state]).toEqual([null, "done"]);
  await swipe(page, await centreOf(slider), 120, 8);
  await expect(training).toHaveAttribute("dropout", "1");
  await slider.tap();
  await expect(training).toHaveAttribute("dropout", "0.5");
});

test("a reload, Back and the other language keep the scene, the variant and unchecked text", async ({ page, host }) => {
  const plane = await editor(page, host);
  await press(plane, "추가");
  const toy = await plane.getAttribute("toy");
  const exercise = page.locator("#neg-11");
  await exercise.scrollIntoViewIfNeeded();
  await press(exercise, "다른 수로 풀기");
  await expect(exercise).toContainText("변형 1");
  await exercise.locator("[data-part=neg-11b] input").pressSequentially("0.5 + ");
  const leavings = [
    () => page.reload(),
    () => page.goto(`${host.site}ko/cfg.html`).then(() => page.goBack()),
    () =>
      page
        .locator("a.language")
        .tap()
        .then(() => page.waitForURL(/\/en\//)),
  ];
  for (const leave of leavings) {
    await leave();
    await expect(plane).toHaveAttribute("toy", toy);
    await exercise.scrollIntoViewIfNeeded();
    await expect(exercise).toContainText(/(변형|variant) 1/);
    await expect(exercise.locator("[data-part=neg-11b] input")).toHaveValue("0.5 + ");
  }
  await press(plane, "Start over");
  await expect(plane).not.toHaveAttribute("toy");
});

test("a shared link that was edited is not opened again by a reload", async ({ page, host }) => {
  await page.goto(`${host.site}en/negative-prompt.html#sandbox?negative=fog&scale=2&v=1`);
  const plane = page.locator("#sandbox");
  await typeWithPauses(box(plane, "Scale w"), "5");
  await page.reload();
  await live(plane);
  await expect(plane).toHaveAttribute("scale", "5");
});

test("the reading place holds through a reload, Back, and the language link by keyboard", async ({ page, host }) => {
  await page.goto(`${host.site}ko/negative-prompt.html`);
  await expect(page.locator(":not(:defined)")).toHaveCount(0);
  const top = (id) => page.locator(id).evaluate((element) => Math.round(element.getBoundingClientRect().top));
  for (const id of ["#overlap", "#neg-11"]) {
    for (let again = 0; again < 2; again++) {
      await page.locator(id).evaluate((element) => scrollBy(0, element.getBoundingClientRect().top + 60));
      await page.waitForTimeout(400);
    }
    const address = () => new URL(page.url()).pathname;
    const switchByKeyboard = async () => {
      const before = address();
      await page.locator("a.home").focus();
      await page.keyboard.press("Tab");
      await page.keyboard.press("Enter");
      await expect.poll(address).not.toBe(before);
    };
    for (const leave of [() => page.reload(), () => page.goto(host.site).then(() => page.goBack()), switchByKeyboard]) {
      await leave();
      await expect(page.locator(":not(:defined)")).toHaveCount(0);
      await page.waitForTimeout(800);
      expect(Math.abs((await top(id)) + 60), `${id} ${leave}`).toBeLessThan(25);
    }
  }
});

test("problem 12 can be undone, and its chip is lit only for its own case", async ({ page, host }) => {
  const plane = await editor(page, host);
  await press(plane, "추가");
  const toy = await plane.getAttribute("toy");
  await press(plane, "문제 12");
  const chip = plane.getByRole("button", { name: "(다)" });
  await chip.tap();
  await expect(chip).toHaveAttribute("aria-pressed", "true");
  for (const [change, back] of [
    ["APG", "APG"],
    ["구간 제한", "구간 제한"],
    ["추가", "문제 12"],
  ]) {
    await press(plane, change);
    await expect(chip).toHaveAttribute("aria-pressed", "false");
    await press(plane, back);
  }
  const undo = plane.getByRole("button", { name: "실행 취소" });
  await expect(undo).toBeInViewport();
  await undo.tap();
  await undo.tap();
  await expect(plane).toHaveAttribute("toy", toy);
});

test("without its castles the scene says why in plain sight, and offers nothing stale", async ({ page, host }) => {
  const plane = await editor(page, host);
  await press(plane, "삭제");
  await press(plane, "삭제");
  const problem = plane.locator(".problem");
  await expect(problem).toHaveText(/^프롬프트: 모르는 낱말/);
  const { x, y } = await centreOf(problem);
  expect(await plane.evaluate((element, at) => element.shadowRoot.elementFromPoint(...at)?.className, [x, y])).toBe(
    "problem",
  );
  await expect(plane.locator(".handle:visible")).toHaveCount(2);
  for (const name of ["링크 복사", "삽입 코드 복사", "PNG 저장", "CSV 저장"])
    await expect(plane.getByRole("button", { name })).toBeDisabled();
  await press(plane, "실행 취소");
  await expect(problem).toBeEmpty();
  await box(plane, "스케일 w").fill("8");
  const rows = (await downloaded(page, plane.getByRole("button", { name: "CSV" }))).toString().split("\r\n");
  await expect
    .poll(async () => (await last(plane)).mean[0])
    .toBeCloseTo(rows.slice(1, -1).reduce((sum, row) => sum + Number.parseFloat(row), 0) / 8192, 3);
});

test("the slider and the read-out name the same step, and a message names a label", async ({ show }) => {
  const plane = await show('<guidance-plane progress="0.265"></guidance-plane>');
  await expect(plane.locator(".readout")).toContainText("step 14 of 50");
  await expect(plane.locator(".slider .value")).toHaveText("14/50");
  await plane.evaluate((element) =>
    Object.assign(element, { lang: "ko", toy: { clusters: [{ mean: [0] }, { mean: [1], weight: 0 }] } }),
  );
  await expect(plane.locator(".problem")).toHaveText(/^무리 2 · 비중/);
});

test("prompts as people type them are accepted or corrected", async ({ page, show }) => {
  const plane = await show('<guidance-plane negative="fog" scale="2"></guidance-plane>', "ko");
  const resultFor = async (prompt) => {
    await box(plane, "프롬프트").fill(prompt);
    await page.keyboard.press("Enter");
    await page.waitForTimeout(300);
    return (await plane.locator(".problem").textContent()) || last(plane);
  };
  const clearCastle = await resultFor("castle, clear");
  for (const prompt of ["성 맑음", "맑은 성", "clear castle"]) expect(await resultFor(prompt)).toEqual(clearCastle);
  expect(await resultFor("castle AND")).toEqual(await resultFor("castle"));
  expect(await resultFor("(castle:1.2)")).toContain("“castle:1.2”");
  expect(await resultFor("castle and clear")).toContain("“castle, clear” 또는 “castle AND clear”");
  await plane.evaluate((element) =>
    Object.assign(element, {
      negative: "",
      prompt: "dark forest",
      toy: { clusters: [{ mean: [0, 0], tags: ["dark forest", "숲"] }] },
    }),
  );
  await expect(plane.locator(".formula")).toContainText("dark forest");
});

test("coats and bells can be typed, and of two knobs the one touched moves", async ({ page, show }) => {
  const shop = await show('<guidance-shop scale="3"></guidance-shop>');
  await typeWithPauses(box(shop, "C long"), "1", "0");
  expect(await last(shop)).toEqual({ scores: [10, 17, 28], order: ["C", "B", "A"] });
  await page.keyboard.press("Enter");
  await typeWithPauses(box(shop, "C long"), "500", "0");
  await page.keyboard.press("Tab");
  await expect(box(shop, "C long")).toHaveValue("5000");
  expect((await property(shop, "coats"))[2]).toEqual([10, 1]);

  const density = await show('<guidance-density negative="0.4,0.3"></guidance-density>');
  await live(density);
  await swipe(page, await centreOf(density.getByRole("button", { name: "Mean of the negative" })), -60, 0);
  expect([(await property(density, "negative"))[0] < 0, await property(density, "positive")]).toEqual([
    true,
    [0.5, 0.3],
  ]);
  await typeWithPauses(box(density, "Mean of the negative"), "-", "0.", "25");
  expect(await property(density, "negative")).toEqual([-0.25, 0.3]);
});

test("Tab reaches the handles of a number line that is not yet in view", async ({ page, show }) => {
  await show('<button>Start</button><guidance-line style="margin-top:3000px"></guidance-line>');
  await page.getByText("Start", { exact: true }).focus();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "unconditional, at" })).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("guidance-line")).toHaveAttribute("base", "0.25");
});

test("a double tap is one attempt", async ({ page, show }) => {
  const exercise = await show('<guidance-exercise name="cfg-1"></guidance-exercise>');
  await exercise.getByRole("textbox").first().fill("1.9");
  const { x, y } = await centreOf(exercise.locator("button.main"));
  for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x, y);
  await expect(exercise).toContainText("Attempts: 1");
  await answer(exercise, "cfg-1", "1.8");
  await expect(exercise).toContainText("Attempts: 2");
});
