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
    (가) 점수는 A {heavyA + w*(longA - heavyA)}, B {heavyB + w*(longB - heavyB)}, C {heavyC + w*(longC - heavyC)}이므로 {key neg-10a}입니다.

    (나) 여기서도 무거운 코트가 밀려날 것 같지만, 무거움은 더해졌다가 그대로 빠집니다. 길이만 남아 {key neg-10b}입니다.

    (다) 무거움만 남아 {key neg-10c}입니다. 피하려던 것이 오히려 1등을 합니다. 피하는 효과는 세기가 1을 넘어야 시작됩니다.
  en: |
    (a) The scores are A {heavyA + w*(longA - heavyA)}, B {heavyB + w*(longB - heavyB)} and C {heavyC + w*(longC - heavyC)}, so {key neg-10a}.

    (b) You might expect heavy coats to sink here too, but heaviness is added and then subtracted. Length alone is left: {key neg-10b}.

    (c) Heaviness alone is left: {key neg-10c}. The very thing you wanted to avoid wins. Avoiding begins only above strength 1.
