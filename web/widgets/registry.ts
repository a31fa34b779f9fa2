/** Importing a widget's file defines its element. A lesson imports each only once it is needed. */
export const WIDGET_LOADERS: Record<string, () => Promise<unknown>> = {
  density: () => import("./density/density"),
  exercise: () => import("./exercise/exercise"),
  line: () => import("./line/line"),
  settings: () => import("./settings/settings"),
  shop: () => import("./shop/shop"),
  plane: () => import("./plane/plane"),
};
