export interface ModuleOptions {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
}

/** An Embind object, which lives in Wasm memory until it is deleted. */
export interface Handle {
  delete(): void;
}

/** Starts Emscripten's glue on a compiled module. Unlike the glue alone, it rejects if that fails. */
export function instantiate<Bindings>(
  glue: (options: ModuleOptions) => Promise<Bindings>,
  compiled: WebAssembly.Module,
): Promise<Bindings> {
  return new Promise((resolve, reject) => {
    glue({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(compiled, imports).then(receive).catch(reject);
      },
    }).then(resolve, reject);
  });
}

/** Shares one load between all callers, and tries afresh after a failure. */
export function shared<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  return () => {
    loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
