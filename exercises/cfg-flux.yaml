title:
  ko: 다이얼은 두 개
  en: "Two dials, not one"
parameters:
  g: { course: 3.5, from: 2.5, to: 5, step: 0.5 }
  s: { course: 4, from: 2, to: 7, step: 1 }
intro:
  ko: 가이던스를 증류한 모델의 guidance 값이 {g}입니다. 그런데 예전 습관대로 cfg도 {s}까지 올렸습니다. 네거티브는 비어 있습니다.
  en: A guidance-distilled model has its guidance number at {g}. Out of habit you also raise cfg to {s}, with the negative left empty.
parts:
  - id: cfg-flux-scale
    type: number
    question:
      ko: 증류가 완벽하다면, 증류하기 전의 모델에 스케일을 얼마로 준 셈일까요?
      en: If the distillation were perfect, what single scale on the original model would push as hard?
    key: g*s
    quantity: scale
    scale: s
    given: { g: [g, guidance, 가이던스 값] }
    load: { widget: settings, family: distilled, guidance: "{g}", scale: "{s}" }
    slips:
      - value: g + s
        ko: 두 값은 더해지지 않습니다. cfg가 키우는 차이는 이미 한 번 커진 차이입니다.
        en: The two do not add. The difference that cfg stretches has been stretched once already.
      - value: s
        ko: cfg는 guidance 값을 대신하지 않습니다. 둘은 서로 다른 다이얼입니다.
        en: cfg does not replace the guidance number. They are separate dials.
  - id: cfg-flux-slow
    type: choice
    question:
      ko: 같은 날 확장 기능도 하나 설치했는데, 속도가 절반이 되었습니다. 먼저 무엇을 되돌려야 할까요?
      en: You installed an add-on the same day, and the speed has halved. What should you undo first?
    options:
      - id: add-on
        ko: 확장 기능을 지운다
        en: Remove the add-on
        feedback:
          ko: 정확히 절반이라는 점이 단서입니다. 걸음마다 모델을 몇 번 부르고 있을까요?
          en: Exactly half is the clue. How often is the model called at each step?
      - id: guidance
        ko: guidance 값을 낮춘다
        en: Lower the guidance number
        feedback:
          ko: guidance 값은 신경망의 입력일 뿐이어서 호출 횟수를 바꾸지 않습니다.
          en: The guidance number is only an input to the network, and costs no call.
      - id: cfg
        ko: cfg를 1로 돌려놓는다
        en: Put cfg back to 1
        right: true
    explanation:
      ko: cfg가 1이 아니면 어떤 모델이든 걸음마다 두 번 불립니다. 증류로 아낀 시간을 도로 내놓는 셈입니다.
      en: At any cfg but 1, every model is called twice a step, which hands back the time that distillation saved.
hints:
  - ko: 증류된 모델의 예측은 이미 ‘조건 없음 + guidance × 차이’입니다. cfg는 그 예측과 조건 없는 예측의 차이를 다시 키웁니다.
    en: The distilled prediction is already “unconditional + guidance × difference”. cfg then stretches its distance from the unconditional one.
solution:
  ko: |
    둘 다 ‘프롬프트를 따르는 세기’라서 같은 다이얼처럼 보입니다. 하지만 신경망 안에서 {g}배 된 차이를 cfg가 밖에서 또 {s}배 합니다.

    {g} × {s} = {g*s}. 그림은 타고, 호출은 두 배가 됩니다.
  en: |
    Both seem to mean “follow the prompt harder”, so they look like one dial. But the network has made the difference {g} times as long, and cfg makes that {s} times as long again.

    {g} × {s} = {g*s}. The picture burns, and the calls double.
