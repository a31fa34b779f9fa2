// esbuild, with the modules that web/generated.d.ts declares.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { root } from "./shell.mjs";

// CommonJS libraries inside an ES module still ask for Node's built-in modules with require.
const REQUIRE = 'import{createRequire as $require}from"node:module";const require=$require(import.meta.url);';
const BROWSERS = ["chrome111", "firefox121", "safari16.4"];

/** Every source file bundled so far. @type {Set<string>} */
export const bundledFiles = new Set();

/** @param {string} name */
export function wasmPath(name) {
  return join(root, "build/wasm", `${name}.wasm`);
}

/** How each kind of bundle gets a Wasm module. @type {Record<string, (name: string) => string>} */
const WASM_LOADERS = {
  // Packed first, because a server's own compression finds far less in base64.
  inline: (name) => `
    const text = "${gzipSync(readFileSync(wasmPath(name)), { level: 9 }).toString("base64")}";
    export default async () => {
      const packed = new Response(Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)));
      return WebAssembly.compile(await new Response(packed.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
    };`,
  // Not compileStreaming, which fails on the static hosts that give .wasm the wrong type.
  fetch: (name) => `
    import url from ${JSON.stringify(wasmPath(name))};
    export default async () => {
      const response = await fetch(new URL(url, import.meta.url));
      if (!response.ok) throw new TypeError(response.status + " " + response.url);
      return WebAssembly.compile(await response.arrayBuffer());
    };`,
  file: (name) => `
    import { readFileSync } from "node:fs";
    import url from ${JSON.stringify(wasmPath(name))};
    export default async () => new WebAssembly.Module(readFileSync(new URL(url, import.meta.url)));`,
};

/**
 * @param {"inline" | "fetch" | "file"} wasm
 * @returns {import("esbuild").Plugin}
 */
function generatedModules(wasm) {
  return {
    name: "generated",
    setup(bundler) {
      bundler.onResolve({ filter: /^glue:/ }, ({ path }) => ({ path: join(root, `build/wasm/${path.slice(5)}.cjs`) }));
      bundler.onResolve({ filter: /^built:/ }, ({ path }) => ({ path: join(root, `build/${path.slice(6)}.json`) }));
      bundler.onResolve({ filter: /^wasm:/ }, ({ path }) => ({ path: path.slice(5), namespace: "wasm" }));
      bundler.onLoad({ filter: /./, namespace: "wasm" }, ({ path }) => ({
        contents: WASM_LOADERS[wasm]?.(path) ?? "",
        resolveDir: root,
      }));
      bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
        const { code } = await transform(readFileSync(path), { loader: "css", minify: true, target: BROWSERS });
        return { contents: code.trim(), loader: "text" };
      });
    },
  };
}

/**
 * @param {"inline" | "fetch" | "file"} wasm
 * @param {import("esbuild").BuildOptions} options
 */
export async function bundle(wasm, options) {
  const result = await build({
    absWorkingDir: root,
    bundle: true,
    format: "esm",
    minify: true,
    charset: "utf8",
    legalComments: "none",
    metafile: true,
    loader: { ".wasm": "file" },
    plugins: [generatedModules(wasm)],
    ...(wasm === "file" ? { platform: "node", target: "node20", banner: { js: REQUIRE } } : { target: BROWSERS }),
    ...options,
  });
  for (const path of Object.keys(result.metafile?.inputs ?? {})) bundledFiles.add(path);
  return result;
}
