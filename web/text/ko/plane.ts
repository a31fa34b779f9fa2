import type { plane as en } from "../en/plane";

export const plane: typeof en = {
  plot: "평면에 뽑은 점들. 수치는 바로 뒤에 글로 나옵니다.",
  axisX: "← 숲    x₁    성 →",
  axisY: "← 안개    x₂    맑음 →",
  box: "데이터 상자 ±1",
  castleClusters: ["맑은 성", "안개 낀 성", "맑은 숲", "안개 낀 숲"],
  cluster: (number) => `무리 ${number}`,
  outside: "상자 밖",
  callCount: (each, steps, total) => `걸음마다 ${each}번 × ${steps}걸음 = ${total}번`,
  perpendicular: "⊥는 프롬프트 방향에 수직인 성분만 남긴다는 뜻입니다.",
  rule: "규칙",
  plainRule: "보통 CFG",
  strength: "세기",
  probe: "화살표 보기",
  probeNote: "고리를 끌어 보세요. 화살표는 그 자리의 점이 결국 어디에 닿을지 내다본 예측입니다.",
  noiseNote: (sigma) => `잡음 수준 σ = ${sigma}. 잡음 섞인 점은 화면에 맞게 줄여 그렸습니다.`,
  problem: "문제 12",
  cases: ["(가) 네거티브 안개, w = 1", "(나) 네거티브 성, w = 8", "(다) 네거티브 안개, w = 8"],
  samplerSettings: "샘플러 설정",
  sampler: "샘플러",
  samplerNote:
    "course는 성긴 50걸음을 걷고 잡음이 조금 남은 채 멈춰서 강의에 실린 수치와 맞고, converged는 잔걸음으로 잡음을 끝까지 걷어 내서 수치가 조금 다릅니다.",
  method: "방법",
  steps: "걸음 수",
  against: (negative) => `네거티브: ${negative}`,
  sweep: "스케일에 따른 비율과 상자 밖 비율의 그래프",
};
