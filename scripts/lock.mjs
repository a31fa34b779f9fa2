// Keeps two builds that start together out of each other's files. It runs before any package is installed.
import { mkdirSync, readlinkSync, rmSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { announce } from "./shell.mjs";

/** @param {unknown} error */
const codeOf = (error) => /** @type {NodeJS.ErrnoException} */ (error).code;

/** @param {string} path */
function isAbandoned(path) {
  try {
    return !process.kill(Number(readlinkSync(path)), 0);
  } catch (error) {
    return codeOf(error) === "ESRCH";
  }
}

/**
 * Waits its turn, and gives the function that ends it. The lock is a link to the holder's process id, which comes into
 * being whole or not at all.
 * @param {string} path
 */
export function lock(path) {
  mkdirSync(dirname(path), { recursive: true });
  for (let tries = 0; ; tries++) {
    try {
      symlinkSync(String(process.pid), path);
      break;
    } catch (error) {
      if (codeOf(error) !== "EEXIST") throw error;
    }
    if (isAbandoned(path)) rmSync(path, { force: true });
    else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100 + 100 * Math.random());
    if (tries === 2) announce(`Waiting for the build that holds ${path}`);
  }
  const release = () => {
    process.off("exit", release);
    rmSync(path, { force: true });
  };
  process.on("exit", release);
  return release;
}
