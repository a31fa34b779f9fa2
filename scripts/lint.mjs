// npm run lint: formatting and static checks on all code. With `-- --fix`, it rewrites what it can.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { globSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { buildNative, buildTrainer, buildWasm } from "./cmake.mjs";
import { announce, npmProgram, root, run, stop } from "./shell.mjs";
import { emscriptenIncludes, environment, installPackages } from "./toolchain.mjs";

const fix = process.argv.includes("--fix");
const tools = join(environment("native"), "bin");
const sources = globSync("{cpp,tests/cpp}/**/*.{cpp,h}", { cwd: root }).sort();

installPackages();
announce("Biome, tsc and clang-format");
run(npmProgram("biome"), ["check", "--error-on-warnings", ...(fix ? ["--write"] : [])]);
run(npmProgram("tsc"), []);
run(join(tools, "clang-format"), [...(fix ? ["-i"] : ["--dry-run", "--Werror"]), ...sources]);

buildNative("sanitized");
buildWasm();
buildTrainer();
announce("clang-tidy");
const eigen = join(environment("build"), "include/eigen3");
const wasmFlags = [
  "--",
  "-std=c++23",
  "--target=wasm32-emscripten",
  "-msimd128",
  "-Icpp",
  `-isystem${eigen}`,
  ...emscriptenIncludes(),
];
const waiting = sources.filter((file) => file.endsWith(".cpp"));
/** @type {string[]} */
const failed = [];

async function tidyInTurn() {
  for (let file = waiting.pop(); file; file = waiting.pop()) {
    const native = ["-p", file.startsWith("cpp/trainer") ? "build/trainer" : "build/sanitized"];
    const flags = file.startsWith("cpp/bindings") ? wasmFlags : native;
    const tidy = spawn(join(tools, "clang-tidy"), ["--quiet", file, ...flags], {
      cwd: root,
      stdio: ["ignore", "inherit", "ignore"],
    });
    if ((await once(tidy, "exit"))[0] !== 0) failed.push(file);
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, tidyInTurn));
if (failed.length > 0) stop(`clang-tidy failed on ${failed.join(", ")}`);
announce("Lint is clean");
