// npm run pictures: photographs the built widgets for the README and for links to the lessons.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./browsers.mjs";
import { root } from "./shell.mjs";

const WORDS = { 1: "loose", 3: "right", 15: "alike and burnt" };
const rows = Object.entries(WORDS).map(
  ([scale, words]) =>
    `<p><b>cfg ${scale}</b>${words}</p><guidance-gallery count="6" scale="${scale}" controls=""></guidance-gallery>`,
);
const STYLE = `
  body { display: grid; grid-template-columns: 250px 860px; place-content: center; gap: 0 10px; height: 630px; margin: 0; font: 26px system-ui; color: #595f69; --guidance-line: #fff }
  h1 { grid-column: 1 / -1; margin: 0 0 10px; font-size: 42px; color: #1d2127 }
  p { align-self: center; margin: 0 } b { display: block; font-size: 46px; color: #007357 }
  guidance-gallery { height: 156px; overflow: hidden }`;

const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
const sheet = join(root, "build/preview.html");
const script = '<script src="../dist/guidance-lab.js"></script>';
writeFileSync(
  sheet,
  `<!doctype html><html lang="en">${script}<style>${STYLE}</style><h1>Same noise, same prompt, one number</h1>${rows.join("")}`,
);
await page.goto(pathToFileURL(sheet).href);
await page.waitForFunction(() =>
  [...document.querySelectorAll("guidance-gallery")].every(
    ({ shadowRoot }) => shadowRoot && !shadowRoot.querySelector(".cell.stale"),
  ),
);
await page.waitForTimeout(500);
await page.screenshot({ path: join(root, "web/lessons/preview.png") });
await browser.close();
