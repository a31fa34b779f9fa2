title:
  ko: 왜 두 배로 느려질까
  en: Why twice the time
parameters:
  steps: { course: 20, choices: [8, 12, 15, 24, 25, 28, 30, 35, 40, 50] }
intro:
  ko: ComfyUI에서 스케일을 1에서 7로 올렸더니 그림 한 장에 드는 시간이 거의 두 배가 되었습니다.
  en: In ComfyUI you raise the scale from 1 to 7, and a picture now takes nearly twice as long.
parts:
  - id: cfg-3-why
    type: choice
    question:
      ko: 왜 그럴까요?
      en: Why?
    options:
      - id: more-steps
        ko: 걸음 수가 늘어나서
        en: It takes more steps
        feedback:
          ko: 걸음 수는 샘플러 설정이 정합니다. 스케일을 바꿔도 그대로입니다.
          en: The sampler's settings fix the number of steps, and the scale leaves it alone.
      - id: two-calls
        ko: 걸음마다 디노이저를 두 번 불러서
        en: Two calls a step
        right: true
      - id: classifier
        ko: 그림을 검사하는 분류기가 따로 돌아서
        en: A separate classifier checks the picture
        feedback:
          ko: 이름 그대로 분류기는 없습니다(classifier-free).
          en: As the name says, there is no classifier.
      - id: bigger-numbers
        ko: 스케일이 클수록 계산량이 늘어서
        en: A larger scale is more work
        feedback:
          ko: 스케일은 곱셈 한 번일 뿐입니다. 2든 20이든 걸리는 시간은 같습니다.
          en: The scale is one multiplication. It takes as long at 2 as at 20.
    explanation:
      ko: 식에는 조건 있는 예측과 조건 없는 예측이 모두 필요해서, 걸음마다 디노이저를 두 번 부릅니다. 스케일 1에서는 조건 없는 예측이 지워지므로 ComfyUI는 그 호출을 건너뜁니다.
      en: The formula needs both the conditional and the unconditional prediction, so every step calls the denoiser twice. At scale 1 the unconditional one cancels, and ComfyUI skips it.
  - id: cfg-3-calls
    type: number
    quantity: calls
    words: [conditional, unconditional, 조건부, 무조건부, 조건, 무조건]
    question:
      ko: 가이던스를 켜고 {steps}걸음을 걸으면 디노이저를 모두 몇 번 부를까요?
      en: With guidance on, how many denoiser calls do {steps} steps take?
    key: 2*steps
    others:
      [
        uncond,
        unconditional,
        unc,
        조건 없음,
        조건 없는,
        무조건,
        비조건,
        cond,
        conditional,
        조건 있음,
        조건 있는,
        조건부,
      ]
    slips:
      - value: steps
        ko: 그것은 가이던스가 없을 때의 횟수입니다.
        en: That is the count without guidance.
      - value: 7*steps
        ko: 스케일은 호출 횟수에 곱해지지 않습니다.
        en: The scale does not multiply the calls.
hints:
  - ko: 한 걸음의 결과를 구하려면 예측이 몇 개 필요한지 식에서 세어 보세요.
    en: Count the predictions that the formula needs for one step.
solution:
  ko: |
    더 세게 미니까 걸음이 늘어난다고 생각하기 쉽지만, 걸음 수는 그대로입니다. 달라지는 것은 한 걸음에 드는 계산량입니다.

    걸음마다 프롬프트를 주고 한 번, 주지 않고 한 번 부르므로 {steps} × 2 = {2*steps}번입니다.
  en: |
    Pushing harder sounds as if it should take more steps, but their number stays put. What changes is the price of each.

    Every step makes one call with the prompt and one without: {steps} × 2 = {2*steps} calls.
