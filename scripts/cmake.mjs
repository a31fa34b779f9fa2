// Builds the C++ core, for Wasm and natively.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { announce, root, run } from "./shell.mjs";
import { emscripten, environment, pathWith } from "./toolchain.mjs";

/**
 * @param {string} folder
 * @param {{ launcher?: string, options?: string[], prefixes?: string[], env?: NodeJS.ProcessEnv, bin: string }} how
 */
function build(folder, { launcher, options = [], prefixes = [], env = {}, bin }) {
  const tools = environment("build");
  const cmake = join(tools, "bin", "cmake");
  const fullEnv = { ...env, PATH: pathWith(join(tools, "bin"), bin) };
  const configure = [cmake, "-B", folder, "-G", "Ninja", `-DCMAKE_PREFIX_PATH=${[tools, ...prefixes].join(";")}`];
  const [program = cmake, ...args] = [...(launcher ? [launcher] : []), ...configure, ...options];

  // CMake's cache would keep pointing at a toolchain or checkout that has since moved.
  const stamp = join(root, folder, ".configured");
  const settings = JSON.stringify([root, program, args]);
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== settings) {
    rmSync(join(root, folder), { recursive: true, force: true });
    run(program, args, fullEnv);
    writeFileSync(stamp, settings);
  }
  run(cmake, ["--build", folder], fullEnv);
}

export function buildWasm() {
  const { bin, env } = emscripten();
  announce("Compiling the engine to WebAssembly");
  build("build/wasm", { launcher: join(bin, "emcmake"), env, bin });
}

/** @param {"native" | "sanitized"} kind */
export function buildNative(kind) {
  const prefix = environment("native");
  const bin = join(prefix, "bin");
  announce(`Compiling the C++ tests (${kind})`);
  const options = [`-DCMAKE_CXX_COMPILER=${join(bin, "clang++")}`, `-DSANITIZE=${kind === "sanitized" ? "ON" : "OFF"}`];
  build(`build/${kind}`, { options, prefixes: [prefix], bin });
}

export function buildTrainer() {
  const prefix = environment("trainer");
  const bin = join(prefix, "bin");
  announce("Compiling the wardrobe's trainer");
  const options = ["-S", "cpp/trainer", `-DCMAKE_CXX_COMPILER=${join(bin, "clang++")}`];
  build("build/trainer", { options, prefixes: [prefix], bin });
}
