title:
  ko: 네거티브가 고장 났다?
  en: “My negative prompt is broken”
parameters:
  w: { course: 7, from: 3, to: 12, step: 0.5 }
intro:
  ko: 네거티브 칸에 무엇을 적어도 그림이 한 픽셀도 바뀌지 않습니다. 시드는 고정했고, cfg는 1입니다.
  en: Whatever you type as the negative, not one pixel changes. The seed is fixed and cfg is 1.
parts:
  - id: neg-weight-why
    type: choice
    question:
      ko: 어떻게 된 일일까요?
      en: What is going on?
    options:
      - id: cancels
        ko: 식에서 네거티브가 지워진다
        en: The negative cancels in the formula
        right: true
      - id: weak
        ko: 네거티브만의 가중치가 너무 낮다
        en: The negative's own weight is too low
        feedback:
          ko: 보통 CFG의 식에는 스케일이 하나뿐입니다. (fog:1.4)처럼 낱말을 강조해도 지금은 달라지지 않습니다.
          en: Plain CFG has only one scale. Even stressing a word, as in (fog:1.4), changes nothing here.
      - id: unknown
        ko: 모델이 그 낱말을 모른다
        en: The model does not know those words
        feedback:
          ko: 낯선 낱말도 예측을 조금은 바꿉니다. 한 픽셀도 안 바뀐다면 다른 까닭이 있습니다.
          en: Even strange words shift a prediction a little. No change at all needs another cause.
    explanation:
      ko: cfg 1에서는 네거티브가 정확히 지워집니다. ComfyUI는 그 예측을 아예 계산하지 않고, AUTOMATIC1111은 계산하지만 결과는 같습니다. 증류된 모델을 권장 설정대로 쓸 때가 바로 이 경우입니다.
      en: At cfg 1 the negative cancels exactly. ComfyUI does not even compute it; AUTOMATIC1111 does, to no effect. A distilled model at its recommended settings is in just this position.
  - id: neg-weight-factor
    type: number
    question:
      ko: 보통 모델로 바꾸고 cfg를 {w}까지 올렸습니다. 식을 풀어 쓰면 네거티브 예측에 곱해지는 수는? (부호까지)
      en: You switch to an ordinary model at cfg {w}. With the formula multiplied out, what number multiplies the negative prediction? Mind the sign.
    key: 1 - w
    words: [coefficient, factor, weight, multiplier, 계수, 가중치]
    others: [포지티브]
    scale: w
    slips:
      - value: -w
        ko: 괄호 앞에도 네거티브가 하나 있습니다.
        en: There is one more negative, before the bracket.
      - value: w - 1
        ko: 부호를 다시 보세요. 네거티브는 끌어당길까요, 밀어낼까요?
        en: Look at the sign again. Does the negative attract or repel?
hints:
  - ko: n + w × (p − n)의 괄호를 풀고 n끼리 모아 보세요.
    en: Multiply out n + w × (p − n) and gather the terms in n.
solution:
  ko: |
    n + w × (p − n) = w × p + (1 − w) × n입니다.

    네거티브에 곱해지는 수는 1 − w입니다. cfg 1에서는 0이고, cfg {w}에서는 {1 - w}입니다. 네거티브를 더 세게 하려고 cfg를 올리면 포지티브도 함께 세집니다.
  en: |
    n + w × (p − n) = w × p + (1 − w) × n.

    The negative is multiplied by 1 − w: that is 0 at cfg 1, and {1 - w} at cfg {w}. Raise cfg to strengthen it, and the positive grows with it.
