// An author's own course, as its author and its readers meet it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { hostPage, startHost } from "./server.mjs";
import { answer, downloaded, expect, expectSoundPage, live, PHONE, test } from "./support.mjs";

const cli = (...args) => execFileSync(process.execPath, ["dist/cli.js", ...args], { stdio: "pipe" });
const edit = (path, change) => writeFileSync(path, change(readFileSync(path, "utf8")));

const PICTURED = `format: 2
title: 그림 $\\frac{1}{2}$
parts:
  - { id: cfg-1, type: number, question: '![화살표](../ko/arrow.svg) $\\begin{aligned} x_{t-1} &= \\var{2+5} \\end{aligned}$', key: 7 }
solution: 끝
`;

/** The starter with a second lesson, and a cfg-1 of its own. */
function course(testInfo, name, change = (yaml) => yaml) {
  const folder = testInfo.outputPath(name);
  cli("new", folder);
  edit(join(folder, "course.yaml"), (yaml) => change(yaml.replace("[steps]", "[steps, 둘째]")));
  writeFileSync(
    join(folder, "ko/둘째.md"),
    "# 둘째\n\n![다시](arrow.svg)\n\n## 문제 {#exercises}\n\n<!-- exercises cfg-1 cfg-2 -->",
  );
  writeFileSync(join(folder, "exercises/cfg-1.yaml"), PICTURED);
  return folder;
}

function built(testInfo, name, change) {
  const out = testInfo.outputPath("www", name);
  cli("build", "--course", course(testInfo, name, change), "--out", out);
  return out;
}

async function isDrawn(image) {
  await image.scrollIntoViewIfNeeded();
  await expect.poll(() => image.evaluate((each) => each.naturalWidth)).toBeGreaterThan(0);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a reader works through a course, and the teacher reads their explanation", async ({ page }, testInfo) => {
    const host = await startHost({ folder: built(testInfo, "own") });
    await page.goto(host.site);
    await page.getByRole("link", { name: /1강/ }).tap();
    await isDrawn(page.locator("main img"));
    await page.locator(".turn a").tap();
    await expect(page.locator("#plane")).toHaveAttribute("scale", "10");
    await live(page.locator("#plane"));
    await expect(await answer(page.locator("#step"), "step", "1.8")).toContainText("출발한다는");
    await expect(page.locator("#step [data-verdict] math").first()).toBeVisible();

    const why = page.locator('[data-part="why-burn"]');
    const compare = why.getByRole("button", { name: "저장하고 예시 답안 보기" });
    await page.locator("#why").scrollIntoViewIfNeeded();
    await compare.tap();
    await expect(why.locator("[data-verdict]")).toHaveAttribute("data-verdict", "invalid");
    await why.getByRole("textbox").pressSequentially("너무\n멀리");
    await page.reload();
    await expect(why.getByRole("textbox")).toHaveValue("너무\n멀리");
    await expect(why).not.toContainText("학습 데이터");
    await compare.tap();
    await compare.tap();
    await expect(why.locator("strong")).toHaveText("바깥");
    await expect(page.locator(".mark")).toHaveText("3문항 중 1문항 해결");
    await expectSoundPage(page);

    await page.locator("#why").scrollIntoViewIfNeeded();
    await page.locator("#why").getByText("내 기록", { exact: true }).tap();
    const buffer = await downloaded(page, page.locator("#why").getByRole("button", { name: "내보내기" }));
    await page.getByRole("link", { name: "다음" }).tap();
    await expect(await answer(page.locator("#cfg-1"), "cfg-1", "7")).toHaveAttribute("data-verdict", "correct");
    await isDrawn(page.locator("#cfg-1 .question img"));
    await page.goto(`${host.site}ko/grade.html`);
    await page.locator("input[type=file]").setInputFiles({ name: "민수.json", mimeType: "application/json", buffer });
    await expect(page.getByRole("region", { name: "직접 확인할 답" })).toContainText(
      /why-burn.*예시 답안.*너무\s멀리/s,
    );
    await expect(page.locator(".warning")).toHaveCount(0);
    host.close();
  });
});

test("courses on one origin keep their progress apart, and ours keeps what was stored", async ({ page }, testInfo) => {
  const withoutId = (yaml) => yaml.replace(/^id: .*/m, "");
  const www = dirname(built(testInfo, "named"));
  for (const name of ["first", "second"]) built(testInfo, name, withoutId);
  cli("build", "--out", join(www, "ours"));
  const host = await startHost({ folder: www });
  const exercise = page.locator("guidance-exercise[name=cfg-1]");
  const expectSolved = async (address, count) => {
    await page.goto(address);
    await exercise.scrollIntoViewIfNeeded();
    await expect(exercise.locator(".title .note")).toHaveText(`${count}/1 해결`);
  };
  await page.goto(`${host.site}ours/ko/grade.html`);
  const stored = JSON.stringify({ id: "1", part: "cfg-1", variant: 0, answer: "-1.1", verdict: "correct", time: 1 });
  await page.evaluate((text) => localStorage.setItem("guidance-lab:attempt:1:1", text), stored);

  for (const name of ["named", "first", "second"]) {
    await expectSolved(`${host.site}${name}/ko/둘째.html`, 0);
    await answer(exercise, "cfg-1", "7");
    await expectSolved(`${host.site}${name}/embed.html?widget=exercise&name=cfg-1`, 1);
    await isDrawn(exercise.locator("img"));
    const script = `<script src="${host.site}${name}/guidance-lab.js"></script>`;
    host.pages.set("/host.html", [hostPage(`${script}<guidance-exercise name="cfg-1"></guidance-exercise>`, "ko")]);
    await expectSolved(`${host.origin}/host.html`, 1);
    await isDrawn(exercise.locator("img"));
  }
  await exercise.getByText("내 기록").click();
  await exercise.locator("input[type=file]").setInputFiles("tests/data/progress-v1.json");
  await expect(exercise.locator(".warning", { hasText: "다른 강좌" })).toBeVisible();
  await exercise.getByRole("button", { name: "기록 지우기" }).click();
  await exercise.getByRole("button", { name: "네, 지웁니다" }).click();
  await expectSolved(`${host.site}second/ko/둘째.html`, 0);
  await expectSolved(`${host.site}first/ko/둘째.html`, 1);
  await expectSolved(`${host.site}ours/ko/cfg.html`, 1);
  host.close();
});

