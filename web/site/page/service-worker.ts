// Keeps the site working offline after one visit. web/site/site.ts fills in the constants.
/** Kept at once. */
declare const LESSONS: string[];
/** Each kept once it has been used. */
declare const ON_DEMAND: string[];

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

interface WorkerScope {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(name: "install" | "activate", listener: (event: Lasting) => void): void;
  addEventListener(name: "message", listener: (event: Lasting & { data: string }) => void): void;
  addEventListener(
    name: "fetch",
    listener: (event: Lasting & { request: Request; respondWith(response: Promise<Response>): void }) => void,
  ): void;
}

const worker = self as unknown as WorkerScope;
const { scope } = worker.registration;
// Caches belong to the whole origin, which may hold other sites and other copies of this one.
const CACHE = `guidance-lab ${scope} pages`;
const ASSETS = `${scope}assets/`;
const PATIENCE_MS = 3000;

/** Without its query, which embed.html reads for itself, and by the one name that a host may shorten. */
function keyOf(address: string): string {
  return new URL(address, scope).href.replace(/[?#].*/, "").replace(/(index)?\.html$/, "");
}

const PAGES = new Map([...LESSONS, ...ON_DEMAND].map((file) => [keyOf(file), new URL(file, scope).href]));

/** The files that a whole page of ours needs. An error page or a maintenance notice has no such list. */
function filesOf(html: string): string[] | undefined {
  const list = /name="guidance-files" content="([^"]*)"[\s\S]*<\/html>/.exec(html)?.[1];
  return list?.split(" ").map((name) => ASSETS + name);
}

/** An asset's name holds its hash, so adding one disturbs no page, and a copy is as good as the original. */
async function keepAsset(cache: Cache, address: string): Promise<void> {
  if (await cache.match(address, { ignoreVary: true })) return;
  const isAsset = (response: Response) => response.ok && !response.headers.get("content-type")?.includes("html");
  let response = await fetch(address);
  // The browser's own cache may hold on to a notice that once stood in its place.
  if (!isAsset(response)) response = await fetch(address, { cache: "reload" });
  if (!isAsset(response)) throw new Error(`${response.status} ${address}`);
  await cache.put(address, response);
}

/** Replaces these pages only once all of them, and everything that they need, have arrived. */
async function renew(keys: string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  const arrive = async (key: string) => {
    const response = await fetch(PAGES.get(key) as string, { cache: "no-cache" });
    const html = await response.text();
    const files = response.ok && filesOf(html);
    if (!files) throw new Error(`${response.status} ${key}`);
    // Made afresh, because a response that came by a redirect cannot answer a navigation.
    return { key, files, page: new Response(html, response) };
  };
  const pages = await Promise.all(keys.map(arrive));
  await Promise.all([...new Set(pages.flatMap(({ files }) => files))].map((file) => keepAsset(cache, file)));
  await Promise.all(pages.map(({ key, page }) => cache.put(key, page)));
}

/** Run before a release is fetched, so that the one before it stays for a page that is still open on it. */
async function dropUnneeded(): Promise<void> {
  const cache = await caches.open(CACHE);
  const pages = await Promise.all([...PAGES.keys()].map(async (key) => (await cache.match(key))?.text()));
  const needed = new Set([...PAGES.keys(), ...pages.flatMap((html) => filesOf(html ?? "") ?? [])]);
  await Promise.all((await cache.keys()).map((request) => needed.has(request.url) || cache.delete(request)));
}

async function page(request: Request, event: Lasting): Promise<Response> {
  const key = keyOf(request.url);
  const kept = () => caches.match(key, { cacheName: CACHE });
  if (!(await kept())) return fetch(request);
  const renewal = renew([key]).catch(() => {});
  event.waitUntil(renewal);
  await Promise.race([renewal, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  return (await kept()) ?? fetch(request);
}

worker.addEventListener("install", (event) => {
  const install = async () => {
    await dropUnneeded();
    await renew(LESSONS.map(keyOf));
    await worker.skipWaiting();
  };
  event.waitUntil(install());
});

worker.addEventListener("activate", (event) => {
  const takeOver = async () => {
    const others = (await caches.keys()).filter((name) => name.startsWith(`guidance-lab ${scope} `) && name !== CACHE);
    await Promise.all(others.map((name) => caches.delete(name)));
    await worker.clients.claim();
  };
  event.waitUntil(takeOver());
});

worker.addEventListener("message", (event) => {
  const key = keyOf(event.data);
  const keep = async () => PAGES.has(key) && !(await caches.match(key, { cacheName: CACHE })) && renew([key]);
  event.waitUntil(keep().catch(() => {}));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.url.startsWith(ASSETS)) {
    event.respondWith(
      caches.match(request.url, { cacheName: CACHE, ignoreVary: true }).then((copy) => copy ?? fetch(request)),
    );
  } else if (PAGES.has(keyOf(request.url))) {
    event.respondWith(page(request, event));
  }
});

export {};
