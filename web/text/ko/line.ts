import type { line as en } from "../en/line";

export const line: typeof en = {
  plot: "두 예측과 가이던스 결과를 나타낸 수직선. 수치는 바로 뒤에 글로 나옵니다.",
  base: { empty: "조건 없음", negative: "네거티브" },
  positive: { empty: "조건 있음", negative: "포지티브" },
  valid: "픽셀이 가질 수 있는 값",
  cancels: "스케일 1에서는 네거티브에 0이 곱해집니다. 끌어 봐도 결과는 그대로입니다.",
  clipped: (value) => `범위를 벗어났습니다. 그림에는 ${value}까지만 나타납니다.`,
  shade: "픽셀의 색",
  inRange: "결과가 범위 안에 있습니다.",
};
