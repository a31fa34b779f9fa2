export const picture = {
  alt: (scale: string, clipped: string) => `A sampled picture at scale ${scale}, with ${clipped} of its values clipped`,
  strip: "The same noise at other scales",
  histogram: "Histogram of the pixel values, with those beyond ±1 marked",
  values: "pixel value",
  noise: "Noise",
  difference: "difference",
  terms: (step: number, steps: number) => `The guesses at the finished picture in step ${step} of ${steps}.`,
  differenceNote: (gain: number) =>
    `In the difference, grey is 0${gain > 1 ? `, and it is shown ${gain} times as strong` : ""}.`,
  guess: "best guess",
};
