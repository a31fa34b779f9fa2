import type { shop as en } from "../en/shop";

export const shop: typeof en = {
  long: "길이",
  heavy: "무거움",
  score: "점수",
  rank: (rank) => `${rank}위`,
};
