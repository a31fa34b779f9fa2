// npm run build: everything from the sources to dist/.
import { buildWasm } from "./cmake.mjs";
import { installPackages } from "./toolchain.mjs";

installPackages();
buildWasm();
// Only now are the packages there to import.
await import("./dist.mjs");
