import { downloaded, drag, EVERY_WIDGET, expect, last, live, resultOf, test } from "./support.mjs";

const set = (widget, attributes) =>
  widget.evaluate((element, entries) => {
    for (const [name, value] of entries) element.setAttribute(name, value);
  }, Object.entries(attributes));

test("attributes are live in both directions, never rounded, and the last change wins", async ({ show }) => {
  const plane = await show('<guidance-plane negative="fog" scale="2.345"></guidance-plane>');
  await live(plane);
  await expect(plane.locator(".formula")).toContainText("2.345");
  expect(await plane.evaluate((element) => element.scale)).toBe(2.345);
  await plane.getByRole("button", { name: "Perp-Neg" }).click();
  await expect(plane).toHaveAttribute("perp-neg", "1");
  await plane.evaluate(async (element) => {
    Object.assign(element, { perpNeg: null, sampler: "converged", count: 100_000 });
    for (let scale = 9; scale >= 3; scale -= 0.25) {
      element.scale = scale;
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
  });
  await expect.poll(async () => (await last(plane)).mean[1]).toBeCloseTo(1.88, 2);
});

test("on a phone the plot and slider share a screen, and a finger on the plot scrolls", async ({
  page,
  show,
  context,
}) => {
  await page.setViewportSize({ width: 360, height: 560 });
  const plane = await show("<guidance-plane></guidance-plane>");
  await live(plane);
  await expect(plane.locator("canvas")).toBeInViewport({ ratio: 1 });
  await expect(plane.getByRole("slider").first()).toBeInViewport({ ratio: 1 });
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setTouchEmulationEnabled", { enabled: true });
  for (const [type, y] of [["touchStart", 250], ["touchMove", 200], ["touchMove", 100], ["touchEnd"]]) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 200, y }] : [] });
  }
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(60);
});

test("the probe moves by pointer and keyboard, and play runs to the end", async ({ page, show }) => {
  const plane = await show('<guidance-plane negative="fog" scale="3"></guidance-plane>');
  await resultOf(plane, () => plane.getByRole("button", { name: "Show arrows", exact: true }).click());
  await plane.locator(".handle").press("ArrowRight");
  await expect(plane).toHaveAttribute("probe", "[-0.55,0.3]");
  await drag(page, plane.locator(".handle"), 200, 0);
  expect((await plane.evaluate((element) => element.probe))[0]).toBeGreaterThan(0);
  await plane.getByRole("button", { name: "Play" }).click();
  await expect(plane).toHaveAttribute("progress", "1");
  await expect(plane.getByRole("status")).toContainText("clear castle 92.9%");
});

test("runaway points are reported", async ({ show }) => {
  const toy = {
    clusters: [
      { mean: [0], std: 1, tags: ["wide"] },
      { mean: [0], std: 0.1, tags: ["thin"] },
    ],
  };
  const plane = await show(
    `<guidance-plane toy='${JSON.stringify(toy)}' prompt="wide" negative="thin" scale="30"></guidance-plane>`,
  );
  await expect(plane.locator(".readout")).toContainText("diverged");
});

