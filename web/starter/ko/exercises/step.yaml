format: 2
title: 픽셀 하나
parameters:
  u: 0.2
  c: { course: 0.6, choices: [0.4, 0.5, 0.6, 0.7] }
  s: { course: 3, from: 2, to: 5, step: 1 }
intro: 두 예측이 $u = \var{u}$, $c = \var{c}$입니다.
parts:
  - id: step
    type: number
    question: 스케일이 {s}일 때 결과는 얼마일까요?
    key: u + s*(c - u)
    slips:
      - value: c + s*(c - u)
        text: 식이 $c$가 아니라 $u$에서 출발한다는 점을 보세요.
hints:
  - 차이 $c - u$부터 구해 보세요.
solution: |
  $$\var{u} + \var{s} \times (\var{c} - \var{u}) = \var{key step}$$
