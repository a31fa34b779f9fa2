// Finds or installs what the build needs. It imports no package, since it runs before any is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { lock } from "./lock.mjs";
import { announce, attempt, onPath, root, stop } from "./shell.mjs";

const EMSCRIPTEN = "4.0.9";

const ENVIRONMENTS = {
  build: ["ninja=1.13.2", "eigen=5.0.1"],
  emscripten: [`emscripten=${EMSCRIPTEN}`],
  // Emscripten's package pulls in Binaryen 117, which cannot link an optimised build.
  binaryen: ["binaryen=121"],
  // Clang is for libFuzzer and the linters.
  native: ["clangxx=22.1.0", "clang-tools=22.1.0", "compiler-rt=22.1.0", "gtest=1.18.0", "nlohmann_json=3.12.0"],
  trainer: ["libtorch=2.14.1=cpu_*", "cli11=2.7.2", "zlib=1.3.2", "nlohmann_json=3.12.0"],
};

const cache =
  process.env.GUIDANCE_LAB_CACHE || join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "guidance-lab");

/** @param {string | Buffer} content */
function fingerprint(content) {
  return createHash("sha256").update(content).digest("hex").slice(0, 10);
}

export function installPackages() {
  if (process.platform === "win32")
    stop(
      "The build needs Linux or macOS. On Windows, build inside WSL, or install the packed tarball, which needs no build.",
    );
  const stamp = join(root, "node_modules", `.installed-${fingerprint(readFileSync(join(root, "package-lock.json")))}`);
  const release = lock(join(root, "build/installing"));
  if (existsSync(stamp)) return release();
  announce("Installing npm packages");
  // An outer `npm install --global` or `npm pack --dry-run` passes its settings down to this one.
  const flags = ["--ignore-scripts", "--include=dev", "--no-audit", "--no-fund", "--no-global", "--no-dry-run"];
  if (!attempt("npm", ["ci", ...flags])) stop("Could not install the npm packages: check the network, then retry.");
  writeFileSync(stamp, "");
  release();
}

/**
 * The folder of a pinned conda environment, which is installed on first use.
 * @param {keyof typeof ENVIRONMENTS} name
 */
export function environment(name) {
  const packages = ENVIRONMENTS[name];
  const prefix = join(cache, `${name}-${fingerprint(packages.join())}`);
  const stamp = join(prefix, ".complete");
  if (existsSync(stamp)) return prefix;

  const manager =
    onPath("micromamba", "mamba", "conda") ??
    (process.env.MAMBA_EXE || process.env.CONDA_EXE) ??
    stop("Install micromamba (or mamba or conda) and put it on PATH: the build fetches its C++ toolchain with it.");
  // One lock for the whole cache, since the installs also share the manager's downloads.
  const release = lock(join(cache, "installing"));
  if (!existsSync(stamp)) {
    announce(`Installing ${packages.join(", ")} into ${prefix} (once)`);
    rmSync(prefix, { recursive: true, force: true });
    if (!attempt(manager, ["create", "-y", "-p", prefix, "--override-channels", "-c", "conda-forge", ...packages]))
      stop(`Could not install ${packages.join(", ")} from conda-forge: check the network and disk space, then retry.`);
    writeFileSync(stamp, "");
  }
  release();
  return prefix;
}

/** @param {string[]} folders */
export function pathWith(...folders) {
  return [...folders, process.env.PATH].join(delimiter);
}

/** @param {string} emcc */
function isSuitable(emcc) {
  const { stdout, stderr, status } = spawnSync(emcc, ["--check"], { encoding: "utf8" });
  const report = `${stdout}${stderr}`;
  const version = /\) (\d+\.\d+\.\d+)/.exec(report)?.[1];
  if (status !== 0 || !version || version.localeCompare(EMSCRIPTEN, "en", { numeric: true }) < 0) return false;
  const binaryen = spawnSync(join(dirname(emcc), "em-config"), ["BINARYEN_ROOT"], { encoding: "utf8" }).stdout ?? "";
  return spawnSync(join(binaryen.trim(), "bin", "wasm-opt"), ["--no-stack-ir", "--version"]).status === 0;
}

/** The folder of Emscripten's programs, and the variables to run them with. */
export function emscripten() {
  const own = onPath("emcc");
  if (own && isSuitable(own)) return { bin: dirname(own), env: {} };
  const bin = join(environment("emscripten"), "bin");
  // Settings left by another Emscripten would point this one at the wrong compiler.
  const cleared = { EM_CONFIG: undefined, EM_CACHE: undefined, EM_LLVM_ROOT: undefined, EMSDK_PYTHON: undefined };
  return { bin, env: { ...cleared, EM_BINARYEN_ROOT: environment("binaryen"), EMCC_SKIP_SANITY_CHECK: "1" } };
}

/** The flags with which another clang finds Emscripten's headers. */
export function emscriptenIncludes() {
  const { bin, env } = emscripten();
  const options = { encoding: /** @type {const} */ ("utf8"), env: { ...process.env, ...env, PATH: pathWith(bin) } };
  const headers = join(spawnSync(join(bin, "em-config"), ["CACHE"], options).stdout.trim(), "sysroot/include");
  return [
    "--no-default-config",
    "-nostdlibinc",
    ...["c++/v1", "compat", "."].map((folder) => `-isystem${join(headers, folder)}`),
  ];
}
