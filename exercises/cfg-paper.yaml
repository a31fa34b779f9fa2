title:
  ko: 논문의 w와 도구의 cfg
  en: The paper's w and your tool's cfg
parameters:
  w: { course: 4, from: 0.5, to: 9, step: 0.5 }
require: ["w != 1"]
intro:
  ko: Ho와 Salimans의 논문은 식을 ‘(1 + w) × 조건 있음 − w × 조건 없음’으로 씁니다.
  en: Ho and Salimans write the rule as “(1 + w) × conditional − w × unconditional”.
parts:
  - id: cfg-paper
    type: number
    quantity: scale
    question:
      ko: 논문의 w가 {w}일 때와 같은 결과를 얻으려면 도구의 cfg를 얼마로 해야 할까요?
      en: Which cfg in your tool matches the paper's w = {w}?
    key: w + 1
    given: { w: [w] }
    slips:
      - value: w
        ko: 두 수는 눈금이 다릅니다. 각각 얼마일 때 가이던스가 꺼지는지 비교해 보세요.
        en: The two numbers are on different scales. Compare the values at which each turns guidance off.
      - value: w - 1
        ko: 어긋난 방향이 반대입니다.
        en: The offset goes the other way.
hints:
  - ko: 도구의 식을 풀어 쓰면 ‘s × 조건 있음 − (s − 1) × 조건 없음’입니다.
    en: Multiplied out, the tool's formula is “s × conditional − (s − 1) × unconditional”.
solution:
  ko: |
    같은 수를 넣으면 될 것 같지만, 조건 있는 예측에 곱하는 수를 견주어 보면 도구는 s, 논문은 1 + w입니다.

    그러므로 cfg는 1 + {w} = {w + 1}입니다. 가이던스가 꺼지는 값이 논문에서는 0, 도구에서는 1입니다.
  en: |
    Copying the number across looks right until you compare what multiplies the conditional prediction: s in the tool, 1 + w in the paper.

    So cfg = 1 + {w} = {w + 1}. Guidance is off at 0 in the paper and at 1 in the tool.
