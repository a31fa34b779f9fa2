title:
  ko: 한 번도 지우지 않았다면
  en: If no prompt is ever dropped
parameters:
  miss: { course: 0.2, from: 0.1, to: 0.5, step: 0.1 }
  s: { course: 7, from: 3, to: 9, step: 1 }
intro:
  ko: 학습할 때 프롬프트를 한 번도 지우지 않은 모델이 있습니다. 어떤 픽셀에서 조건 있는 예측은 정확하지만, 조건 없는 예측은 {miss}만큼 낮게 나옵니다.
  en: A model was trained without ever dropping a prompt. At one pixel its conditional prediction is right, but its unconditional one is {miss} too low.
parts:
  - id: cfg-dropout
    type: number
    question:
      ko: 스케일 {s}에서 결과는 제대로 배운 모델보다 얼마나 높아질까요?
      en: At scale {s}, how much higher is its result than a well-trained model's?
    key: (s - 1)*miss
    scale: s
    words: [difference, error, 차이, 오차]
    others:
      [
        uncond,
        unconditional,
        unc,
        조건 없음,
        조건 없는,
        무조건,
        비조건,
        cond,
        conditional,
        조건 있음,
        조건 있는,
        조건부,
      ]
    slips:
      - value: miss
        ko: 오차도 스케일을 따라 커집니다. 식에서 조건 없는 예측에 곱해지는 수를 찾아보세요.
        en: The scale stretches the error too. Find what multiplies the unconditional prediction.
      - value: s*miss
        ko: 조건 없는 예측은 괄호 앞에도 한 번 나옵니다.
        en: The unconditional prediction also appears once before the bracket.
hints:
  - ko: 식을 풀어 쓰면 ‘s × 조건 있음 − (s − 1) × 조건 없음’입니다.
    en: Multiplied out, the formula is “s × conditional − (s − 1) × unconditional”.
solution:
  ko: |
    프롬프트를 늘 보았으니 더 잘 따를 것 같지만, 이 모델은 조건 없는 예측을 연습한 적이 없습니다.

    그 예측은 (s − 1)배 되어 빠지므로, {miss}만큼 낮으면 결과는 {s - 1} × {miss} = {key cfg-dropout}만큼 높아집니다. 오차가 결과에 섞이지 않는 스케일은 1뿐입니다.
  en: |
    Having always seen a prompt sounds like an advantage, but this model has never practised the unconditional prediction.

    The formula subtracts it s − 1 times, so {miss} too low makes the result {s - 1} × {miss} = {key cfg-dropout} too high. Only scale 1 keeps the error out.
