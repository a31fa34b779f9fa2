title:
  ko: 자르지 말고 나누기
  en: Divide, don't clip
parameters:
  t: { course: 2, choices: [2, 2.5, 4, 5] }
  a: { course: 1.2, from: 1.1, to: 1.9, step: 0.1 }
intro:
  ko: 동적 임계값은 픽셀 값 대부분이 ±t 안에 들도록 문턱 t를 정하고, 값을 ±t에서 자른 뒤 t로 나눕니다. 어떤 그림에서 t는 {t}입니다.
  en: Dynamic thresholding finds a level t that most of the values stay within, clips at ±t, and then divides by t. In one picture t is {t}.
parts:
  - id: cfg-threshold
    type: number
    question:
      ko: 값이 {a}이던 픽셀은 얼마가 될까요?
      en: What becomes of a pixel whose value was {a}?
    key: a/t
    given: { t: [t, threshold, level, 문턱, 임계값] }
    slips:
      - value: 1
        ko: 그것은 그냥 잘랐을 때의 값입니다. 이 픽셀은 문턱을 넘지 않습니다.
        en: That is what plain clipping gives. This pixel is below the level.
      - value: a
        ko: 잘리지 않는 픽셀도 함께 나눕니다.
        en: Pixels that are not clipped are divided too.
hints:
  - ko: 먼저 이 값이 ±t 안에 드는지 보세요.
    en: First see whether the value lies within ±t.
solution:
  ko: |
    1을 넘으니 잘릴 것 같지만, 자르는 기준은 1이 아니라 {t}입니다. 그대로 통과한 뒤 나누어져 {a} ÷ {t} = {a/t}입니다.

    1과 {t} 사이의 값들이 모두 흰색이 되지 않고 서로 다른 밝기로 남습니다. 그래서 음영이 살아납니다.
  en: |
    It is above 1, so you might expect it to be clipped, but the cut is at {t}. It passes untouched and is then divided: {a} ÷ {t} = {a/t}.

    Values between 1 and {t} keep their different shades instead of all turning white, and that is what saves the picture.