test("an exercise with maths needs nothing that a strict host forbids", async ({ page }, testInfo) => {
  const policy =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; require-trusted-types-for 'script'";
  const host = await startHost({ folder: built(testInfo, "own"), headers: { "content-security-policy": policy } });
  await page.goto(`${host.site}embed.html?widget=exercise&name=cfg-1`);
  await expect(page.locator(".question mtable")).toHaveText("xt−1=7");
  const [base, script] = await Promise.all(
    ["msub > mi", "msub > mrow"].map((each) => page.locator(each).boundingBox()),
  );
  expect(script.y + script.height).toBeGreaterThan(base.y + base.height + 1);
  host.close();
});

test("the offline file works alone, with its images and exercises", async ({ page, context }, testInfo) => {
  const alone = testInfo.outputPath("handout/강좌.html");
  mkdirSync(dirname(alone));
  copyFileSync(join(built(testInfo, "own"), "offline/ko.html"), alone);
  await context.setOffline(true);
  await page.goto(pathToFileURL(alone).href);
  await expect(await answer(page.locator("#cfg-1"), "cfg-1", "7")).toHaveAttribute("data-verdict", "correct");
  await expect(page.locator("img:visible")).toHaveCount(3);
  for (const image of await page.locator("img:visible").all()) await isDrawn(image);
  await page.getByRole("button", { name: "7로 올리면" }).click();
  await expect(page.locator("#plane")).toHaveAttribute("scale", "7");
});

test("serve follows each save at the same place, and shows an error until it is mended", async ({ page }, testInfo) => {
  const folder = course(testInfo, "own");
  const lesson = join(folder, "ko/steps.md");
  const server = spawn(process.execPath, [
    "dist/cli.js",
    "serve",
    "--course",
    folder,
    "--port",
    "0",
    "--json",
    "--lang",
    "ko",
  ]);
  try {
    const { url } = JSON.parse((await once(server.stdout, "data"))[0]);
    await page.goto(`${url}ko/steps.html`);
    await live(page.locator("#plane"));
    await page.mouse.wheel(0, 250);
    const top = async () => Math.round((await page.locator(".dialogue").boundingBox())?.y);
    await expect.poll(async () => (await page.locator("#plane").boundingBox()).y).toBeLessThan(-190);
    const before = await top();
    edit(lesson, (text) => text.replace("학생:", "민수:"));
    await expect(page.locator(".speaker").first()).toHaveText("민수");
    await expect.poll(async () => Math.abs((await top()) - before)).toBeLessThan(3);

    const line = readFileSync(lesson, "utf8").split("arrow.svg")[0].split("\n").length;
    edit(lesson, (text) => text.replace("arrow.svg", "새 그림.svg"));
    await expect(page.locator("#problems")).toContainText(`steps.md:${line}: 없는 파일입니다`);
    await expect(page.locator(".speaker").first()).toHaveText("민수");
    copyFileSync(join(folder, "ko/arrow.svg"), join(folder, "ko/새 그림.svg"));
    await expect(page.locator("#problems")).toHaveCount(0);
    edit(join(folder, "exercises/step.yaml"), (text) => text.replace("픽셀 하나", "고친 제목"));
    await expect(page.locator("#step")).toContainText("고친 제목");
    await expect.poll(async () => Math.abs((await top()) - before)).toBeLessThan(3);
    await page.close();
  } finally {
    server.kill();
  }
});

test("a phrase in a host's page starts from the figure as it was written", async ({ page, show }) => {
  const plane = await show(`<guidance-plane id="그림" negative="fog" scale="3" theme="dark"></guidance-plane>
    <a href="#그림?scale=8">eight</a> <a href="#그림" data-set="-negative&perpNeg=1">plain</a> <a href="#그림">there</a>`);
  const attributes = () =>
    plane.evaluate((each) =>
      [...each.attributes]
        .map(({ name, value }) => `${name}=${value}`)
        .sort()
        .join(" "),
    );
  const eight = "id=그림 negative=fog scale=8 theme=dark";
  await live(plane);
  await page.getByText("plain", { exact: true }).last().click();
  expect(await attributes()).toBe("id=그림 perp-neg=1 scale=3 theme=dark");
  await page.getByText("eight").click();
  expect(await attributes()).toBe(eight);
  await expect(plane.getByRole("button", { name: "Undo" })).toBeHidden();

  await plane.getByRole("textbox", { name: "Prompt", exact: true }).fill("forest");
  await plane.getByRole("button", { name: "Play" }).click();
  await page.reload();
  await expect(plane).toHaveAttribute("prompt", "forest");
  await plane.getByRole("button", { name: "Play" }).click();
  await page.getByText("eight").press("Enter");
  await page.waitForTimeout(200);
  expect([await attributes(), new URL(page.url()).hash]).toEqual([eight, ""]);
  await plane.getByRole("button", { name: "Undo" }).click();
  await expect(plane).toHaveAttribute("prompt", "forest");
  await page.getByText("there", { exact: true }).click();
  await expect(plane).toHaveAttribute("prompt", "forest");
});
