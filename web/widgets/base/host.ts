// What a widget learns from the page around it.

/** The nearest `lang`, looking out through shadow roots. */
export function tagAround(element: Element): string {
  const marked = element.closest("[lang]");
  const root = element.getRootNode();
  return marked || !(root instanceof ShadowRoot) ? marked?.getAttribute("lang") || "ko" : tagAround(root.host);
}

export interface HostEvents {
  visibility(visible: boolean): void;
  language(): void;
  appearance(): void;
  print(printing: boolean): void;
}

/** Reports changes around an element until the signal aborts. */
export function watchHost(element: Element, events: HostEvents, signal: AbortSignal): void {
  const visibility = new IntersectionObserver((entries) => events.visibility(entries.at(-1)?.isIntersecting ?? false), {
    rootMargin: "200px",
  });
  const size = new ResizeObserver(events.appearance);
  const language = new MutationObserver(events.language);
  visibility.observe(element);
  size.observe(element);
  language.observe(document, { subtree: true, attributeFilter: ["lang"] });
  addEventListener("beforeprint", () => events.print(true), { signal });
  addEventListener("afterprint", () => events.print(false), { signal });

  // A window moved to another screen changes its pixel ratio and nothing else.
  const watchRatio = () => {
    const changed = () => {
      events.appearance();
      watchRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { signal, once: true });
  };
  watchRatio();

  signal.addEventListener("abort", () => {
    for (const observer of [visibility, size, language]) observer.disconnect();
  });
}

/** Why the engine did not start here. */
export function failureOf(error: unknown): "noWasm" | "banned" | "noSimd" | "notLoaded" {
  if (typeof WebAssembly === "undefined") return "noWasm";
  if (/security|CSP|unsafe-eval|embedder/i.test(String(error))) return "banned";
  return error instanceof WebAssembly.CompileError ? "noSimd" : "notLoaded";
}
