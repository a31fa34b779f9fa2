// A small LMS: scorm-again in a page, with the package in a frame or a window of its own.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { hostPage } from "./server.mjs";

/** Runs in the LMS's page. Like Moodle, a commit sends only what changed since the last try, arrived or not. */
function start({ learner, mode, held }) {
  const core = { student_id: learner, student_name: learner, lesson_mode: mode, credit: "credit" };
  const lms = { held, sent: { ...held }, errors: [], isDown: false };
  const processHttpRequest = (_url, values) => {
    const changed = Object.entries(values).filter(([element, value]) => lms.sent[element] !== value);
    lms.sent = values;
    if (lms.isDown) return { result: "false", errorCode: 101 };
    Object.assign(held, Object.fromEntries(changed));
    return { result: "true", errorCode: 0 };
  };
  const settings = { strict_errors: true, lmsCommitUrl: "unused", dataCommitFormat: "flattened", logLevel: 5 };
  const api = new globalThis.Scorm12API(settings, { processHttpRequest, updateSettings() {} });
  api.loadFromFlattenedJSON(held);
  api.loadFromJSON({ core });
  for (const method of ["LMSInitialize", "LMSGetValue", "LMSSetValue"]) {
    const call = api[method].bind(api);
    api[method] = (element, value) => {
      const result = call(element, value);
      // scorm-again allows more than SCORM 1.2 does.
      const isLong = value?.length > (element === "cmi.suspend_data" ? 4096 : 255);
      if (isLong || api.LMSGetLastError() !== "0") lms.errors.push(`${method} ${element} ${value}`);
      return result;
    };
  }
  Object.assign(globalThis, { API: api, lms });
}

export class Lms {
  /** Each learner's record between launches. */
  records = {};

  constructor(page, host, testInfo, ...options) {
    const zip = testInfo.outputPath("package.zip");
    execFileSync(process.execPath, ["dist/cli.js", "scorm", "--out", zip, ...options], { stdio: "pipe" });
    host.pages.set("/package/index.html", [unzipSync(readFileSync(zip))["index.html"]]);
    host.pages.set("/scorm12.js", [readFileSync("node_modules/scorm-again/dist/scorm12.js")]);
    const frame = '<iframe src="/package/index.html" style="width:100%;height:95vh;border:0"></iframe>';
    host.pages.set("/player.html", [hostPage(frame)]);
    host.pages.set("/lms.html", [hostPage('<script src="/scorm12.js"></script>')]);
    Object.assign(this, { page, origin: host.origin });
  }

  /** Gives the package's frame, two below the API. The last launch ends as if its tab were killed. */
  async launch(learner, { mode = "normal", popup = false } = {}) {
    const { page } = this;
    if (this.learner) this.records[this.learner] = await this.held();
    this.learner = learner;
    await page.goto(`${this.origin}/lms.html`);
    await page.evaluate(start, { learner, mode, held: this.records[learner] ?? {} });
    if (popup) {
      const [opened] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void open("/player.html"))]);
      return opened.frameLocator("iframe");
    }
    await page.evaluate(() => {
      const player = Object.assign(document.createElement("iframe"), { src: "/player.html" });
      player.style.cssText = "width:100%;height:95vh;border:0";
      document.body.append(player);
    });
    return page.frameLocator("iframe").frameLocator("iframe");
  }

  held() {
    return this.page.evaluate(() => globalThis.lms.held);
  }

  errors() {
    return this.page.evaluate(() => globalThis.lms.errors);
  }

  setDown(isDown) {
    return this.page.evaluate((isDown) => Object.assign(globalThis.lms, { isDown }), isDown);
  }
}
