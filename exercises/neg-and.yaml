title:
  ko: AND는 더하기
  en: AND adds up
parameters:
  e: { course: 0.1, from: -0.3, to: 0.3, step: 0.1 }
  a: { course: 0.5, from: 0.3, to: 0.8, step: 0.1 }
  b: { course: 0.3, from: 0.1, to: 0.6, step: 0.1 }
  steps: { course: 20, choices: [10, 15, 25, 30, 40] }
intro:
  ko: 어떤 픽셀에서 빈 조건의 예측은 {e}, ‘성’의 예측은 {a}, ‘맑음’의 예측은 {b}입니다. 프롬프트는 ‘성 AND 맑음’, 스케일은 1입니다.
  en: At one pixel the empty prediction is {e}, “castle” predicts {a} and “clear” predicts {b}. The prompt is “castle AND clear”, at scale 1.
parts:
  - id: neg-and-value
    type: number
    question:
      ko: 결과는 얼마일까요?
      en: What is the result?
    key: e + (a - e) + (b - e)
    words: [castle AND clear, 성 AND 맑음]
    given: { e: [e, empty, uncond, 빈 조건], a: [castle, 성], b: [clear, 맑음] }
    scale: 1
    slips:
      - value: (a + b)/2
        ko: 그것은 두 예측의 평균입니다. AND는 평균을 내지 않고 두 화살표를 이어 붙입니다.
        en: That is the average of the two. AND does not average; it puts the two arrows end to end.
      - value: a + b
        ko: 예측끼리 더하면 빈 조건이 두 번 들어갑니다. 더할 것은 빈 조건과의 차이입니다.
        en: Adding the predictions counts the empty one twice. What adds up is their differences from it.
  - id: neg-and-calls
    type: number
    quantity: calls
    question:
      ko: "{steps}걸음이면 디노이저를 몇 번 부를까요?"
      en: How many denoiser calls do {steps} steps take?
    key: 3*steps
    others: [empty, castle, clear, 빈 조건, 성, 맑음]
    slips:
      - value: 2*steps
        ko: 스케일이 1이어도 이번에는 빈 조건이 지워지지 않습니다.
        en: This time the empty prediction does not cancel, even at scale 1.
hints:
  - ko: 결과 = 빈 조건 + (성 − 빈 조건) + (맑음 − 빈 조건)입니다.
    en: Result = empty + (castle − empty) + (clear − empty).
solution:
  ko: |
    두 예측의 중간일 것 같지만, AND는 각 조건이 빈 조건을 얼마나 옮기는지를 모두 더합니다. {e} + ({a - e}) + ({b - e}) = {a + b - e}입니다.

    예측이 셋 필요하므로 호출은 {steps} × 3 = {3*steps}번입니다.
  en: |
    Halfway between the two would be a fair guess, but AND adds up how far each condition moves the empty prediction: {e} + ({a - e}) + ({b - e}) = {a + b - e}.

    That takes three predictions, so {steps} × 3 = {3*steps} calls.