test("the sandbox's toy is edited, shared as a link, and saved", async ({ page, host, context }) => {
  await page.goto(`${host.site}ko/negative-prompt.html`);
  const plane = page.locator("#sandbox");
  await live(plane);
  await plane.getByText("무리 편집").click();
  await plane.getByRole("button", { name: "추가" }).click();
  await plane.getByRole("textbox", { name: "태그" }).fill("성, <b>탑&v=1");
  await plane.getByRole("button", { name: "<b>탑&v=1", exact: true }).first().click();
  await plane.locator(".handle").last().press("Shift+ArrowLeft");
  await expect.poll(() => plane.evaluate((element) => element.toy.clusters[4].mean)).toEqual([0.85, 1.1]);
  await plane.getByRole("button", { name: "링크 복사" }).click();
  const link = await plane.locator("textarea").inputValue();
  expect(page.url()).not.toContain("#");
  const lines = (await downloaded(page, plane.getByRole("button", { name: "CSV" }))).toString().trim().split("\r\n");
  expect([lines[0], lines.length]).toEqual(["x1,x2", 8193]);
  expect((await downloaded(page, plane.getByRole("button", { name: "PNG" }))).subarray(1, 4).toString()).toBe("PNG");
  await plane.getByRole("button", { name: "삽입 코드" }).click();
  const iframe = await plane.locator("textarea").inputValue();

  const other = await context.newPage();
  await other.goto(`${link}).`);
  await expect.poll(() => last(other.locator("#sandbox"))).toEqual(await last(plane));
  await other.goto(link.slice(0, -30));
  await expect(other.locator("#sandbox")).toContainText("링크가 중간에 잘렸거나");
  host.pages.set("/pasted.html", [iframe]);
  await other.goto(`${host.origin}/pasted.html`);
  expect(await live(other.frameLocator("iframe").locator("guidance-plane"))).toEqual(await last(plane));
});

test("a version 1 share link opens", async ({ page, host }) => {
  await page.goto(`${host.site}en/negative-prompt.html#sandbox?prompt=castle+AND+clear&sampler=converged&v=1`);
  await expect.poll(async () => (await last(page.locator("#sandbox")))?.shares[0]).toBeCloseTo(0.905, 2);
});

test("the pixel, the shop, the bells and the settings show what the lessons claim", async ({ page, show }) => {
  const line = await show('<guidance-line start="negative" scale="1"></guidance-line>');
  await live(line);
  await drag(page, line.locator(".handle").first(), -150, 0);
  expect(await line.evaluate((element) => element.base < 0 && element.last.result)).toBe(0.5);

  const shop = await show("<guidance-shop></guidance-shop>");
  expect(await resultOf(shop, () => shop.getByRole("slider").fill("3"))).toEqual({
    scores: [10, 17, 13],
    order: ["B", "C", "A"],
  });

  const density = await show('<guidance-density scale="3"></guidance-density>');
  expect((await live(density)).mean[0]).toBeCloseTo(2.5, 2);
  await density.getByRole("button", { name: "Width of the negative" }).press("Shift+ArrowLeft");
  await expect(density).toContainText("miss the target");
  await set(density, { negative: "0.3, 0.2" });
  await expect(density).toContainText("no density");

  const settings = await show('<guidance-settings negative="fog"></guidance-settings>');
  expect(await resultOf(settings, () => settings.getByRole("button", { name: "Flux" }).click())).toMatchObject({
    symptom: "burnt",
  });
  expect(await resultOf(settings, () => set(settings, { scale: 1 }))).toMatchObject({
    symptom: "crisp",
    callsPerStep: 1,
    negativeActs: false,
  });
});

test("the picture burns, marks its clipped pixels, and takes remedies", async ({ show }) => {
  const picture = await show('<guidance-picture negative="fog"></guidance-picture>');
  expect(
    (await resultOf(picture, () => picture.getByRole("button", { name: "Scale 7" }).click())).clipped,
  ).toBeGreaterThan(0.3);
  const image = () => picture.locator("[part=picture]").evaluate((canvas) => canvas.toDataURL());
  const plain = await image();
  await picture.getByRole("button", { name: "Show clipped" }).click();
  await expect.poll(image).not.toBe(plain);
  expect((await resultOf(picture, () => picture.getByRole("button", { name: "Threshold" }).click())).clipped).toBe(0);
});

