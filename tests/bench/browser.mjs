import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { chromiumOptions, installChromium } from "../../scripts/browsers.mjs";
import { hostPage, SCRIPT, startHost, watchMemory } from "../browser/server.mjs";
import { median, ms, report, toyOf } from "./measure.mjs";

installChromium();
const host = await startHost();
const browser = await chromium.launch(chromiumOptions());

async function onPhone(use) {
  const context = await browser.newContext({
    viewport: { width: 360, height: 740 },
    deviceScaleFactor: 2,
    serviceWorkers: "block",
  });
  const page = await context.newPage();
  const result = await use(page, await context.newCDPSession(page));
  await context.close();
  return result;
}

/** Moves the slider each time that its last move has been drawn and the frame is over. */
async function dragSlider([moves, train]) {
  const widget = document.body.lastElementChild;
  const drawn = () => new Promise((resolve) => widget.addEventListener("guidance-result", resolve, { once: true }));
  const frameOver = () => new Promise((resolve) => setTimeout(resolve));
  await new Promise((resolve) => setTimeout(resolve, 1500));
  const slider = widget.shadowRoot.querySelector(
    'input[type=range][aria-label*="Scale"], input[aria-label=guidance]:not([hidden] *), input[aria-label=cfg], input[aria-label=Strength]',
  );
  const long = [0];
  new PerformanceObserver((list) => long.push(...list.getEntries().map(({ duration }) => duration))).observe({
    type: "longtask",
  });
  if (train) widget.shadowRoot.querySelector("button.main").click();
  const frame = widget.shadowRoot.querySelector(".widget");
  const glimpsed = () =>
    new Promise((resolve) =>
      new MutationObserver(() => frame.matches(".glimpsed") && resolve()).observe(frame, { attributes: true }),
    );
  const [firsts, events, times] = [[], [], []];
  for (let move = 0; move < moves; move++) {
    // Input arrives at the start of a frame.
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    const since = () => performance.now() - start;
    const result = drawn();
    const first = Promise.race([glimpsed(), result]).then(frameOver).then(since);
    slider.value = 1.5 + (move % 7) * 0.5;
    slider.dispatchEvent(new Event("input"));
    events.push(await result.then(since));
    times.push(await frameOver().then(since));
    firsts.push(await first);
  }
  await new Promise((resolve) => setTimeout(resolve, 200));
  return { firsts, events, times, longest: Math.max(...long), memory: wasmMemory()[0] };
}

const tasksOf = (longest) => (longest ? `longest task ${ms(longest)}, over the 50 ms target` : "no task over 50 ms");

const WIDGETS = [
  ["plane", "plane", 'negative="fog"', 25],
  ["plane, `converged` with Perp-Neg", "plane", 'negative="fog" perp-neg="1" sampler="converged"', 33],
  ["plane, 64 clusters", "plane", `toy='${JSON.stringify(toyOf(64))}' prompt="a"`],
  ["plane, compared, with its chart", "plane", `negative="fog" compare='{"negative":""}' controls="scale sweep"`, 33],
  ...["picture", "density", "line", "shop", "settings"].map((name) => [name, name, ""]),
  ["picture of the wardrobe", "picture", 'model="wardrobe"'],
  ...["training", "distill"].flatMap((name) => [
    [name, name, "", 100],
    [`${name}, while it trains`, name, "", 100],
  ]),
];
for (const [name, tag, attributes, target] of WIDGETS) {
  host.pages.set("/bench.html", [hostPage(`${SCRIPT}<guidance-${tag} ${attributes}></guidance-${tag}>`)]);
  const { firsts, events, times, longest, memory } = await onPhone(async (page, session) => {
    await page.addInitScript(watchMemory);
    await page.goto(`${host.origin}/bench.html`);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    return page.evaluate(dragSlider, [name === "plane" ? 60 : 20, name.includes("trains")]);
  });
  const measured = `all in ${ms(median(times))}; ${tasksOf(longest)}; ${Math.round(memory / 2 ** 20)} MB`;
  report(`slider to first picture, slowed 4×: ${name}`, measured, median(firsts), target && ["≤", target, " ms"]);
  if (name === "plane") report("the same to `guidance-result`", "", median(events), ["≤", 20, " ms"]);
}

