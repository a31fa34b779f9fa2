import type { site as en } from "../en/site";

export const site: typeof en = {
  name: "guidance-lab",
  otherLanguage: "English",
  contents: "차례",
  lesson: (number) => `${number}강`,
  blurbs: {
    cfg: "식 하나, 그림이 타는 까닭, 그리고 증류가 바꾸는 것.",
    "negative-prompt": "1에서는 왜 효과가 없고 올리면 왜 지나치는지, 그리고 Perp-Neg와 AND.",
  },
  previous: "이전",
  next: "다음",
  pages: "강의",
  start: "첫 화면",
  solved: (done, total) => `${total}문항 중 ${done}문항 해결`,
  noScript: "그림과 채점에는 JavaScript가 필요합니다. 본문과 연습 문제, 풀이는 없어도 읽을 수 있습니다.",
  notices: "라이선스",
  unknownWidget: (names) => `widget: ${names} 가운데 하나여야 합니다`,
};
