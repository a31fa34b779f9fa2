// Keeps the site working offline after one visit. scripts/site.mjs fills in the constants.
declare const RELEASE: string;
/** What the lessons need, kept at once. */
declare const FILES: string[];
/** The rest, each kept once it has been used. */
declare const ON_DEMAND: string[];

interface WorkerScope {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(
    name: "install" | "activate",
    listener: (event: { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
  addEventListener(
    name: "fetch",
    listener: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void,
  ): void;
}

const worker = self as unknown as WorkerScope;
const { scope } = worker.registration;
// Caches belong to the whole origin, which may hold other sites and other copies of this one.
const FAMILY = `guidance-lab ${scope} `;
const PATIENCE_MS = 3000;

/** Without its query, which embed.html reads for itself, and by the one name that a host may shorten. */
function keyOf(address: string): string {
  return new URL(address, scope).href.replace(/[?#].*/, "").replace(/(index)?\.html$/, "");
}

async function keep(key: string, response: Response): Promise<void> {
  // Copied, because a response that came by a redirect cannot answer a navigation.
  await (await caches.open(FAMILY + RELEASE)).put(key, new Response(response.body, response));
}

async function kept(key: string): Promise<Response | undefined> {
  return (await caches.match(key, { cacheName: FAMILY + RELEASE })) ?? caches.match(key);
}

async function answer(request: Request): Promise<Response> {
  const key = keyOf(request.url);
  const copy = await kept(key);
  // An asset's name holds its hash, so a copy is as good as the original.
  if (copy && key.startsWith(`${scope}assets/`)) return copy;
  const fresh = fetch(request).then((response) => {
    if (response.ok) void keep(key, response.clone()).catch(() => {});
    return response;
  });
  if (!copy) return fresh;
  return Promise.race([
    fresh.catch(() => copy),
    new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, copy)),
  ]);
}

worker.addEventListener("install", (event) => {
  const fetchAndKeep = async (file: string) => {
    const response = await fetch(new URL(file, scope), { cache: file.startsWith("assets/") ? "default" : "no-cache" });
    if (!response.ok) throw new Error(`${response.status} ${file}`);
    await keep(keyOf(file), response);
  };
  event.waitUntil(Promise.all(FILES.map(fetchAndKeep)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  // The release before this one stays, for a page that is still open on it.
  const dropOld = async () => {
    const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== FAMILY + RELEASE);
    await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
    await worker.clients.claim();
  };
  event.waitUntil(dropOld());
});

worker.addEventListener("fetch", (event) => {
  const key = keyOf(event.request.url);
  const isOurs = key.startsWith(`${scope}assets/`) || [...FILES, ...ON_DEMAND].some((file) => keyOf(file) === key);
  if (event.request.method === "GET" && isOurs) event.respondWith(answer(event.request));
});

export {};