test("training pauses, survives a change of language, resets, and stops when removed", async ({ page, show }) => {
  const training = await show('<guidance-training steps="100000"></guidance-training>');
  const step = () => training.locator("progress").evaluate((bar) => bar.value);
  await training.getByRole("button", { name: "Train" }).click();
  await expect.poll(step).toBeGreaterThan(0);
  expect(page.workers()).toHaveLength(1);
  await page.evaluate(() => document.documentElement.setAttribute("lang", "ko"));
  await training.getByRole("button", { name: "멈춤" }).click();
  await page.waitForTimeout(500);
  const paused = await step();
  await page.waitForTimeout(300);
  expect(await step()).toBe(paused);
  await training.getByRole("button", { name: "계속" }).click();
  await expect.poll(step).toBeGreaterThan(paused);
  await training.getByRole("button", { name: "처음으로" }).click();
  await expect.poll(() => page.workers().length).toBe(0);
  await training.getByRole("button", { name: "학습 시작" }).click();
  await expect.poll(step).toBeGreaterThan(0);
  await training.evaluate((element) => element.remove());
  await expect.poll(() => page.workers().length).toBe(0);
});

test("the student takes half the calls and ignores the negative", async ({ show }) => {
  const distill = await show('<guidance-distill steps="600"></guidance-distill>');
  await distill.getByRole("button", { name: "Distil" }).click();
  await expect.poll(async () => (await last(distill))?.state).toBe("done");
  const plain = await last(distill);
  expect([plain.compare.calls, plain.calls]).toEqual([100, 50]);
  const against = await resultOf(distill, () => distill.getByRole("button", { name: "fog" }).click());
  expect(against.mean).toEqual(plain.mean);
  expect(against.compare.mean[1]).toBeGreaterThan(1);
});

test("distilling takes the reader's own network as its teacher, and gives what training it anew would", async ({
  page,
  show,
}) => {
  const learn = async (widget) => {
    await live(widget);
    await widget.evaluate((element) => element.train());
    await expect.poll(async () => (await last(widget)).state).toBe("done");
    const { mean, compare } = await last(widget);
    return [mean, compare.mean];
  };
  let workers = 0;
  page.on("worker", () => workers++);
  const html = '<guidance-training steps="300"></guidance-training><guidance-distill steps="300"></guidance-distill>';
  await show(html);
  const alone = await learn(page.locator("guidance-distill"));
  expect(workers).toBe(2);
  await learn(await show(html));
  expect(await learn(page.locator("guidance-distill"))).toEqual(alone);
  expect(workers).toBe(4);
});

test("a slow scene shows some points first, with its figures faded, and reports only the whole", async ({ show }) => {
  const scene = 'negative="fog" perp-neg="1" sampler="converged" count="60000"';
  const whole = await live(await show(`<guidance-plane ${scene} scale="4"></guidance-plane>`));
  const plane = await show(`<guidance-plane ${scene}></guidance-plane>`);
  await live(plane);
  const seen = await plane.evaluate(async (element) => {
    const frame = element.shadowRoot.querySelector(".widget");
    const order = new Set();
    new MutationObserver(() => frame.matches(".glimpsed") && order.add("glimpse")).observe(frame, { attributes: true });
    element.scale = 4;
    await new Promise((resolve) => element.addEventListener("guidance-result", resolve));
    return [...order.add("result")];
  });
  expect(seen).toEqual(["glimpse", "result"]);
  expect(await last(plane)).toEqual(whole);
  await expect(plane.locator(".glimpsed")).toHaveCount(0);
});

test("an idle or hidden widget does no work", async ({ page, show }) => {
  const plane = await show(
    '<guidance-plane></guidance-plane><div style="height:3000px"></div><guidance-picture></guidance-picture>',
  );
  await live(plane);
  await page.waitForTimeout(500);
  const frames = await page.evaluate(async () => {
    let requested = 0;
    globalThis.requestAnimationFrame = () => ++requested;
    document.querySelector("guidance-picture").scale = 5;
    await new Promise((resolve) => setTimeout(resolve, 300));
    return requested;
  });
  expect([frames, await last(page.locator("guidance-picture"))]).toEqual([0, undefined]);
});

