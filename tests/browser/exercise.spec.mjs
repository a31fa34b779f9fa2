import { readdirSync } from "node:fs";
import { load } from "../../dist/node.js";
import { hostPage } from "./server.mjs";
import { answer, downloaded, expect, last, live, test } from "./support.mjs";

const lab = await load();
const CFG_1 = '<guidance-exercise name="cfg-1"></guidance-exercise>';
const stored = (page) => page.evaluate(() => Object.values(localStorage));

test("it shows its reading, counts only judged answers, and gives help on request", async ({ page, show }) => {
  const exercise = await show(CFG_1);
  await expect(await answer(exercise, "cfg-1", "<b>1</b>")).toHaveAttribute("data-verdict", "invalid");
  expect(await stored(page)).toEqual([]);
  await exercise.getByRole("textbox").first().fill("11/10");
  await exercise.getByRole("button", { name: "minus sign" }).click();
  await exercise.getByRole("textbox").first().press("Enter");
  await expect(exercise.locator(".feedback")).toHaveText(/Read as: −1.1.*Correct.*Attempts: 1/);
  expect(await last(exercise)).toMatchObject({ part: "cfg-1", verdict: "correct", variant: 0 });
  await exercise.getByRole("button", { name: "Hint" }).click();
  await expect(exercise.locator(".revealed p")).toHaveCount(1);
  await exercise.getByRole("button", { name: "Try another" }).click();
  await expect(exercise).toContainText("variant 1");
  await expect(await answer(exercise, "cfg-1", "-1.1")).toHaveAttribute("data-verdict", "incorrect");
  await page.reload();
  await expect(exercise).toContainText(/variant 1.*Attempts: 1/s);
});

test("Enter checks once while an IME is composing", async ({ page, show, context }) => {
  const exercise = await show('<guidance-exercise name="cfg-2"></guidance-exercise>', "ko");
  const ime = await context.newCDPSession(page);
  const enter = (windowsVirtualKeyCode, key) =>
    ime.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code: "Enter", windowsVirtualKeyCode });
  // macOS sends a second Enter after the syllable is committed; some other systems send none.
  for (const [count, echoes] of [
    [1, true],
    [2, false],
  ]) {
    await exercise.getByRole("textbox").first().fill("포지티");
    await ime.send("Input.imeSetComposition", { text: "브", selectionStart: 1, selectionEnd: 1 });
    await Promise.all([
      enter(229, "Process"),
      ime.send("Input.insertText", { text: "브" }),
      echoes && enter(13, "Enter"),
    ]);
    await page.waitForTimeout(300);
    expect((await stored(page)).map((record) => JSON.parse(record).answer)).toEqual(Array(count).fill("포지티브"));
  }
});

test("an order is arranged by touch or keyboard", async ({ show }) => {
  const part = (await show('<guidance-exercise name="neg-10"></guidance-exercise>')).locator("[data-part=neg-10a]");
  for (const item of ["A", "B", "C"]) await part.getByRole("button", { name: `Put ${item}` }).click();
  await part.getByRole("button", { name: "Put A" }).press("Enter");
  await expect(part.getByRole("textbox")).toHaveValue("B > C > A");
});

test("two tabs add to each other's progress, and a draft survives that and a change of language", async ({
  page,
  show,
  context,
}) => {
  const first = await show('<guidance-exercise name="neg-11"></guidance-exercise>');
  const tab = await context.newPage();
  await tab.goto(page.url());
  await first.locator("[data-part=neg-11b] input").fill("0.5 + ");
  await answer(first, "neg-11c", "0.5");
  await answer(tab.locator("guidance-exercise"), "neg-11b", "0.7");
  await page.evaluate(() => document.documentElement.setAttribute("lang", "ko"));
  await expect(first).toContainText("2/5 해결");
  await expect(first.locator("[data-part=neg-11b] input")).toHaveValue("0.5 + ");
});

test("progress exports and imports, and a damaged record is kept and reported", async ({ page, show }) => {
  const exercise = await show(CFG_1);
  await page.evaluate(() => localStorage.setItem("guidance-lab:attempt:1:1-1", "{broken"));
  await page.reload();
  await expect(exercise).toContainText("could not be read");
  await exercise.getByText("My progress").click();
  const picker = exercise.locator("input[type=file]");
  await picker.setInputFiles({ name: "cut.json", mimeType: "text/plain", buffer: Buffer.from('{"format":') });
  await expect(exercise).toContainText("cut short");
  for (const added of [3, 0]) {
    await picker.setInputFiles("tests/data/progress-v1.json");
    await expect(exercise).toContainText(`Imported ${added} new`);
  }
  await expect(exercise).toContainText("1/1 solved");
  expect(await stored(page)).toContain("{broken");
  const file = JSON.parse(await downloaded(page, exercise.getByRole("button", { name: "Export" })));
  expect([file.version, file.student, file.attempts.length, file.unreadable]).toEqual([1, "학생 1", 3, ["{broken"]]);
});

