import type { pages as en } from "../en/pages";

export const pages: typeof en = {
  contents: "차례",
  lesson: (number) => `${number}강`,
  previous: "이전",
  next: "다음",
  pages: "강의",
  start: "첫 화면",
  noScript: "그림과 채점에는 JavaScript가 필요합니다. 본문과 연습 문제, 풀이는 없어도 읽을 수 있습니다.",
  notices: "라이선스",
  worksheet: {
    title: "학습지",
    key: "정답",
    answer: "답",
    inOrder: "순서",
    forAll: "모든 학습지에 공통",
  },
  grading: {
    title: "한 반 채점하기",
    lede: "답안 표(CSV, TSV, xlsx), 설문지나 LMS에서 내려받은 응답, 학생의 기록 파일을 놓으면 바로 채점합니다. 파일은 이 기기 밖으로 나가지 않습니다.",
    drop: "파일을 여기에 끌어다 놓거나 고르세요",
    layout: "표 만드는 법",
    columns:
      "한 행에 학생 한 명을 적습니다. `이름` 열과 `학번` 열을 두고, 답을 적는 열의 제목은 문항 id로 합니다. 학생마다 다른 변형을 냈다면 `변형` 열에 번호를 적습니다. 그 밖의 열은 결과에 그대로 실립니다.",
    exports:
      "Google 설문지, Microsoft Forms, Moodle, Canvas에서는 질문마다 문항 id를 적어 두고, 내려받은 파일을 그대로 놓으면 됩니다. 학번이 같은 행과 파일은 한 학생으로 합쳐 마지막 답을 채점합니다.",
    name: "이름",
    student: "학생 1",
    parts: "문항 id:",
    practice: "정답이 페이지 안에 들어 있으므로 시험이 아니라 연습에 쓰세요.",
  },
};
