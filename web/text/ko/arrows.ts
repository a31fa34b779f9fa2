import type { arrows as en } from "../en/arrows";

export const arrows: typeof en = {
  plot: "빈 조건의 예측에서 포지티브, 네거티브, 두 가지 결과로 뻗은 화살표. 수치는 바로 뒤에 글로 나옵니다.",
  plain: "보통 CFG",
  perpendicular: "수직 성분",
};
