// npm run build: everything from the sources to dist/.
import { join } from "node:path";
import { buildWasm } from "./cmake.mjs";
import { lock } from "./lock.mjs";
import { root } from "./shell.mjs";
import { installPackages } from "./toolchain.mjs";

installPackages();
const release = lock(join(root, "build/building"));
buildWasm();
// Only now are the packages there to import.
await import("./dist.mjs");
release();
