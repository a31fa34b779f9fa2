// Writes dist/ from the Wasm modules and the web sources.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.mjs";
import { announce, root, run } from "./shell.mjs";

rmSync(join(root, "dist"), { recursive: true, force: true });

announce("Checking the exercises");
await bundle("file", { entryPoints: ["web/authoring/build-step.ts"], outfile: "build/steps/exercises.mjs" });
run(process.execPath, ["build/steps/exercises.mjs", "build/exercises.json"]);

announce("Bundling");
await bundle("file", { entryPoints: ["web/index.ts"], outfile: "dist/node.js" });
await bundle("inline", { entryPoints: ["web/widgets/elements.ts"], outfile: "dist/guidance-lab.js", format: "iife" });
await bundle("file", { entryPoints: ["web/cli/main.ts"], outdir: "dist/cli", splitting: true });
