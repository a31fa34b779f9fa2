// Loads a classic script from beside this one, which works from file://, from another origin and in a sandbox.

// Known only while the script first runs.
const own = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;

/** The script must set the global `name`. A page may have included it already. */
export function scriptBeside<Value>(path: string, name: string, base = own?.src): Promise<Value> {
  return new Promise((resolve, reject) => {
    const delivered = () => Reflect.get(globalThis, name) as Value | undefined;
    const script = document.createElement("script");
    const settle = () => {
      script.remove();
      const value = delivered();
      if (value) resolve(value);
      else reject(new TypeError(`${script.src} is missing, or from another release`));
    };
    if (delivered()) return settle();
    Object.assign(script, { onload: settle, onerror: settle, nonce: own?.nonce ?? "" });
    script.src = new URL(path, base || document.baseURI).href;
    document.head.append(script);
  });
}
