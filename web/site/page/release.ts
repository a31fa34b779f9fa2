// A page and the files that it needs, which its guidance-files tag lists, make one release of it.
import { recall, remember } from "../../progress/tab";

function tag(): HTMLMetaElement {
  return document.querySelector("meta[name=guidance-files]") as HTMLMetaElement;
}

/** Asks the site's service worker, whose scope is the site's own folder, to keep this page. It works as well without. */
export async function keepForOffline(): Promise<void> {
  try {
    await navigator.serviceWorker.register(`${tag().dataset.root}sw.js`, { updateViaCache: "none" });
    (await navigator.serviceWorker.ready).active?.postMessage(location.href);
  } catch {
    // As on plain http, from a file, or in a sandboxed frame.
  }
}

/** A host may let a page be cached for days, and with it a key that has since been corrected. */
export async function reloadIfOutdated(): Promise<void> {
  if (origin === "null" || !/^http/.test(location.protocol) || !navigator.onLine) return;
  const html = await fetch(location.href, { cache: "no-cache" }).then(
    (response) => response.text(),
    () => "",
  );
  const files = /name="guidance-files" content="([^"]*)"/.exec(html)?.[1];
  if (!files || files === tag().content || files === recall("reloaded for")) return;
  remember("reloaded for", files);
  // Where that cannot be remembered, a host that serves two releases in turn would keep the page reloading.
  if (recall("reloaded for")) location.reload();
}
