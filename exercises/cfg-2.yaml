title:
  ko: 스케일 1에서 네거티브는?
  en: The negative at scale 1
intro:
  ko: 네거티브 프롬프트를 쓰면 식은 ‘네거티브 + s × (포지티브 − 네거티브)’가 됩니다. 포지티브는 p, 네거티브는 n으로 줄여 써도 됩니다.
  en: With a negative prompt the formula reads “negative + s × (positive − negative)”. You may write p for positive and n for negative.
parts:
  - id: cfg-2
    type: formula
    question:
      ko: s = 1을 넣고 끝까지 정리하면 무엇이 남을까요?
      en: Put in s = 1 and simplify as far as you can. What is left?
    symbols:
      p:
        ko: 포지티브
        en: positive
        also: [pos, cond, conditional, 긍정, 조건 있음, 조건 있는, 파지티브, 포지, p_pos, d_pos, x_pos]
      n:
        ko: 네거티브
        en: negative
        also: [neg, uncond, unconditional, 부정, 조건 없음, 조건 없는, 네가티브, 네거, p_neg, d_neg, x_neg]
      s: { ko: s, en: s, also: [w], value: 1 }
    key: p
    scale: 1
    load: { widget: line, start: negative, scale: 1 }
    slips:
      - value: n
        ko: 그것은 스케일이 0일 때의 결과입니다.
        en: That is what scale 0 gives.
      - value: p - n
        ko: 괄호 앞에 있던 네거티브를 빠뜨렸습니다.
        en: You dropped the negative that stands before the bracket.
      - value: 2p - n
        ko: 그것은 스케일이 2일 때의 결과입니다. 식은 네거티브에서 출발합니다.
        en: That is what scale 2 gives. The formula starts from the negative.
hints:
  - ko: 1을 곱하면 괄호를 그대로 풀 수 있습니다.
    en: Multiplying by 1 lets you drop the brackets.
  - ko: 더하고 다시 빼는 항이 있는지 보세요.
    en: Look for a term that is added and then taken away.
solution:
  ko: |
    네거티브가 식에 두 번이나 나오니 조금은 영향을 줄 것 같습니다. 그런데 s = 1을 넣으면 이렇게 됩니다.

    n + 1 × (p − n) = n + p − n = p

    네거티브는 한 번 더해지고 한 번 빠져서 사라집니다. 스케일 1에서는 네거티브 칸에 무엇을 적어도 같은 그림이 나옵니다.
  en: |
    The negative appears twice, so you might expect it to count for something. Put in s = 1:

    n + 1 × (p − n) = n + p − n = p

    It is added once and subtracted once, and so it vanishes. At scale 1 you get the same picture whatever the negative box holds.
