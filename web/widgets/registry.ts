/** Importing a widget's file defines its element. A lesson imports each only once it is needed. */
export const WIDGET_LOADERS: Record<string, () => Promise<unknown>> = {
  plane: () => import("./plane/plane"),
};
