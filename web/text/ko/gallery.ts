import type { gallery as en } from "../en/gallery";

export const gallery: typeof en = {
  scale: (scale) => `스케일 ${scale}`,
  verdict: (seen) => `판정: ${seen}`,
  drawing: (seed) => `시드 ${seed}, 아직 그리지 않음`,
  notAsked: "프롬프트와 다릅니다",
  unwanted: "네거티브에 적은 것이 나왔습니다",
  close: "닫기",
  match: "일치",
  variety: "다양성",
  negativeSeen: (words) => `피하려던 ‘${words}’`,
  outOf: (some, all) => `${some}/${all}`,
  few: (count) =>
    `그림 ${count}장만 보고 낸 수치입니다. 따로 학습한 심판 신경망이 프롬프트와 다른 그림에 ✕ 표시를 합니다. 심판도 틀릴 때가 있습니다.`,
  negativeNote: "네거티브에 해당하는 그림에는 − 표시가 붙습니다.",
  chart: "스케일에 따라 일치율과 다양성이 어떻게 바뀌는지 실제 사진과 견주어 보여 주는 그래프",
  axisVariety: "← 비슷함    다양성    제각각 →",
  real: "실제 사진",
  chartNote: "점 옆의 숫자는 스케일입니다.",
  seeds: (first, last) => (first === last ? `시드 ${first}` : `시드 ${first}~${last}`),
  keep: "고정해 두고 비교",
  kept: "고정",
  table: "스케일별 표",
};
