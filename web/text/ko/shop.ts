import type { shop as en } from "../en/shop";

export const shop: typeof en = {
  strength: "세기",
  long: "길이",
  heavy: "무거움",
  score: "점수",
  rank: (rank) => `${rank}위`,
};
