// Writes dist/ from the Wasm modules and the web sources.
import { createHash } from "node:crypto";
import { cpSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, bundledFiles } from "./bundle.mjs";
import { writeKit } from "./kit.mjs";
import { elementsManifest, elementTypes } from "./manifest.mjs";
import { BANNER, notices, WARDROBE_BANNER } from "./notices.mjs";
import { announce, npmProgram, root, run } from "./shell.mjs";

/** Node's resolution, which many users' TypeScript follows, needs an extension on every relative import. */
function writeTypes() {
  run(npmProgram("tsc"), ["-p", "tsconfig.types.json"]);
  const folder = join(root, "dist/types");
  for (const file of globSync("**/*.d.ts", { cwd: folder })) {
    const types = readFileSync(join(folder, file), "utf8");
    writeFileSync(
      join(folder, file),
      types.replace(/^import "\.[^"]*";$/gm, "").replace(/(from |import\()"(\.[^"]*)"/g, '$1"$2.js"'),
    );
  }
}

/** Its global is named by its content, so that it is never taken for another release's. */
async function writeWardrobeScript() {
  const { outputFiles } = await bundle("inline", {
    stdin: {
      contents: 'import { parts } from "./web/engine/pretrained-parts"; globalThis.GLOBAL = parts;',
      resolveDir: root,
    },
    format: "iife",
    charset: "ascii",
    banner: WARDROBE_BANNER,
    outfile: "dist/guidance-wardrobe.js",
    write: false,
  });
  const script = outputFiles?.[0]?.text ?? "";
  const hash = createHash("sha256").update(script).digest("hex").slice(0, 10);
  const global = `guidanceWardrobe_${hash}`;
  writeFileSync(join(root, "dist/guidance-wardrobe.js"), script.replace("globalThis.GLOBAL", `globalThis.${global}`));
  return { hash, global };
}

rmSync(join(root, "dist"), { recursive: true, force: true });
mkdirSync(join(root, "dist"));

const worker = await bundle("inline", {
  entryPoints: ["web/engine/training-worker.ts"],
  outfile: "build/worker.js",
  format: "iife",
  write: false,
});
writeFileSync(join(root, "build/worker.json"), JSON.stringify(worker.outputFiles?.[0]?.text));

announce("Checking the exercises");
await bundle("file", { entryPoints: ["web/authoring/build-step.ts"], outfile: "build/steps/exercises.mjs" });
run(process.execPath, ["build/steps/exercises.mjs", "build/exercises.json"]);

announce("Bundling the package");
const wardrobe = await writeWardrobeScript();
await Promise.all([
  bundle("file", {
    entryPoints: { node: "web/index.ts", cli: "web/cli/main.ts" },
    outdir: "dist",
    chunkNames: "node/[name]-[hash]",
    assetNames: "node/[name]",
    splitting: true,
  }),
  bundle("inline", {
    entryPoints: { index: "web/index.ts", elements: "web/widgets/elements.ts" },
    outdir: "dist",
    chunkNames: "browser/[hash]",
    splitting: true,
  }),
  bundle("inline", {
    entryPoints: ["web/widgets/elements.ts"],
    outfile: "dist/guidance-lab.js",
    format: "iife",
    charset: "ascii",
    banner: BANNER,
    beside: { path: `guidance-wardrobe.js?v=${wardrobe.hash}`, global: wardrobe.global },
  }),
]);
writeTypes();
const manifest = await elementsManifest();
writeFileSync(join(root, "dist/custom-elements.json"), JSON.stringify(manifest, null, 1));
writeFileSync(join(root, "dist/types/elements.d.ts"), elementTypes(manifest));
await writeKit(wardrobe);
writeFileSync(join(root, "dist/NOTICES.txt"), notices(bundledFiles));
cpSync(join(root, "web/lessons"), join(root, "dist/course"), { recursive: true });
cpSync(join(root, "web/starter"), join(root, "dist/starter"), { recursive: true });

announce("Writing the lessons");
run(process.execPath, ["dist/cli.js", "build", "--course", "web/lessons", "--out", "dist/site"]);
cpSync(join(root, "dist/site/offline"), join(root, "dist/offline"), { recursive: true });
