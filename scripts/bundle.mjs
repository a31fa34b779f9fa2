// esbuild, with the modules that web/generated.d.ts declares.
import { globSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { root } from "./shell.mjs";

// CommonJS libraries inside an ES module still ask for Node's built-in modules with require.
const REQUIRE = 'import{createRequire as $require}from"node:module";const require=$require(import.meta.url);';
const BROWSERS = ["chrome111", "firefox121", "safari16.4"];

const LANGUAGES = readdirSync(join(root, "web/text")).filter((name) => !name.includes("."));

/** Each widget but the exercise, by its name, with the file that defines it. */
function figureFiles() {
  return globSync("web/widgets/**/*.ts", { cwd: root })
    .sort()
    .flatMap((file) => {
      const [, name] = /^define\("guidance-(\w+)"/m.exec(readFileSync(join(root, file), "utf8")) ?? [];
      return name && name !== "exercise" ? [[name, `./${file.slice(0, -3)}`]] : [];
    });
}

/** Every source file bundled so far. @type {Set<string>} */
export const bundledFiles = new Set();

/** How each kind of bundle reads a binary file. @type {Record<string, (path: string) => string>} */
const READERS = {
  // Packed first, because a server's own compression finds far less in base64.
  inline: (path) => `
    import { unpack } from "./web/engine/unpack";
    export default () => unpack("${gzipSync(readFileSync(path), { level: 9 }).toString("base64")}");`,
  fetch: (path) => `
    import url from ${JSON.stringify(path)};
    export default async () => {
      const response = await fetch(new URL(url, import.meta.url));
      if (!response.ok) throw new TypeError(response.status + " " + response.url);
      return new Uint8Array(await response.arrayBuffer());
    };`,
  file: (path) => `
    import { readFileSync } from "node:fs";
    import url from ${JSON.stringify(path)};
    export default async () => new Uint8Array(readFileSync(new URL(url, import.meta.url)));`,
};

/**
 * A classic script that holds the pretrained model: its path from the bundle, and the global that it sets.
 * @typedef {{ path: string, global: string }} Beside
 */

/**
 * @param {"inline" | "fetch" | "file"} binaries
 * @param {Beside | undefined} beside
 * @returns {import("esbuild").Plugin}
 */
function generatedModules(binaries, beside) {
  /** @type {Record<string, (name: string) => string>} */
  const sources = {
    bytes: (path) => READERS[binaries]?.(join(root, path)) ?? "",
    // One function that refers to nothing outside it, so that its own text can start a worker.
    glue: (name) => `
      export default function (options) {
        var module, exports, define;
        ${readFileSync(join(root, `build/wasm/${name}.cjs`), "utf8")}
        return Module(options);
      }`,
    // Not compileStreaming, which fails on the static hosts that give .wasm the wrong type.
    wasm: (name) => `
      import read from "bytes:build/wasm/${name}.wasm";
      export default async () => ${binaries === "file" ? "new WebAssembly.Module" : "WebAssembly.compile"}(await read());`,
    text: (name) => `
      import { languageOf } from "./web/text/language";
      ${LANGUAGES.map((tag) => `import { ${name} as ${tag} } from "./web/text/${tag}/${name}";`).join("")}
      const tables = { ${LANGUAGES} };
      export const ${name}In = (tag) => tables[languageOf(tag)];`,
    figures: (how) => {
      if (how === "defined")
        return figureFiles()
          .map(([, path]) => `import "${path}";`)
          .join("");
      // A bundle that holds its binaries has every figure already.
      const loaders = binaries === "inline" ? [] : figureFiles();
      return `export default { ${loaders.map(([name, path]) => `${name}: () => import("${path}")`)} };`;
    },
    parts: () =>
      beside
        ? `import { scriptBeside } from "./web/engine/script-beside";
           export default () => scriptBeside("${beside.path}", "${beside.global}"${binaries === "fetch" ? ", import.meta.url" : ""});`
        : `export default async () => (await import("./web/engine/pretrained-parts")).parts;`,
  };
  return {
    name: "generated",
    setup(bundler) {
      bundler.onResolve({ filter: /^built:/ }, ({ path }) => ({ path: join(root, `build/${path.slice(6)}.json`) }));
      for (const [namespace, source] of Object.entries(sources)) {
        const filter = new RegExp(`^${namespace}:`);
        bundler.onResolve({ filter }, ({ path }) => ({ path: path.replace(filter, ""), namespace }));
        bundler.onLoad({ filter: /./, namespace }, ({ path }) => ({ contents: source(path), resolveDir: root }));
      }
      bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
        const { code } = await transform(readFileSync(path), { loader: "css", minify: true, target: BROWSERS });
        return { contents: code.trim(), loader: "text" };
      });
    },
  };
}

/**
 * @param {"inline" | "fetch" | "file"} binaries
 * @param {import("esbuild").BuildOptions & { beside?: Beside }} options
 */
export async function bundle(binaries, { beside, plugins = [], ...options }) {
  const result = await build({
    absWorkingDir: root,
    bundle: true,
    format: "esm",
    minify: true,
    charset: "utf8",
    legalComments: "none",
    metafile: true,
    loader: { ".wasm": "file", ".bin": "file" },
    plugins: [...plugins, generatedModules(binaries, beside)],
    ...(binaries === "file" ? { platform: "node", target: "node26", banner: { js: REQUIRE } } : { target: BROWSERS }),
    ...options,
  });
  for (const path of Object.keys(result.metafile?.inputs ?? {})) bundledFiles.add(path);
  return result;
}
