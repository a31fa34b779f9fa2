// Builds the C++ core, for Wasm and natively.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { announce, onPath, root, run, stop } from "./shell.mjs";
import { emscripten, environment, pathWith } from "./toolchain.mjs";

/**
 * @param {string} folder
 * @param {{ launcher?: string, options?: string[], prefixes?: string[], env?: NodeJS.ProcessEnv, bins?: string[] }} how
 */
function build(folder, { launcher, options = [], prefixes = [], env = {}, bins = [] }) {
  const cmake = onPath("cmake") ?? stop("Install CMake 4.4 or later and put it on PATH.");
  const tools = environment("build");
  const fullEnv = { ...env, PATH: pathWith(join(tools, "bin"), ...bins) };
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
  build("build/wasm", { launcher: join(bin, "emcmake"), env, bins: [bin] });
}

/** The sanitized build is Clang's, which has libFuzzer. @param {"native" | "sanitized"} kind */
export function buildNative(kind) {
  const prefix = environment("native");
  announce(`Compiling the C++ tests (${kind})`);
  const options = kind === "sanitized" ? [`-DCMAKE_CXX_COMPILER=${join(prefix, "bin/clang++")}`, "-DSANITIZE=ON"] : [];
  build(`build/${kind}`, { options, prefixes: [prefix] });
}

export function buildTrainer() {
  const prefix = environment("trainer");
  announce("Compiling the wardrobe's trainer");
  build("build/trainer", { options: ["-S", "cpp/trainer"], prefixes: [prefix] });
}
