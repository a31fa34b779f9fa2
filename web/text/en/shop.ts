export const shop = {
  strength: "Strength",
  long: "long",
  heavy: "heavy",
  score: "score",
  rank: (rank: number) => `${rank}.`,
};
