/** Each is the element guidance-NAME. Exercises name them too. */
export const WIDGET_NAMES = [
  "plane",
  "line",
  "shop",
  "density",
  "settings",
  "picture",
  "training",
  "distill",
  "exercise",
] as const;