test("every attribute, however wrong, gives a result or a Korean message, and the widget recovers", async ({
  page,
  show,
}) => {
  await show(EVERY_WIDGET, "ko");
  for (const widget of await page.locator("body > :not(script)").all()) {
    const faults = await widget.evaluate(async (element) => {
      const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const problem = () => element.shadowRoot.querySelector(".problem").textContent;
      const found = [];
      element.scrollIntoView();
      while (!element.last && !element.shadowRoot.querySelector("[data-part]")) await frame();
      for (const name of element.constructor.observedAttributes) {
        const usual = element.getAttribute(name);
        for (const value of ["", "-1", "1e99", "NaN", "casle", "[]", "{}", "null", '{"clusters":[null]}', "<i>"]) {
          element.setAttribute(name, value);
          await frame();
          const text = element.shadowRoot.querySelector(".body").textContent;
          const unclear = problem()
            ? !/^[^.:]+: .*[가-힣]/.test(problem())
            : /undefined|Infinity/.test(text) || (value !== "NaN" && /NaN/.test(text));
          if (unclear) found.push(`${element.localName} ${name}="${value}": ${problem()}`);
        }
        if (usual === null) element.removeAttribute(name);
        else element.setAttribute(name, usual);
      }
      return found;
    });
    expect(faults).toEqual([]);
    await expect(widget.locator(".problem")).toBeEmpty();
  }
});

test("a dot shows the picture that it stands for, which burns outside the box", async ({ page, show }) => {
  const plane = await show('<guidance-plane scale="7" controls="scale picture"></guidance-plane>');
  const clipped = async () => Number.parseFloat(await plane.locator(".pointed b").last().textContent());
  await live(plane);
  const inside = await clipped();
  const { width, height } = await plane.locator(".plot canvas").boundingBox();
  const position = { x: width - 12, y: height / 3 };
  await plane.locator(".plot canvas").hover({ position });
  await expect.poll(clipped).toBeGreaterThan(inside + 5);
  await page.mouse.move(0, 0);
  await expect.poll(clipped).toBe(inside);
  await plane.locator(".plot canvas").click({ position });
  await page.mouse.move(0, 0);
  await expect.poll(clipped).toBeGreaterThan(inside + 5);
  const tapped = await plane.getAttribute("point");
  await plane.locator(".handle:visible").press("ArrowLeft");
  await expect(plane).not.toHaveAttribute("point", tapped);
  await plane.evaluate((element) =>
    element.setAttribute("toy", '{"clusters":[{"mean":[0],"std":1,"tags":["castle"]}]}'),
  );
  await expect(page.locator(".pointed")).toHaveCount(0);
});

test("Perp-Neg's arrow ignores what the negative shares with the positive", async ({ show }) => {
  const arrows = await show('<guidance-arrows positive="2,0" negative="1,-1" scale="3"></guidance-arrows>');
  expect(await live(arrows)).toEqual({ plain: [4, 2], perpNeg: [6, 3] });
  const moved = await resultOf(arrows, () =>
    arrows.getByRole("button", { name: /^negative/i }).press("Shift+ArrowRight"),
  );
  expect(moved).toEqual({ plain: [3.5, 2], perpNeg: [6, 3] });
});

test("each remedy's sliders change the picture", async ({ show }) => {
  const picture = await show('<guidance-picture seed="1" scale="20" controls="remedies"></guidance-picture>');
  const burnt = (await live(picture)).clipped;
  for (const [remedy, slider, key] of [
    ["Interval", "Up to σ", "End"],
    ["APG", "norm", "End"],
    ["Rescale", "Rescale φ", "Home"],
    ["Threshold", "Quantile", "Home"],
  ]) {
    const chip = picture.getByRole("button", { name: remedy });
    expect((await resultOf(picture, () => chip.click())).clipped).toBeLessThan(burnt / 4);
    const pixels = () => picture.locator(".large > canvas").evaluate((canvas) => canvas.toDataURL());
    const before = await pixels();
    await picture.getByRole("slider", { name: slider }).press(key);
    await expect.poll(pixels).not.toBe(before);
    await chip.click();
    await expect.poll(async () => (await last(picture)).clipped).toBe(burnt);
  }
});
