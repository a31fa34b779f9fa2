title:
  ko: 수직인 성분만
  en: Only the perpendicular part
parameters:
  a: { course: 2, from: 2, to: 5, step: 1 }
  b: { course: 1, from: 1, to: 4, step: 1 }
  c: { course: 3, from: 1, to: 5, step: 1 }
  w: { course: 3, from: 2, to: 6, step: 1 }
intro:
  ko: 빈 조건의 예측은 (0, 0), 포지티브는 ({a}, 0), 네거티브는 ({b}, {c})입니다. 스케일은 {w}, Perp-Neg의 세기는 1입니다.
  en: The empty prediction is (0, 0), the positive is ({a}, 0) and the negative is ({b}, {c}). The scale is {w}, and Perp-Neg's strength is 1.
parts:
  - id: neg-perp-x
    type: number
    question:
      ko: Perp-Neg로 구한 결과의 첫째 좌표는?
      en: What is the first coordinate of Perp-Neg's result?
    key: w*a
    scale: w
    axis: 1
    slips:
      - value: b + w*(a - b)
        ko: 그것은 보통 CFG의 결과입니다. Perp-Neg는 프롬프트 방향의 성분으로는 밀지 않습니다.
        en: That is plain CFG's result. Perp-Neg does not push along the prompt's direction.
      - value: w*(a - b)
        ko: 네거티브를 통째로 뺐습니다. 프롬프트 방향의 성분을 먼저 버려야 합니다.
        en: You subtracted the whole negative. First discard its part along the prompt's direction.
  - id: neg-perp-same
    type: choice
    question:
      ko: 네거티브에 프롬프트와 똑같은 말을 넣으면 Perp-Neg의 결과는?
      en: What does Perp-Neg give when the negative is the same as the prompt?
    options:
      - id: unguided
        ko: 가이던스가 없을 때와 같다
        en: The same as no guidance
        feedback:
          ko: 보통 CFG라면 그렇습니다. Perp-Neg는 빈 조건에서 출발합니다.
          en: That is what plain CFG gives. Perp-Neg starts from the empty prediction.
      - id: erased
        ko: 프롬프트가 지워진다
        en: The prompt is erased
        feedback:
          ko: 프롬프트와 똑같은 화살표에 수직인 성분이 얼마나 있는지 생각해 보세요.
          en: Ask how much of an arrow is perpendicular to itself.
      - id: plain
        ko: 네거티브를 비운 보통 CFG와 같다
        en: The same as plain CFG with an empty negative
        right: true
    explanation:
      ko: 수직인 성분이 0이라 밀어낼 것이 없고, 빈 조건에서 프롬프트 쪽으로 당기는 힘만 남습니다. 호출은 그래도 세 번입니다.
      en: No part of it is perpendicular, so nothing is pushed away, and the pull from empty towards the prompt remains. It still costs three calls.
hints:
  - ko: 프롬프트의 화살표는 가로 방향입니다. 네거티브의 화살표에서 세로 성분만 남기세요.
    en: The prompt's arrow is horizontal. Keep only the vertical part of the negative's.
solution:
  ko: |
    네거티브 ({b}, {c})에서 프롬프트 방향의 성분을 버리면 (0, {c})만 남습니다.

    결과는 {w} × [({a}, 0) − (0, {c})] = ({w*a}, {-w*c})입니다. 보통 CFG였다면 첫째 좌표가 {b + w*(a - b)}에 그쳤을 것입니다. 네거티브가 프롬프트까지 밀어내기 때문입니다.
  en: |
    Discard the part of ({b}, {c}) that lies along the prompt, and (0, {c}) is left.

    The result is {w} × [({a}, 0) − (0, {c})] = ({w*a}, {-w*c}). Plain CFG would reach only {b + w*(a - b)} in the first coordinate, because its negative pushes the prompt away as well.
