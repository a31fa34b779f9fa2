// What a tab keeps through a reload, Back or a change of language. Closing it forgets all of this.

const PREFIX = "guidance-lab:tab:1:";

/** A lesson has one name in every language, and any other page goes by its address. */
function keyOf(name: string): string {
  const named = document.querySelector<HTMLMetaElement>("meta[name=guidance-page]")?.content;
  const page = named ? new URL(named, location.href).pathname : location.pathname + location.search;
  return `${PREFIX}${page} ${name}`;
}

/** Storage may be blocked or full, and a page works as well without it. */
function attempt<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export function recall<Value>(name: string): Value | undefined {
  return attempt((storage) => JSON.parse(storage.getItem(keyOf(name)) ?? "null") ?? undefined);
}

export function remember(name: string, value: unknown): void {
  attempt((storage) => storage.setItem(keyOf(name), JSON.stringify(value ?? null)));
}

/** On every page, forgets what was kept under a name that holds these words. */
export function forget(words: string): void {
  attempt((storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(PREFIX) && key.includes(words)) storage.removeItem(key);
  });
}

/** Whether the reader has come back to this page, by reloading it or through the history. */
export function isReturn(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "reload" || navigation?.type === "back_forward";
}
