// Modules that scripts/bundle.mjs supplies.

/** Compiles one of the Wasm modules, from wherever this kind of bundle keeps it. */
declare module "wasm:*" {
  export default function compile(): Promise<WebAssembly.Module>;
}

declare module "glue:*" {
  export default function glue<Bindings>(options: import("./engine/module").ModuleOptions): Promise<Bindings>;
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
