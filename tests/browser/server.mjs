import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../../scripts/shell.mjs";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/**
 * A plain static host with a site in a folder of its own. `pages` adds or replaces files: path → [body, headers].
 * `state.meddle` may answer any request first.
 */
export async function startHost({ folder = join(root, "dist/site"), headers: usual = {} } = {}) {
  const pages = new Map();
  const state = {};
  const server = createServer((request, response) => {
    const path = decodeURI(new URL(request.url, "http://host").pathname).replace(/\/$/, "/index.html");
    if (state.meddle?.(path, response)) return;
    const file = join(folder, path.replace("/course/lab/", ""));
    const inSite = path.startsWith("/course/lab/") && existsSync(file);
    if (!pages.has(path) && !inSite) return response.writeHead(path === "/favicon.ico" ? 204 : 404).end();
    const [body, headers] = pages.get(path) ?? [readFileSync(file), usual];
    response.writeHead(200, {
      "content-type": TYPES[extname(path)] ?? "application/octet-stream",
      "content-encoding": "gzip",
      ...headers,
    });
    response.end(gzipSync(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    site: `${origin}/course/lab/`,
    pages,
    state,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export function hostPage(body, lang = "en") {
  return `<!doctype html><html lang="${lang}"><title>Host</title><meta name="viewport" content="width=device-width"><body>${body}`;
}

export const SCRIPT = '<script src="/course/lab/guidance-lab.js"></script>';

/** Run before a page's own scripts: collects the engine's memories, so that their size can be read. */
export function watchMemory() {
  const instantiate = WebAssembly.instantiate;
  const memories = [];
  globalThis.wasmMemory = () => memories.map(({ buffer }) => buffer.byteLength);
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    memories.push(...Object.values(instance.exports).filter((each) => each instanceof WebAssembly.Memory));
    return instance;
  };
}
