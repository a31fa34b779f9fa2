/** The attributes of a link that fetches one of a site's assets early, in the way that it will be asked for. */
export function preloadOf(name: string, href: string): Record<string, string> {
  if (name.endsWith(".wasm")) return { rel: "preload", as: "fetch", crossorigin: "", href };
  return name.startsWith("wardrobe-") ? { rel: "preload", as: "script", href } : { rel: "modulepreload", href };
}
