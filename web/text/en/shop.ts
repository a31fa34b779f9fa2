import type { Lookup } from "../language";

export const shop = {
  long: "long",
  heavy: "heavy",
  score: "score",
  rank: (rank: number) => `${rank}.`,
};

export declare const shopIn: Lookup<typeof shop>;