/** Moves the slider as soon as all twelve are there, which is while the chart is being filled. */
async function moveGallery() {
  const widget = document.body.lastElementChild;
  const drawn = () => new Promise((resolve) => widget.addEventListener("guidance-result", resolve, { once: true }));
  const [long, firsts, alls] = [[0], [], []];
  await drawn();
  await new Promise(requestAnimationFrame);
  new PerformanceObserver((list) => long.push(...list.getEntries().map(({ duration }) => duration))).observe({
    type: "longtask",
  });
  const slider = widget.shadowRoot.querySelector("input[type=range]");
  for (let move = 0; move < 11; move++) {
    const start = await new Promise(requestAnimationFrame).then(() => performance.now());
    const all = drawn();
    slider.value = 3.1 + move / 10;
    slider.dispatchEvent(new Event("input"));
    const frameShows = (selector) =>
      new Promise(requestAnimationFrame).then(() => widget.shadowRoot.querySelector(selector) ?? frameShows(selector));
    await frameShows(".cell.stale");
    await frameShows(".cell:not(.stale)");
    firsts.push(performance.now() - start);
    await all;
    alls.push(performance.now() - start);
  }
  return { firsts, alls, longest: Math.max(...long) };
}

host.pages.set("/bench.html", [hostPage(`${SCRIPT}<guidance-gallery></guidance-gallery>`)]);
await onPhone(async (page, session) => {
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(`${host.origin}/bench.html`);
  const { firsts, alls, longest } = await page.evaluate(moveGallery);
  report("slider to the gallery's first new picture, slowed 4×", tasksOf(longest), median(firsts), ["≤", 100, " ms"]);
  report("the same to all twelve", "", median(alls), ["≤", 1000, " ms"]);
});

async function learn(tag) {
  const widget = document.querySelector(`guidance-${tag}`);
  widget.scrollIntoView();
  await new Promise((resolve) => setTimeout(resolve, 500));
  const frames = [await new Promise(requestAnimationFrame)];
  let state;
  widget.addEventListener("guidance-result", ({ detail }) => ({ state } = detail));
  widget.train();
  while (state !== "done") frames.push(await new Promise(requestAnimationFrame));
  return { seconds: (frames.at(-1) - frames[0]) / 1000, gaps: frames.slice(1).map((time, i) => time - frames[i]) };
}

host.pages.set("/bench.html", [
  hostPage(`${SCRIPT}<guidance-training></guidance-training><guidance-distill></guidance-distill>`),
]);
for (const [name, tags, target] of [
  ["training", ["training"], 2],
  ["distilling, its teacher included,", ["distill"], 3],
  ["distilling after training", ["training", "distill"], 3],
]) {
  await onPhone(async (page) => {
    await page.goto(`${host.origin}/bench.html`);
    const runs = [];
    for (const tag of tags) runs.push(await page.evaluate(learn, tag));
    const { seconds, gaps } = runs.at(-1);
    const frames = `a frame every ${ms(median(gaps))}, at worst ${ms(Math.max(...gaps))}`;
    report(`${name} in the widget`, frames, seconds, ["≤", target, " s"]);
  });
}

for (const [lesson, target] of [
  ["ko/cfg.html", 2.5],
  ["en/negative-prompt.html", 1],
  ["ko/cfg.html#pixel", 1.2],
  ["ko/negative-prompt.html#sandbox", 1.2],
]) {
  const visits = [];
  for (let visit = 0; visit < 5; visit++) {
    const first = await onPhone(async (page, session) => {
      await session.send("Network.enable");
      await session.send("Network.emulateNetworkConditions", {
        offline: false,
        latency: 150,
        downloadThroughput: 200_000,
        uploadThroughput: 94_000,
      });
      await page.addInitScript(() => {
        const loaded = () => performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0);
        let posted;
        const look = () => {
          if (document.querySelector(".poster img:nth-child(12)")?.complete) posted = performance.now();
          else requestAnimationFrame(look);
        };
        look();
        globalThis.first = new Promise((resolve) =>
          addEventListener("guidance-result", () => resolve({ time: performance.now(), bytes: loaded(), posted })),
        );
      });
      await page.goto(`${host.site}${lesson}`);
      return page.evaluate(() => globalThis.first);
    });
    visits.push(first);
  }
  const seconds = median(visits.map(({ time }) => time)) / 1000;
  report(`${lesson}: first live widget at 1.6 Mbit/s, 150 ms`, `${Math.round(visits[0].bytes / 1000)} KB`, seconds, [
    "≤",
    target,
    " s",
  ]);
  if (visits[0].posted && !lesson.includes("#"))
    report(`${lesson}: its first pictures, drawn by the build`, "", median(visits.map(({ posted }) => posted)) / 1000, [
      "≤",
      1,
      " s",
    ]);
}
report("the Korean offline file, gzipped", "", gzipSync(readFileSync("dist/offline/ko.html")).length / 1000, [
  "≤",
  600,
  " KB",
]);

await browser.close();
host.close();
