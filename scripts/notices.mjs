// The licences of everything that ships inside the build.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";

/** For the files that travel alone. */
export const BANNER = {
  js: "/*! guidance-lab. Built with Eigen (MPL-2.0, gitlab.com/libeigen/eigen), Emscripten and Valibot (MIT); see its NOTICES.txt. */",
};

/** @param {string} folder */
function notice(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
  const file = readdirSync(join(root, folder)).find((each) => /^licen[cs]e/i.test(each));
  return `${name} ${version} (${license})\n\n${file ? readFileSync(join(root, folder, file), "utf8").trim() : ""}`;
}

/** @param {Iterable<string>} bundledFiles */
export function notices(bundledFiles) {
  const folders = new Set(
    [...bundledFiles].flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const compiled = readFileSync(join(root, "NOTICES.md"), "utf8").trim();
  return `${[compiled, ...[...folders].sort().map(notice)].join(`\n\n${"-".repeat(80)}\n`)}\n`;
}
