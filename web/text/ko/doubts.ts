import type { doubts as en } from "../en/doubts";

export const doubts: typeof en = {
  foreignSyntax: (got) => `다른 도구의 마크다운 문법이라 학생에게 적힌 그대로 보입니다: “${got}”`,
  strayTag: (got) => `닫히지 않은 HTML 태그로 읽힙니다: <${got}>. 글자 그대로 보이려면 \\<${got}>처럼 적으세요`,
  bracesInMaths: (got) =>
    `수식 안의 {${got}} 자리에는 값이 아니라 이름이 나옵니다. 값을 넣으려면 \\var{${got}}처럼 적으세요`,
  plainFormat: (got) => `적힌 그대로 보입니다: “${got}”. 수식과 마크다운을 쓰려면 첫 줄에 “format: 2”를 적으세요`,
  comment: (got) => `YAML이 주석으로 보고 버립니다: “${got}”. 남기려면 글 전체를 작은따옴표로 묶어 주세요`,
};
