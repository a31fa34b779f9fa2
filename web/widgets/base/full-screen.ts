/** Type is at least as large as on a screen of this size, and the layout no narrower than a tablet's. */
const DESK = { width: 1280, height: 720 };
const NARROWEST = 800;

/** Shows a widget over the whole screen, or over the whole window where that is not allowed, as on an iPhone. */
export class FullScreen {
  #open: AbortController | undefined;
  #canShrink = false;

  /** The frame lies in the shell, and the spacer holds their place in the page. */
  constructor(
    private readonly parts: Record<"spacer" | "shell" | "frame", HTMLElement>,
    private readonly changed: () => void,
  ) {}

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  async open(): Promise<void> {
    const { spacer, shell } = this.parts;
    this.#open = new AbortController();
    const { signal } = this.#open;
    spacer.style.height = `${shell.offsetHeight}px`;
    shell.classList.add("full");
    const size = new ResizeObserver(() => (shell.clientWidth > 0 ? this.#fit() : this.close()));
    size.observe(shell);
    signal.addEventListener("abort", () => size.disconnect());
    // The page behind must not turn its slides unseen.
    const keep = (event: Event) => event.stopPropagation();
    const pressed = (event: KeyboardEvent) => {
      if (event.key === "Escape" || !event.composedPath().includes(shell)) keep(event);
      if (event.key === "Escape") this.close();
    };
    addEventListener("keydown", pressed, { signal, capture: true });
    shell.addEventListener("keydown", keep, { signal });
    shell.addEventListener("fullscreenchange", () => shell.matches(":fullscreen") || this.close(), { signal });
    this.changed();
    try {
      await shell.requestFullscreen();
    } catch {
      if (signal.aborted) return;
      // The top layer is clear of any transformed ancestor, which would trap a fixed box.
      shell.setAttribute("popover", "manual");
      shell.showPopover?.();
    }
  }

  close(): void {
    if (!this.#open) return;
    const { spacer, shell, frame } = this.parts;
    this.#open.abort();
    this.#open = undefined;
    if ((shell.getRootNode() as ShadowRoot).fullscreenElement) void document.exitFullscreen();
    shell.removeAttribute("popover");
    shell.classList.remove("full");
    for (const { style } of [spacer, frame]) style.cssText = "";
    this.changed();
  }

  /** Fits again if the content has outgrown the screen. It never grows again, which would move a slider in use. */
  makeRoom(): void {
    const { frame } = this.parts;
    if (this.#open && this.#canShrink && frame.scrollHeight > frame.clientHeight) this.#fit();
  }

  /** Lays the widget out small and magnifies it, as much as leaves all of it in view. */
  #fit(): void {
    const { shell, frame } = this.parts;
    const { clientWidth: width, clientHeight: height } = shell;
    const least = Math.max(1, Math.min(width / DESK.width, height / DESK.height));
    for (let scale = width / NARROWEST; ; scale *= 0.97) {
      const chosen = Math.max(scale, least);
      frame.style.cssText = `width:${width / chosen}px;height:${height / chosen}px;--screen:${height / chosen}px;scale:${chosen}`;
      this.#canShrink = scale > least;
      if (scale <= least || frame.scrollHeight <= frame.clientHeight) break;
    }
    this.changed();
  }
}
