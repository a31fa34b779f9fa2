import { writeSync } from "node:fs";
import { percent } from "../text/numbers";

const QUIET_MS = 1000;
const STANDARD_ERROR = 2;

/** Shows on standard error how far a command has come, once it has taken a second. */
class Meter {
  #label = "";
  #due = QUIET_MS;
  #open = false;

  /** Counts the quiet second from now, for work that begins long after the command did. */
  restart(): void {
    this.#due = performance.now() + QUIET_MS;
  }

  /** Names what is under way from now on. */
  stage(label: string, done?: number): void {
    this.#label = label;
    this.show(done);
  }

  /** It writes directly, because the work that it reports on never lets a stream flush. */
  readonly show = (done?: number): void => {
    if (performance.now() < this.#due) return;
    const { isTTY } = process.stderr;
    const line = printable(done === undefined ? `${this.#label}…` : `${this.#label}… ${percent(done, 0)}`);
    this.#due = performance.now() + (isTTY ? 200 : 2000);
    this.#open = isTTY;
    try {
      writeSync(STANDARD_ERROR, isTTY ? `\r\x1b[K${line}` : `${line}\n`);
    } catch {
      // A full or closed pipe is no reason to stop the work.
    }
  };

  /** Clears the line for what is printed next. */
  end(): void {
    if (this.#open) writeSync(STANDARD_ERROR, "\r\x1b[K");
    this.#open = false;
  }
}

export const meter = new Meter();

/** Students' text must not steer the terminal. */
export function printable(line: string): string {
  return line.replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ");
}
