/** Registers the site's service worker, whose scope is the site's own folder. The page works as well without it. */
export function keepForOffline(): void {
  try {
    navigator.serviceWorker?.register(new URL("../sw.js", import.meta.url), { updateViaCache: "none" }).catch(() => {});
  } catch {
    // A sandboxed frame may not even look at navigator.serviceWorker.
  }
}
