import type { picture as en } from "../en/picture";

export const picture: typeof en = {
  alt: (scale, clipped) => `스케일 ${scale}에서 뽑은 그림. 값의 ${clipped}가 범위를 벗어나 잘렸습니다`,
  strip: "같은 잡음, 다른 스케일",
  histogram: "픽셀 값의 히스토그램. ±1을 벗어난 부분을 따로 표시했습니다",
  values: "픽셀 값",
  noise: "잡음",
  difference: "차이",
  terms: (step, steps) => `${steps}걸음 중 ${step}번째 걸음에서 예측한 완성 모습입니다.`,
  differenceNote: (gain) => `${gain > 1 ? `‘차이’ 그림은 ${gain}배로 키웠습니다. ` : ""}회색은 차이가 없는 곳입니다.`,
  guess: "지금의 예측",
};