test("full storage is said plainly, and checking goes on", async ({ page, show }) => {
  const exercise = await show(CFG_1);
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`filler ${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await expect(await answer(exercise, "cfg-1", "-1.1")).toHaveAttribute("data-verdict", "correct");
  await expect(exercise).toContainText("storage is full");
});

const progressFile = (student, variant) => {
  const attempts = [
    { id: student, part: "cfg-1", variant, answer: "-3.2", verdict: "correct", time: Date.now() + 1e4 },
  ];
  const buffer = Buffer.from(JSON.stringify({ format: "guidance-lab-progress", version: 1, student, attempts }));
  return { name: "progress.json", mimeType: "application/json", buffer };
};

test("the name is remembered, another's file is asked about, and progress can be cleared", async ({ page, show }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Object.assign(globalThis, { askedToPersist: true });
  });
  const exercise = await show(CFG_1);
  const press = (name) => exercise.getByRole("button", { name }).click();
  await answer(exercise, "cfg-1", "1.9");
  expect(await page.evaluate(() => globalThis.askedToPersist)).toBe(true);
  await exercise.getByText("My progress").click();
  await exercise.getByLabel("Name").pressSequentially("Student 1");
  await page.reload();
  await exercise.getByText("My progress").click();
  expect(JSON.parse(await downloaded(page, exercise.getByRole("button", { name: "Export" }))).student).toBe(
    "Student 1",
  );

  await exercise.locator("input[type=file]").setInputFiles(progressFile("Student 2", 3));
  await expect(exercise).toContainText("belongs to “Student 2”");
  await press("Cancel");
  expect(await stored(page)).toHaveLength(2);
  await exercise.locator("input[type=file]").setInputFiles(progressFile("student 1", 3));
  await expect(exercise).toContainText("variant 3 · 1/1 solved");

  await exercise.getByRole("textbox").first().fill("private");
  await press("Clear progress");
  await press("Yes, delete");
  for (let visit = 0; visit < 2; visit++) {
    await expect(exercise.locator(".title")).toHaveText(/[^·]{3}0\/1 solved/);
    await expect(exercise.getByRole("textbox").first()).toHaveValue("");
    expect(await stored(page)).toEqual([]);
    await page.reload();
  }
});

test("in a sandboxed iframe, Export shows the record as text", async ({ page, host, problems }) => {
  host.pages.set("/host.html", [
    hostPage(
      `<iframe sandbox="allow-scripts" src="${host.site}embed.html?widget=exercise&name=cfg-1&lang=en" width="600" height="700"></iframe>`,
    ),
  ]);
  await page.goto(`${host.origin}/host.html`);
  const exercise = page.frameLocator("iframe").locator("guidance-exercise");
  await answer(exercise, "cfg-1", "-1.1");
  await exercise.getByText("My progress").click();
  await exercise.getByRole("button", { name: "Export" }).click();
  expect(JSON.parse(await exercise.locator("textarea").inputValue()).attempts).toMatchObject([{ answer: "-1.1" }]);
  await answer(exercise, "cfg-1", "-1.10");
  await expect(exercise.locator("textarea")).toBeHidden();
  expect(problems.splice(0).filter((message) => !/download/i.test(message))).toEqual([]);
});

test("what a widget shows for an exercise is that exercise's answer, in every variant", async ({ page, show }) => {
  const read = {
    "cfg-1": ({ result }) => result,
    "cfg-2": ({ result }) => (result === 0.5 ? "p" : result),
    "cfg-flux-scale": ({ strength }) => strength,
    "cfg-student-saved": ({ calls, compare }) => compare.calls - calls,
    "neg-10": ({ order }) => order.join(),
    "neg-11": ({ target }) => target.mean.toFixed(4),
    "neg-12a-fog": ({ shares }) => shares[1],
    "neg-12": ({ shares }) => shares[0],
  };
  const exercise = await show("<guidance-exercise></guidance-exercise>");
  let opened = 0;
  // In neg-find and cfg-variety the scale is what is to be found, so their widgets open at another.
  for (const name of readdirSync("exercises")
    .map((file) => file.replace(".yaml", ""))
    .filter((each) => !["neg-find", "cfg-variety"].includes(each))) {
    for (const variant of [0, 1, 2, 7]) {
      await exercise.evaluate((element, values) => Object.assign(element, values), { name, variant });
      await page.waitForTimeout(100);
      for (const view of await exercise.locator("[data-part]", { hasText: "Open in a widget" }).all()) {
        const part = await view.getAttribute("data-part");
        await view.getByRole("button", { name: "Open in" }).click();
        const shown = (read[part] ?? read[name])(await live(view.locator(".stage > :not(p)")));
        expect(lab.check(part, shown, { variant }).verdict, `${part} ${variant}: ${shown}`).toBe("correct");
        opened++;
      }
    }
  }
  expect(opened).toBeGreaterThan(50);
});

test("printing shows only the solutions that were opened", async ({ page, host }) => {
  await page.goto(`${host.site}en/cfg.html`);
  await page.locator("#cfg-1").scrollIntoViewIfNeeded();
  await page.locator("#cfg-1").getByRole("button", { name: "Solution" }).click();
  await page.pdf();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("[part=solution]")).toHaveCount(9);
  await expect(page.locator("[part=solution]:visible")).toHaveCount(1);
});
