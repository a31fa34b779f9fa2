export const shop = {
  long: "long",
  heavy: "heavy",
  score: "score",
  rank: (rank: number) => `${rank}.`,
};
