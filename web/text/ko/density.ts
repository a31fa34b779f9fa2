import type { density as en } from "../en/density";

export const density: typeof en = {
  plot: "종 모양 분포 두 개와 목표 곡선, 샘플의 히스토그램. 수치는 바로 뒤에 글로 나옵니다.",
  target: "목표",
  samples: "샘플",
  shape: (mean, std) => `평균 ${mean}, 표준편차 ${std}`,
  meanOf: (name) => `${name}의 평균`,
  widthOf: (name) => `${name}의 폭`,
  agree: "샘플이 목표와 일치합니다.",
  differ: "폭이 서로 달라서 샘플이 목표에서 벗어납니다.",
  noDensity: "목표가 양쪽으로 끝없이 커져서 확률분포가 되지 못합니다.",
};
