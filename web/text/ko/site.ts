import type { site as en } from "../en/site";

export const site: typeof en = {
  solved: (done, total) => `${total}문항 중 ${done}문항 해결`,
  unknownWidget: (names) => `widget: ${names} 가운데 하나여야 합니다`,
};
