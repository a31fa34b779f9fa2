// Keeps keys, taps and swipes with the control that they were meant for.

const STEPPING = /^(Arrow|Home$|End$|Page)/;

function handles(target: EventTarget | null, { key }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || /^(Tab|Escape|F\d+)$/.test(key)) return false;
  if (target.matches("[type=text], textarea, select")) return true;
  if (target.matches("[type=range], [type=radio], .handle") && STEPPING.test(key)) return true;
  return target.matches("button, summary, [type=radio]") && (key === " " || key === "Enter");
}

/** A slide deck would take a typed point for "black out", and a drag for "next slide". */
export function shieldFromHost(frame: HTMLElement): void {
  for (const name of ["keydown", "keypress", "keyup"] as const) {
    frame.addEventListener(name, (event) => handles(event.target, event) && event.stopPropagation());
  }
  const hold = (event: Event) => (event.target as Element).matches("[type=range], .handle") && event.stopPropagation();
  for (const name of ["pointerdown", "pointermove", "touchstart", "touchmove"])
    frame.addEventListener(name, hold, { passive: true });
}

/**
 * Leaving a box commits it, which may move the button that is being pressed from under the finger. So the box keeps
 * the focus until the press is whole, and gives it up just before any other control acts.
 */
export function finishTypingFirst(frame: HTMLElement): void {
  const typing = () => frame.querySelector<HTMLElement>(".box:focus");
  const pressed = ({ target }: Event) => (target as Element).closest<HTMLElement>("button, summary");
  frame.addEventListener("mousedown", (event) => typing() && pressed(event) && event.preventDefault());
  const handOver = (control: HTMLElement | null) => {
    const box = typing();
    if (!box || !control || control === box) return;
    box.blur();
    control.focus({ preventScroll: true });
  };
  frame.addEventListener("click", (event) => handOver(pressed(event)), true);
  frame.addEventListener("input", ({ target }) => handOver(target as HTMLElement), true);
}

/** About where a browser decides between a scroll and a drag. */
const SLOP = 15;

interface Finger {
  x: number;
  y: number;
  intent: "slide" | "scroll" | undefined;
  /** Where it would have put the thumb so far. */
  wanted?: number;
  /** Whether it has stayed where it landed, or gone sideways. */
  level: boolean;
}

/** Calls `set` as a range input moves, but not for a finger that only lands on it on its way to scrolling. */
export function onSlide(input: HTMLInputElement, get: () => string, set: (value: number) => void): void {
  let finger: Finger | undefined;
  input.addEventListener("input", () => {
    if (!finger || finger.intent === "slide") return set(input.valueAsNumber);
    finger.wanted = input.valueAsNumber;
    input.value = get();
  });
  // Not passive, because only then is `cancelable` false just for a finger that stops a page in flight.
  const land = ({ targetTouches: [touch], cancelable }: TouchEvent) => {
    finger = touch && { x: touch.screenX, y: touch.screenY, intent: cancelable ? undefined : "scroll", level: true };
  };
  const move = ({ targetTouches: [touch] }: TouchEvent) => {
    if (!finger || !touch || finger.intent) return;
    const [across, down] = [Math.abs(touch.screenX - finger.x), Math.abs(touch.screenY - finger.y)];
    finger.level = down < 5 || across > 1.2 * down;
    if (Math.hypot(across, down) > SLOP) finger.intent = finger.level ? "slide" : "scroll";
  };
  input.addEventListener("touchstart", land, { passive: false });
  input.addEventListener("touchmove", move, { passive: true });
  // The browser has taken the finger for scrolling.
  input.addEventListener("pointercancel", () => {
    if (finger) finger.intent = "scroll";
  });
  input.addEventListener("touchend", () => {
    if (finger?.level && !finger.intent && finger.wanted !== undefined) set(finger.wanted);
    finger = undefined;
  });
  input.addEventListener("touchcancel", () => {
    finger = undefined;
  });
}
