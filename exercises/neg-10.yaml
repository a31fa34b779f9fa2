format: 2
title:
  ko: 문제 10. 코트 가게
  en: Problem 10. The coat shop
parameters:
  w: { course: 3, from: 2, to: 5, step: 1 }
  longA: { course: 8, from: 7, to: 10, step: 1 }
  heavyA: { course: 7, from: 5, to: 9, step: 1 }
  longB: { course: 7, from: 4, to: 9, step: 1 }
  heavyB: { course: 2, from: 1, to: 4, step: 1 }
  longC: { course: 5, from: 3, to: 8, step: 1 }
  heavyC: { course: 1, from: 1, to: 5, step: 1 }
intro:
  ko: |
    길고, 무겁지는 않은 코트를 찾습니다. 가게는 ‘무거움 + 세기 × (길이 − 무거움)’이 큰 코트부터 보여 줍니다.

    (길이, 무거움)은 A ({longA}, {heavyA}), B ({longB}, {heavyB}), C ({longC}, {heavyC})입니다.
  en: |
    You want a coat that is long but not heavy. The shop scores each as “heavy + strength × (long − heavy)” and shows the highest first.

    As (long, heavy) the coats are A ({longA}, {heavyA}), B ({longB}, {heavyB}) and C ({longC}, {heavyC}).
parts:
  - id: neg-10a
    type: order
    question:
      ko: (가) 세기가 {w}일 때의 순서는?
      en: (a) What is the order at strength {w}?
    symbols: &coats
      A: { ko: A, en: A, also: [에이] }
      B: { ko: B, en: B, also: [비] }
      C: { ko: C, en: C, also: [씨, 시] }
    words: &words [coat, shop, long, longest, length, heavy, heaviest, 코트, 외투, 긴, 길이, 무거운, 무거움]
    key: heavy# + w*(long# - heavy#)
    scale: w
    load: &shop
      widget: shop
      coats: [["{longA}", "{heavyA}"], ["{longB}", "{heavyB}"], ["{longC}", "{heavyC}"]]
      scale: "{w}"
    slips:
      - value: long#
        ko: 길이만 본 순서입니다. 세기가 1보다 크면 무거움이 점수를 깎습니다.
        en: That is the order by length alone. Above strength 1, heaviness costs points.
  - id: neg-10b
    type: order
    question:
      ko: (나) 세기가 1일 때는?
      en: (b) And at strength 1?
    symbols: *coats
    words: *words
    key: long#
    scale: 1
    load: { <<: *shop, scale: 1 }
    slips:
      - value: heavy# + w*(long# - heavy#)
        ko: 세기 1에서도 무거운 코트를 피할 거라고 보았군요. 식에 1을 넣고 무거움이 남는지 확인해 보세요.
        en: You expected heavy coats to be avoided at strength 1 too. Put 1 into the formula and see whether heaviness survives.
  - id: neg-10c
    type: order
    question:
      ko: (다) 세기가 0일 때는?
      en: (c) And at strength 0?
    symbols: *coats
    words: *words
    key: heavy#
    scale: 0
    load: { <<: *shop, scale: 0 }
    slips:
      - value: -heavy#
        ko: 가벼운 순서로 놓았군요. 세기가 0일 때 식에 남는 항의 부호를 보세요.
        en: You put the lightest first. Look at the sign of the term that is left at strength 0.
hints:
  - ko: 코트마다 점수를 계산해 적어 놓고 견주세요.
    en: Write down each coat's score before you compare them.
  - ko: 세기가 1이나 0이면 식에 항이 하나만 남습니다.
    en: At strength 1 or 0, only one term of the formula is left.
solution:
  ko: |
    ::: dialogue
    학생: (가)는 점수가 A {heavyA + w*(longA - heavyA)}, B {heavyB + w*(longB - heavyB)}, C {heavyC + w*(longC - heavyC)}이니까 {key neg-10a}예요. (나)도 무거운 걸 피하는 가게니까 비슷하겠죠?
    선생님: 세기 1로 A의 점수를 써 볼까요?
    학생: {heavyA} + {longA} − {heavyA}… 무거움이 들어왔다 나가고 길이만 남네요. 그럼 {key neg-10b}예요.
    선생님: 세기가 0이면요?
    학생: 괄호가 통째로 없어지고 무거움만 남아요. {key neg-10c}. 피하려던 게 1등이네요!
    선생님: 그래서 피하는 효과는 세기가 1을 넘어야 시작됩니다.
    :::
  en: |
    ::: dialogue
    Student: For (a) the scores are A {heavyA + w*(longA - heavyA)}, B {heavyB + w*(longB - heavyB)} and C {heavyC + w*(longC - heavyC)}, so {key neg-10a}. And the shop avoids heavy coats, so (b) will be much the same.
    Teacher: Write out A's score at strength 1.
    Student: {heavyA} + {longA} − {heavyA}… The weight comes in and goes straight out. Only length is left, so {key neg-10b}.
    Teacher: And at 0?
    Student: The whole bracket goes, and only the weight is left. {key neg-10c}. The thing I wanted to avoid wins!
    Teacher: Which is why avoiding begins only above 1.
    :::
