/** Importing a widget's file defines its element. A lesson imports each only once it is needed. */
export const WIDGET_LOADERS: Record<string, () => Promise<unknown>> = {
  arrows: () => import("./arrows/arrows"),
  density: () => import("./density/density"),
  distill: () => import("./training/distill"),
  gallery: () => import("./gallery/gallery"),
  picture: () => import("./picture/picture"),
  settings: () => import("./settings/settings"),
  training: () => import("./training/training"),
  exercise: () => import("./exercise/exercise"),
  line: () => import("./line/line"),
  shop: () => import("./shop/shop"),
  plane: () => import("./plane/plane"),
};
