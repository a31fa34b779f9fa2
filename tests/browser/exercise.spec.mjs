import { answer, downloaded, expect, last, test } from "./support.mjs";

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
