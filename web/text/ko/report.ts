import type { report as en } from "../en/report";

export const report: typeof en = {
  working: "채점하는 중…",
  files: "파일",
  submissions: (count) => `답안 ${count}건`,
  remove: "빼기",
  removeAll: "모두 빼기",
  sameName: "이름이 같은 파일이 이미 있습니다. 이 파일이 고친 것이라면 먼저 넣은 파일을 빼 주세요.",
  repeated: (name) => `“${name}” 파일은 이미 들어 있어 다시 넣지 않았습니다.`,
  leftOut: (count) => `파일 ${count}개를 읽지 못해, 그 파일의 학생은 결과에서 빠졌습니다.`,
  encoding: "인코딩",
  detect: "자동",
  saveXlsx: "xlsx 내려받기",
  saveCsv: "CSV 내려받기",
  waiting: (count) => (count === 0 ? "모든 답을 확인했습니다" : `직접 확인할 답 ${count}개`),
  ranked: "어려웠던 문항부터 놓았습니다. 숫자는 모두 학생 수이고, 실수를 누르면 누가 그랬는지 나옵니다.",
  right: (share) => `정답 ${share}`,
  howToRule:
    "판정하기 전에는 점수에 들어가지 않습니다. 판정은 점수와 내려받는 파일에 반영되고, 한 번 더 누르면 취소됩니다.",
  givens: "문제의 조건",
  rule: { correct: "정답 처리", incorrect: "오답 처리" },
  key: "정답",
  model: "예시 답안",
  search: "이름이나 학번으로 찾기",
  previous: "이전",
  next: "다음",
  range: (first, last, count) => `${first}–${last} / ${count}`,
};
