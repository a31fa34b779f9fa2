// The grading page, as a teacher uses it.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import writeExcelFile from "write-excel-file/node";
import { downloaded, expect, expectSoundPage, PHONE, test } from "./support.mjs";

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent(".drop", "drop", { dataTransfer });
}

const pick = (page, name, content) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(content) });
const rows = (page) => page.locator(".class tbody tr");
const save = (page, kind) => downloaded(page, page.getByRole("button", { name: `Download ${kind}` }).first());

const FIRST = "학번;이름;cfg-1;neg-10a\n1;<img src=x>;-1,1;B, C, A\n2;둘째;몰라요;B, C, A\n3;셋째;1.9;";
const SECOND = "학번,이름,cfg-1\n3,셋째,-1.1\n4,넷째,몰라요";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("files add up, a broken one blocks nothing, and rulings reach the download", async ({ page, host }) => {
    await page.goto(`${host.site}ko/grade.html`);
    const [status, files] = [page.getByRole("status"), page.getByRole("list", { name: "파일" })];
    await drop(page, { "1반.csv": FIRST, "2반.csv": "no header here" });
    await expect(status).toContainText(/학생 3명.*파일 1개를 읽지 못해/);
    await expect(files.getByRole("listitem").first()).toContainText(/2반.csv.*머리글 행을 찾지 못했습니다/s);
    await drop(page, { "2반.csv": SECOND });
    await drop(page, { "1반 (1).csv": FIRST });
    await expect(status).toContainText(/학생 4명.*다시 넣지 않았습니다.*합쳐/);
    await expect(files.getByRole("listitem")).toHaveCount(2);
    await expect(page.locator(".ranking > li").first()).toContainText(
      /cfg-1.*한 번에 정답 1.*다시 풀어 정답 1.*1명1\.9/s,
    );
    await expect(rows(page).first()).toHaveText(/^<img src=x>12\/2✓ -1,1/);

    await expect(page.locator(".doubt")).toContainText(["둘째 (2), 넷째 (4)몰라요"]);
    await page.locator(".doubt").getByRole("button", { name: "정답" }).tap();
    await expect(rows(page).nth(1)).toContainText("2/2");
    await expectSoundPage(page);

    await page.getByRole("link", { name: "English" }).tap();
    await expect(status).toContainText("4 students");
    await expect(page).toHaveURL(/en\/grade.html$/);
    await expect(page.getByRole("button", { name: "Mark right" })).toHaveAttribute("aria-pressed", "true");
    expect((await save(page, "CSV")).toString()).toContain("4,넷째,1,1,2,몰라요,correct,The teacher's ruling.");
    const workbook = await save(page, "xlsx");
    await page.getByRole("button", { name: "Remove: 1반.csv" }).dblclick();
    await expect(status).toContainText("2 students");
    await page.getByRole("button", { name: "Remove: 2반.csv" }).tap();
    await expect(rows(page)).toHaveCount(0);

    await page.reload();
    await pick(page, "marks.xlsx", workbook);
    await expect(rows(page).nth(1)).toContainText("2/2");
  });

  test("a large class is sorted, searched and paged, and its names stay in view", async ({ page, host }) => {
    await page.goto(`${host.site}en/grade.html`);
    const lines = Array.from({ length: 1000 }, (_, i) => `Student ${i},${i},${i % 7},${i === 700 ? "-1.1" : i},ABC,0`);
    await pick(page, "class.csv", ["name,student id,variant,cfg-1,neg-10a,neg-11c", ...lines].join("\n"));
    await expect(rows(page)).toHaveCount(50);
    await page.getByRole("button", { name: "Next" }).last().tap();
    await expect(rows(page).first()).toContainText("Student 50");
    await page.getByRole("button", { name: "cfg-1" }).tap();
    await page.getByRole("button", { name: "cfg-1" }).tap();
    await expect(rows(page).first()).toContainText("Student 700");
    await page.getByRole("searchbox").pressSequentially("student 99", { delay: 30 });
    await expect(rows(page)).toHaveCount(11);
    await page.getByRole("button", { name: "neg-11c" }).scrollIntoViewIfNeeded();
    await expect(rows(page).first().getByRole("rowheader")).toBeInViewport({ ratio: 1 });
  });
});

test("it works under a CSP and from a file, and with another encoding", async ({ page, host }) => {
  const workbook = await writeExcelFile([
    ["name", "cfg-1"],
    ...Array.from({ length: 6000 }, (_, i) => [`Student ${i}`, "-1.1"]),
  ]).toBuffer();
  const policy = {
    "content-security-policy":
      "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data:",
  };
  host.pages.set("/course/lab/ko/grade.html", [readFileSync("dist/site/ko/grade.html"), policy]);
  for (const address of [`${host.site}ko/grade.html`, pathToFileURL("dist/site/ko/grade.html").href]) {
    await page.goto(address);
    await pick(page, "class.xlsx", workbook);
    await expect(rows(page).first()).toHaveText("Student 01/1✓ -1.1");
    await page.getByRole("link", { name: "English" }).click();
    await expect(page.getByRole("status")).toContainText("6000 students");
    expect((await save(page, "xlsx")).length).toBeGreaterThan(20_000);
  }
  await page.getByRole("button", { name: "Remove" }).click();
  await pick(page, "class.csv", Buffer.from("name,cfg-1\n\xd3\xf7\xe5\xed\xe8\xea,-1.1", "latin1"));
  await page.getByRole("combobox").selectOption("Windows-1251");
  await expect(rows(page)).toContainText(["Ученик"]);
});

test("if the marking script does not arrive, the files wait for another try", async ({ page, host, problems }) => {
  host.state.meddle = (path, response) => path.includes("/report-") && response.writeHead(503).end();
  await page.goto(`${host.site}en/grade.html`);
  await pick(page, "class.csv", SECOND);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  host.state.meddle = undefined;
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(rows(page)).toHaveCount(2);
  problems.length = 0;
});
