import assert from "node:assert/strict";
import { execFile, spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { folderWith, root } from "./support.mjs";

// It takes its time, as the real one does, so that a second build arrives while the first is installing.
const MANAGER = '#!/bin/sh\nmkdir "$4" && echo installed >> "$LOG" && sleep 0.5 && touch "$4/tool"\n';
const BUILD = `
  const { environment } = await import(${JSON.stringify(join(root, "scripts/toolchain.mjs"))});
  console.log((await import("node:fs")).readdirSync(environment("build")).sort().join());`;

test("builds that start together install the toolchain once, also after one was killed", async () => {
  const folder = folderWith({ micromamba: MANAGER, "cache/other": "" });
  spawnSync("chmod", ["+x", join(folder, "micromamba")]);
  symlinkSync(String(spawnSync("true").pid), join(folder, "cache/installing"));
  const [PATH, GUIDANCE_LAB_CACHE, LOG] = [`${folder}:${process.env.PATH}`, join(folder, "cache"), join(folder, "log")];
  const build = () =>
    promisify(execFile)(process.execPath, ["--input-type=module", "-e", BUILD], {
      env: { PATH, GUIDANCE_LAB_CACHE, LOG },
    });
  await build();
  spawnSync("sh", ["-c", 'rm -r "$0"/build-*', GUIDANCE_LAB_CACHE]);
  for (const { stdout } of await Promise.all([build(), build(), build()])) assert.equal(stdout, ".complete,tool\n");
  assert.equal(readFileSync(LOG, "utf8"), "installed\n".repeat(2));
});
