import type { common as en } from "../en/common";

export const common: typeof en = {
  engineFailure: {
    noWasm: "이 브라우저는 WebAssembly가 꺼져 있습니다. 설정에서 켜거나(차단 모드 해제) 다른 브라우저로 열어 주세요.",
    noSimd:
      "브라우저가 오래되어 WebAssembly SIMD를 쓸 수 없습니다. Safari 16.4, Chrome 111, Firefox 121 이상으로 업데이트해 주세요.",
    banned:
      "이 사이트의 Content-Security-Policy가 WebAssembly를 막고 있습니다. script-src에 'wasm-unsafe-eval'을 추가해 주세요.",
    notLoaded: "계산 엔진을 불러오지 못했습니다. 연결을 확인해 주세요.",
  },
  loading: "불러오는 중…",
  ifStuck: "한참 지나도 그대로라면 불러오지 못한 것입니다.",
  retry: "다시 시도",
  undo: "실행 취소",
  startOver: "기본 설정으로",
  fullScreen: "전체 화면",
  leaveFullScreen: "전체 화면 닫기",
  copied: "복사했습니다.",
  copyByHand: "이 글을 선택해서 복사하세요.",
  words: { castle: "성", forest: "숲", clear: "맑음", fog: "안개" },
  prompt: "프롬프트",
  negative: "네거티브",
  positive: "포지티브",
  guided: "가이던스 결과",
  empty: "빈 조건",
  none: "(비움)",
  result: "결과",
  scale: (letter) => `스케일 ${letter}`,
  play: "▶ 재생",
  pause: "❚❚ 멈춤",
  step: (step, steps) => `${step}/${steps}`,
  calls: "디노이저 호출",
  mean: "평균",
  movable: (name, place) => `${name}, 위치 ${place}. 방향키로 옮길 수 있습니다.`,
  diverged: (share) => `점의 ${share}가 끝없이 멀어졌습니다(발산).`,
};
