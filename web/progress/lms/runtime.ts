// The SCORM 1.2 run-time that an LMS puts in some window around ours.

type Method = "LMSInitialize" | "LMSFinish" | "LMSGetValue" | "LMSSetValue" | "LMSCommit" | "LMSGetLastError";
type Api = Record<Method, (...values: string[]) => unknown>;

/** A window of another origin throws, but still lets its parent and its opener be seen. */
function apiOf(frame: Window): Api | undefined {
  try {
    const api = Reflect.get(frame, "API");
    return api?.LMSInitialize ? api : undefined;
  } catch {
    return undefined;
  }
}

/** The nearest, through frames first and then through whatever opened them. */
export function findRuntime(start: Window): Runtime | undefined {
  const seen = new Set([start]);
  for (const first of seen) {
    for (let frame: Window | null = first; frame; frame = frame.parent === frame ? null : frame.parent) {
      const api = apiOf(frame);
      if (api) return new Runtime(api);
      if (frame.opener) seen.add(frame.opener);
    }
  }
  return undefined;
}

/** No call throws, not even once the LMS's window has closed. */
export class Runtime {
  constructor(private readonly api: Api) {}

  #call(method: Method, ...values: string[]): string {
    try {
      return String(this.api[method](...values) ?? "");
    } catch {
      return "";
    }
  }

  /** When only our frame is reloaded, the session may be open already. */
  open(): boolean {
    return this.#call("LMSInitialize", "") === "true" || this.get("cmi.core.lesson_status") !== undefined;
  }

  /** Undefined if the LMS does not give it. */
  get(element: string): string | undefined {
    const value = this.#call("LMSGetValue", element);
    return this.#call("LMSGetLastError") === "0" ? value : undefined;
  }

  set(element: string, value: string): boolean {
    return this.#call("LMSSetValue", element, value) === "true";
  }

  commit(): boolean {
    return this.#call("LMSCommit", "") === "true";
  }

  finish(): void {
    this.#call("LMSFinish", "");
  }
}
