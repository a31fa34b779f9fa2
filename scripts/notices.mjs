// The licences of everything that ships inside the build.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root, stop } from "./shell.mjs";

/** For the files that travel alone. */
export const BANNER = {
  js: "/*! guidance-lab. Built with Eigen (MPL-2.0, gitlab.com/libeigen/eigen), Emscripten and Valibot (MIT); see its NOTICES.txt. */",
};
export const WARDROBE_BANNER = {
  js: `${BANNER.js}\n/*! Its network was trained on Fashion-MNIST (MIT, (c) 2017 Zalando SE). */`,
};

const COMPILED = readFileSync(join(root, "NOTICES.md"), "utf8").trim();

/** A few packages name the MIT licence and their author, but ship no text. @param {string} folder */
function notice(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
  const files = readdirSync(join(root, folder)).filter((each) => /licen[cs]e|^notice/i.test(each));
  const texts = files.map((file) => readFileSync(join(root, folder, file), "utf8").trim());
  if (texts.length === 0 && (license !== "MIT" || !author)) stop(`${name} ships no licence text.`);
  const standard = `Copyright (c) ${author?.name ?? author}\n\n${COMPILED.slice(COMPILED.indexOf("Permission is hereby"))}`;
  return `${name} ${version} (${license})\n\n${texts.join("\n\n") || standard}`;
}

/** @param {Iterable<string>} bundledFiles */
export function notices(bundledFiles) {
  const folders = new Set(
    [...bundledFiles].flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  return `${[COMPILED, ...[...folders].sort().map(notice)].join(`\n\n${"-".repeat(80)}\n`)}\n`;
}
