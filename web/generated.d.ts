// Modules that scripts/bundle.mjs supplies.

/** Compiles one of the Wasm modules, from wherever this kind of bundle keeps it. */
declare module "wasm:*" {
  export default function compile(): Promise<WebAssembly.Module>;
}

/** Reads a file of the project's, from wherever this kind of bundle keeps it. */
declare module "bytes:*" {
  export default function read(): Promise<Uint8Array<ArrayBuffer>>;
}

/** Loads web/engine/pretrained-parts.ts, which a bundle may keep in a script of its own. */
declare module "parts:pretrained" {
  export default function load(): Promise<typeof import("./engine/pretrained-parts").parts>;
}

declare module "glue:*" {
  export default function glue<Bindings>(options: import("./engine/module").ModuleOptions): Promise<Bindings>;
}

/** Defines every widget that a file in web/widgets ends by defining, but for the exercise, which opens them. */
declare module "figures:defined" {}

/** The same, each when it is needed, in a bundle that does not have them already. */
declare module "figures:loaders" {
  const loaders: Record<string, () => Promise<unknown>>;
  export default loaders;
}

declare module "*.css" {
  const text: string;
  export default text;
}

/** The exercises folder, checked and compiled. */
declare module "built:exercises" {
  const exercises: import("./engine/exercise").Exercise[];
  export default exercises;
}

/** The source of web/engine/training-worker.ts, bundled. */
declare module "built:worker" {
  const source: string;
  export default source;
}
