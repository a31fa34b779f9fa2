import type { verdicts as en } from "../en/verdicts";

export const verdicts: typeof en = {
  right: () => "맞았습니다.",
  wrong: () => "아쉽지만 아닙니다. 다시 풀어 보거나 힌트를 열어 보세요.",
  slip: () => "아쉽지만 아닙니다.",
  falseStep: ({ step, reading }) => `${step}번째 등호가 성립하지 않습니다: ${reading}`,
  unsimplified: () => "같은 식이기는 하지만 더 간단히 정리할 수 있습니다.",
  tie: () => "동점은 없습니다. 점수를 다시 계산해 보세요.",
  empty: () => "아직 답을 적지 않았습니다.",
  tooLong: ({ limits }) => `답은 ${limits.length}자까지 적을 수 있습니다.`,
  tooDeep: ({ limits }) => `괄호와 부호는 ${limits.nesting}겹까지만 쓸 수 있습니다.`,
  unknownWord: ({ quote }) => `“${quote}” 부분을 읽지 못했습니다. 답만 적어 주세요.`,
  twoAnswers: () => "답이 둘 이상으로 보입니다. 하나만 적어 주세요.",
  badNumber: ({ quote }) => `“${quote}” 부분이 수가 아닙니다. 소수점을 확인해 주세요.`,
  ambiguousComma: ({ quote }) =>
    `“${quote}”의 쉼표가 소수점인지 천 단위 표시인지 알 수 없습니다. 마침표로 바꾸거나 빼 주세요.`,
  ambiguousDash: () => "음수인지 아닌지 분명하지 않습니다. 음수라면 부호 하나를 수 바로 앞에 붙여 주세요.",
  incomplete: () => "완성된 답을 찾지 못했습니다. 빠진 수나 기호, 괄호가 없는지 확인해 주세요.",
  undefined: () => "값을 구할 수 없는 식입니다. 0으로 나누었거나, 너무 크거나, 실수가 아닙니다.",
  unfinished: () => "계산을 끝까지 해서 수 하나로 적어 주세요.",
  otherScale: ({ reading }) => `이 문항은 스케일이 ${reading}일 때를 묻는데, 답에는 다른 값이 적혀 있습니다.`,
  otherQuantity: () => "답에 적은 이름이 문항에서 묻는 양과 다릅니다.",
  missingItems: ({ symbols }) => `${symbols} 모두를 순서대로 적어 주세요.`,
  repeatedItem: ({ symbols }) => `${symbols} 각각을 한 번씩만 써서 순서 하나를 적어 주세요.`,
  unclearOrder: () => "어떤 순서인지 분명하지 않습니다. 1등부터 차례로 적어 주세요.",
  notAnOption: ({ symbols }) => `보기 하나를 번호로 골라 주세요: ${symbols}`,
};
