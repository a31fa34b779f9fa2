export const picture = {
  alt: (scale: string, clipped: string) => `A sampled picture at scale ${scale}, with ${clipped} of its values clipped`,
  strip: "The same noise at other scales",
  histogram: "Histogram of the pixel values, with those beyond ±1 marked",
  values: "pixel value",
  clipped: "Clipped",
  reroll: "New noise",
  noise: "Noise",
  guess: "best guess",
  remedy: "Remedies",
};
