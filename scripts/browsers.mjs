// Finds the browsers that the tests and benchmarks drive.
import { chromium } from "@playwright/test";
import { announce, attempt, isProgram, npmProgram, onPath, stop } from "./shell.mjs";

const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

export function findChromium() {
  const named = onPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable");
  return [process.env.CHROMIUM, named, MAC_CHROME, chromium.executablePath()].find((path) => path && isProgram(path));
}

export function installChromium() {
  if (findChromium()) return;
  announce("Installing Chromium");
  const canUseApt = process.getuid?.() === 0 && onPath("apt-get");
  if (canUseApt && attempt("apt-get", ["update", "-q"]))
    attempt("apt-get", ["install", "-qy", "--no-install-recommends", "chromium"]);
  if (!findChromium()) attempt(npmProgram("playwright"), ["install", "chromium"]);
  if (!findChromium()) stop("Install Chromium or Google Chrome and put it on PATH, or set CHROMIUM to its program.");
}

export function chromiumOptions() {
  return { executablePath: findChromium() ?? "chromium", args: ["--disable-background-networking", "--disable-quic"] };
}
