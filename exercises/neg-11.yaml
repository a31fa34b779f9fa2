format: 2
title:
  ko: 문제 11. 정규분포 두 개
  en: Problem 11. Two bells
parameters:
  pos: { course: 0.5, from: 0.3, to: 0.9, step: 0.1 }
  far: { course: -0.5, from: -0.8, to: -0.1, step: 0.1 }
  gap: { course: 0.1, choices: [0.05, 0.1, 0.15, 0.2] }
  sd: { course: 0.3, choices: [0.2, 0.25, 0.3, 0.4, 0.5] }
intro:
  ko: 1차원에서 프롬프트의 분포는 평균 {pos}, 네거티브의 분포는 평균 {far}인 정규분포이고, 표준편차는 둘 다 {sd}입니다. 가이던스의 목표 분포는 $p_+^{w} / p_-^{w-1}$에 비례합니다.
  en: On a line, the prompt is a normal distribution with mean {pos} and the negative is one with mean {far}. Both have standard deviation {sd}. The target of guidance is proportional to $p_+^{w} / p_-^{w-1}$.
parts:
  - id: neg-11a-mean2
    type: number
    quantity: mean
    question:
      ko: (가) w = 2일 때 목표 분포의 평균은?
      en: (a) What is the target's mean at w = 2?
    key: pos + (pos - far)
    given: &bells
      pos: &positive [p, pos, positive, prompt, 포지티브, 프롬프트]
      far: &negative [n, neg, negative, 네거티브]
      pos - far: &gap [gap, difference, distance, 거리, 차이]
    scale: 2
    load: &apart { widget: density, positive: ["{pos}", "{sd}"], negative: ["{far}", "{sd}"], scale: 2 }
    slips:
      - value: pos + 2*(pos - far)
        <<: &once-too-often
          ko: 한 칸 더 갔습니다. 프롬프트의 평균에서 출발하면 w배가 아니라 (w − 1)배만 움직입니다.
          en: That is one gap too far. From the prompt's mean you move w − 1 gaps, not w.
  - id: neg-11a-mean3
    type: number
    quantity: mean
    question:
      ko: (가) w = 3일 때의 평균은?
      en: (a) And at w = 3?
    key: pos + 2*(pos - far)
    given: *bells
    scale: 3
    load: { <<: *apart, scale: 3 }
    slips:
      - value: pos + 3*(pos - far)
        <<: *once-too-often
  - id: neg-11a-std
    type: number
    quantity: std
    question:
      ko: (가) 그때의 표준편차는?
      en: (a) What is its standard deviation?
    key: sd
    slips:
      - value: sd^2
        ko: 그것은 분산입니다. 묻는 것은 표준편차입니다.
        en: That is the variance. The question asks for the standard deviation.
      - value: 3*sd
        ko: 폭에는 w가 곱해지지 않습니다. 지수에서 x²의 계수를 따져 보세요.
        en: The width is not multiplied by w. Look at what multiplies x² in the exponent.
  - id: neg-11b
    type: number
    quantity: mean
    question:
      ko: (나) 네거티브의 평균이 {pos - gap}이고 w = 3이면, 목표 분포의 평균은?
      en: (b) With the negative's mean at {pos - gap} and w = 3, what is the target's mean?
    key: pos + 2*gap
    given: { pos: *positive, pos - gap: *negative, gap: *gap }
    scale: 3
    load: { <<: *apart, negative: ["{pos - gap}", "{sd}"], scale: 3 }
    slips:
      - value: pos + 3*gap
        <<: *once-too-often
      - value: pos - 2*gap
        ko: 네거티브 쪽으로 움직였군요. 네거티브는 반대쪽으로 밉니다.
        en: You moved towards the negative. It pushes the other way.
  - id: neg-11c
    type: number
    quantity: mean
    question:
      ko: (다) 네거티브가 프롬프트와 똑같다면 평균은?
      en: (c) And if the negative is the same as the prompt?
    key: pos
    given: { pos: *positive, pos + 0: *negative, 0: *gap }
    load: { <<: *apart, negative: ["{pos}", "{sd}"], scale: 3 }
    slips:
      - value: 0
        ko: 네거티브는 프롬프트를 지우는 지우개가 아닙니다. 둘의 차이만큼 밀 뿐인데, 지금 그 차이는 얼마일까요?
        en: The negative does not erase the prompt. It pushes by the gap between them, and how wide is that now?
hints:
  - ko: 정규분포의 지수는 −(x − 평균)² / (2 × 분산)입니다. 프롬프트의 지수를 w배 하고 네거티브의 지수를 (w − 1)배 해서 빼 보세요.
    en: A bell's exponent is −(x − mean)² / (2 × variance). Take w times the prompt's and subtract w − 1 times the negative's.
  - ko: 폭이 같으면 평균도 픽셀과 똑같은 식을 따릅니다. 네거티브 + w × (포지티브 − 네거티브).
    en: "With equal widths the means follow the same rule as a pixel: negative + w × (positive − negative)."
solution:
  ko: |
    ::: dialogue
    학생: 두 평균 사이가 {pos - far}이고 w = 2니까, 프롬프트에서 두 칸 가서 {pos + 2*(pos - far)} 아닌가요?
    선생님: 그 셈대로면 w = 1에서는 어디죠?
    학생: 한 칸 간 곳이요. 아, w = 1은 가이던스가 없으니 제자리여야 하는데. w − 1칸이군요. 그럼 {key neg-11a-mean2}, w = 3에서는 {key neg-11a-mean3}.
    선생님: 폭은요? 폭이 같은 곡선을 w번 곱하고 w − 1번 나눕니다.
    학생: 곱할 때마다 좁아지고 나눌 때마다 도로 넓어지니 한 번만 남아요. 그대로 {key neg-11a-std}. (나)는 한 칸의 크기가 {gap}뿐이라 {pos} + 2 × {gap} = {key neg-11b}. (다)는 프롬프트가 지워져서 0이겠죠?
    선생님: 한 칸이 얼마죠?
    학생: 0이요. 그럼 아무 데도 안 가네요. {key neg-11c} 그대로예요.
    :::
  en: |
    ::: dialogue
    Student: The means are {pos - far} apart and w = 2, so I go two gaps from the prompt, to {pos + 2*(pos - far)}.
    Teacher: By that rule, where are you at w = 1?
    Student: One gap along. Oh, but w = 1 is no guidance, so I should not have moved. It must be w − 1 gaps. That gives {key neg-11a-mean2}, and {key neg-11a-mean3} at w = 3.
    Teacher: And the width? You multiply by a bell w times, and divide by an equally wide one w − 1 times.
    Student: Each division undoes the narrowing of one multiplication. That leaves one bell, so it is still {key neg-11a-std}. In (b) the gap is only {gap}: {pos} + 2 × {gap} = {key neg-11b}. And in (c) the prompt is erased, so 0?
    Teacher: How wide is the gap?
    Student: Zero. So nothing moves at all. It stays at {key neg-11c}.
    :::
