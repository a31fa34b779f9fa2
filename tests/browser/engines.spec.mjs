// The same numbers and verdicts in every browser engine. CI needs all three; elsewhere a missing one is skipped aloud.
import { spawn } from "node:child_process";
import puppeteer from "puppeteer-core";
import { load } from "../../dist/node.js";
import { onPath } from "../../scripts/shell.mjs";
import { hostPage, SCRIPT, startHost } from "./server.mjs";
import { expect, test } from "./support.mjs";

const SCENE = { negative: "fog", scale: 3, sampler: "course" };
const WARDROBE = { prompt: "red, dress", negative: "blue", scale: 7, seed: 5, count: 2 };
const lab = await load();
const { points: _, ...statistics } = lab.sample(SCENE);
const { pictures, variety } = lab.gallery({ ...WARDROBE, model: await lab.pretrained("wardrobe") });
const pixels = pictures.map((picture) => picture.pixels.join());
const EXPECTED = { statistics, drawn: true, pixels, variety, verdict: "correct" };

async function smoke([scene, wardrobe]) {
  const until = async (find) => find() ?? new Promise((resolve) => setTimeout(resolve, 50)).then(() => until(find));
  const next = (name) =>
    new Promise((resolve) => addEventListener(name, ({ detail }) => resolve(detail), { once: true }));
  const plane = Object.assign(document.createElement("guidance-plane"), scene);
  document.body.append(plane);
  const result = await next("guidance-result");
  const canvas = plane.shadowRoot.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const drawn = data.filter((green, i) => i % 4 === 1 && green > data[i - 1] + 60 && green > data[i + 1]).length > 2000;
  const gallery = Object.assign(document.createElement("guidance-gallery"), wardrobe, { controls: [] });
  plane.replaceWith(gallery);
  const { variety } = await next("guidance-result");
  const pixels = [...gallery.shadowRoot.querySelectorAll(".cell canvas")].map((each) =>
    each.getContext("2d").getImageData(0, 0, 28, 28).data.join(),
  );
  const exercise = Object.assign(document.createElement("guidance-exercise"), { name: "cfg-1" });
  gallery.replaceWith(exercise);
  (await until(() => exercise.shadowRoot.querySelector("input"))).value = "마이너스 1.1";
  const answered = next("guidance-answer");
  exercise.shadowRoot.querySelector("button.main").click();
  return { statistics: result, drawn, pixels, variety, verdict: (await answered).verdict };
}

function pageOf(host) {
  host.pages.set("/smoke.html", [hostPage(SCRIPT)]);
  return `${host.origin}/smoke.html`;
}

function need(...names) {
  const program = onPath(...names);
  test.skip(!program && !process.env.CI, `${names[0]} is not on PATH`);
  return program;
}

test("Chromium", async ({ page, host }) => {
  await page.goto(pageOf(host));
  expect(await page.evaluate(smoke, [SCENE, WARDROBE])).toEqual(EXPECTED);
});

test("Firefox", async ({ host }) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: need("firefox-esr", "firefox") });
  try {
    const page = await browser.newPage();
    await page.goto(pageOf(host));
    expect(await page.evaluate(smoke, [SCENE, WARDROBE])).toEqual(EXPECTED);
  } finally {
    await browser.close();
  }
});

test("WebKit", async ({ host }) => {
  const command = ["-a", need("WebKitWebDriver")];
  const spare = await startHost();
  spare.close();
  const driver = spawn(need("xvfb-run"), [...command, `--port=${new URL(spare.origin).port}`], {
    stdio: "ignore",
    detached: true,
  });
  const post = async (path, body) =>
    (await (await fetch(spare.origin + path, { method: "POST", body: JSON.stringify(body) })).json()).value;
  try {
    await expect(() => fetch(`${spare.origin}/status`)).toPass();
    const { sessionId } = await post("/session", { capabilities: {} });
    await post(`/session/${sessionId}/url`, { url: pageOf(host) });
    const script = `(${smoke})(arguments[0]).then(arguments[1])`;
    expect(await post(`/session/${sessionId}/execute/async`, { script, args: [[SCENE, WARDROBE]] })).toEqual(EXPECTED);
  } finally {
    process.kill(-driver.pid);
  }
});
