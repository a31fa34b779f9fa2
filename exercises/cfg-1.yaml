title:
  ko: 픽셀 하나 밀어 보기
  en: Push one pixel
parameters:
  u: { course: 0.4, from: -0.5, to: 0.8, step: 0.1 }
  c: { course: 0.1, from: -0.5, to: 0.8, step: 0.1 }
  s: { course: 5, from: 2, to: 8, step: 1 }
require: ["(c - u)^2 < 0.3", "u != 0"]
intro:
  ko: 어떤 픽셀에서 조건 없는 예측은 {u}, 조건 있는 예측은 {c}입니다.
  en: At one pixel the unconditional prediction is {u} and the conditional one is {c}.
parts:
  - id: cfg-1
    type: number
    question:
      ko: CFG 스케일이 {s}일 때 결과는 얼마일까요?
      en: What is the result at a CFG scale of {s}?
    key: u + s*(c - u)
    scale: s
    given:
      u: [u, uncond, unconditional, unc, 조건 없음, 조건 없는, 무조건, 비조건, n]
      c: [c, cond, conditional, 조건 있음, 조건 있는, 조건부, p]
      c - u: [difference, diff, 차이]
    load: { widget: line, base: "{u}", positive: "{c}", scale: "{s}" }
    slips:
      - value: u + s*(u - c)
        ko: 뺄셈의 순서가 바뀌었습니다. 화살표는 조건 없음에서 출발해 조건 있음으로 향합니다.
        en: The difference is the wrong way round. The arrow runs from the unconditional prediction to the conditional one.
      - value: c + s*(c - u)
        ko: 조건 있는 예측에서 출발했군요. 출발점은 조건 없는 예측입니다.
        en: You set out from the conditional prediction. The starting point is the unconditional one.
      - value: s*(c - u)
        ko: 그것은 움직인 거리입니다. 출발점을 더해야 도착한 자리가 나옵니다.
        en: That is how far the value moves. Add the starting point to find where it lands.
hints:
  - ko: 결과 = 조건 없음 + s × (조건 있음 − 조건 없음)입니다.
    en: Result = unconditional + s × (conditional − unconditional).
  - ko: 괄호 안부터 계산하고, 부호를 끝까지 챙기세요.
    en: Work out the bracket first, and keep hold of its sign.
solution:
  ko: |
    두 예측 사이의 어딘가일 것 같지만, 식에 넣어 보면 다릅니다.

    조건 있음 − 조건 없음은 {c - u}입니다. 이 차이를 {s}배 해서 출발점에 더하면 {u} + {s} × ({c - u}) = {u + s*(c - u)}입니다.

    결과가 두 예측의 바깥에 놓였습니다. 스케일이 1보다 크면 늘 조건 있는 예측을 지나쳐 갑니다.
  en: |
    It is tempting to look for the answer between the two predictions, but the formula says otherwise.

    Conditional minus unconditional is {c - u}. Take {s} times that from the starting point: {u} + {s} × ({c - u}) = {u + s*(c - u)}.

    The result lies outside both predictions. Any scale above 1 carries it past the conditional one.
