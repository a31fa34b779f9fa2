import { execFileSync } from "node:child_process";
import { Lms } from "./lms.mjs";
import { answer, expect, live, test } from "./support.mjs";

const SCORE = "cmi.core.score.raw";
const STATUS = "cmi.core.lesson_status";
const LESSON = ["--lesson", "cfg", "--lang", "en"];

const exercise = (frame, name) => frame.locator(`guidance-exercise[name=${name}]`);
async function give(frame, name, part, text, verdict) {
  await expect(await answer(exercise(frame, name), part, text)).toHaveAttribute("data-verdict", verdict);
}
const interactions = (held) =>
  Object.keys(held)
    .filter((element) => /^cmi\.interactions\.\d+\.id$/.test(element))
    .map((element) =>
      ["id", "student_response", "result"].map((field) => held[element.replace(/id$/, field)]).join(" "),
    );

test("each answer is committed, resumes, and stays its own learner's", async ({ page, host }, testInfo) => {
  const lms = new Lms(page, host, testInfo, ...LESSON);
  let frame = await lms.launch("first");
  await live(frame.locator("guidance-gallery").first());
  await give(frame, "cfg-1", "cfg-1", "1.9", "incorrect");
  expect(await lms.held()).toMatchObject({ [SCORE]: "0", [STATUS]: "incomplete", "cmi.core.exit": "suspend" });
  await give(frame, "cfg-1", "cfg-1", "-1.1", "correct");
  await give(frame, "cfg-3", "cfg-3-why", "two-calls", "correct");
  const held = await lms.held();
  const score = Number(held[SCORE]);
  expect(score).toBeGreaterThan(0);
  expect(interactions(held)).toEqual([
    "cfg-1 1.9 wrong",
    "cfg-1 -1.1 correct",
    expect.stringMatching(/^cfg-3-why \w+ \w+ .* correct$/),
  ]);
  await expect(frame.locator(".standing")).toHaveText(`${score}/100 · saved`);
  await exercise(frame, "cfg-2").scrollIntoViewIfNeeded();
  await exercise(frame, "cfg-2").getByRole("textbox").fill("my draft");
  expect(await lms.errors()).toEqual([]);

  frame = await lms.launch("second");
  await exercise(frame, "cfg-1").scrollIntoViewIfNeeded();
  await expect(exercise(frame, "cfg-1")).toContainText("0/1 solved");
  await exercise(frame, "cfg-2").scrollIntoViewIfNeeded();
  await expect(exercise(frame, "cfg-2").getByRole("textbox")).toHaveValue("");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  frame = await lms.launch("first");
  await expect(frame.locator(".standing")).toHaveText(`${score}/100 · saved`);
  await give(frame, "cfg-1", "cfg-1", "5", "incorrect");
  await expect(exercise(frame, "cfg-1")).toContainText("1/1 solved");
  expect(Number((await lms.held())[SCORE])).toBe(score);
  expect(interactions(await lms.held())).toHaveLength(4);
  expect(await lms.errors()).toEqual([]);

  frame = await lms.launch("first", { mode: "review" });
  const before = await lms.held();
  await expect(frame.getByRole("alert").first()).toContainText("for review");
  await give(frame, "cfg-3", "cfg-3-why", "classifier", "incorrect");
  expect(await lms.held()).toEqual(before);
});

test("a failed commit is told and made good, and a score outlasts a lost state", async ({ page, host }, testInfo) => {
  const lms = new Lms(page, host, testInfo, ...LESSON);
  let frame = await lms.launch("first");
  await give(frame, "cfg-1", "cfg-1", "1.9", "incorrect");
  await lms.setDown(true);
  await give(frame, "cfg-1", "cfg-1", "-1.1", "correct");
  await expect(frame.locator(".lms")).toContainText("have not reached the LMS");
  await expect(frame.locator(".lms")).toBeInViewport();
  await frame.getByRole("button", { name: "Try now" }).click();
  await lms.setDown(false);
  await expect(frame.locator(".lms")).toBeHidden();
  const held = await lms.held();
  expect(interactions(held)).toEqual(["cfg-1 1.9 wrong", "cfg-1 -1.1 correct"]);
  expect(Number(held[SCORE])).toBeGreaterThan(0);

  lms.records.second = { [SCORE]: "80", [STATUS]: "incomplete", "cmi.suspend_data": "cut sho" };
  frame = await lms.launch("second");
  await expect(frame.locator(".lms")).toContainText("Your score is kept");
  await give(frame, "cfg-1", "cfg-1", "-1.1", "correct");
  expect((await lms.held())[SCORE]).toBe("80");
});

test("an author's course completes in a window that the LMS opened", async ({ page, host }, testInfo) => {
  const course = testInfo.outputPath("course");
  execFileSync(process.execPath, ["dist/cli.js", "new", course], { stdio: "pipe" });
  const lms = new Lms(page, host, testInfo, "--course", course);
  const frame = await lms.launch("학생", { popup: true });
  await give(frame, "step", "step", "1.4", "correct");
  await give(frame, "why", "why-where", "beyond", "correct");
  expect(await lms.held()).toMatchObject({ [SCORE]: "100", [STATUS]: "incomplete" });
  await give(frame, "why", "why-burn", "너무 멀리 밀어서 😀\n".repeat(130), "written");
  expect(await lms.held()).toMatchObject({ [SCORE]: "100", [STATUS]: "completed" });
  expect(await lms.errors()).toEqual([]);
});

test("with no LMS it says so, and still works", async ({ page, host }, testInfo) => {
  const lms = new Lms(page, host, testInfo);
  await page.goto(`${lms.origin}/package/index.html`);
  await expect(page.locator(".lms")).toContainText("LMS");
  await expect(page.locator("h1")).toHaveCount(2);
  await give(page, "cfg-1", "cfg-1", "-1.1", "correct");
  await page.reload();
  await exercise(page, "cfg-1").scrollIntoViewIfNeeded();
  await expect(exercise(page, "cfg-1")).toContainText("1/1 해결");
});
