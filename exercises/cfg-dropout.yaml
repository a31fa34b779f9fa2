title:
  ko: 한 번도 지우지 않았다면
  en: If no prompt is ever dropped
intro:
  ko: 학습할 때 프롬프트를 한 번도 지우지 않은 모델이 있습니다.
  en: A model was trained without ever dropping a prompt.
parts:
  - id: cfg-dropout
    type: number
    quantity: scale
    question:
      ko: 이 모델이 멀쩡하게 동작하는 스케일이 딱 하나 있습니다. 얼마일까요?
      en: There is exactly one scale at which it works properly. Which?
    key: 1
    load: { widget: training, dropout: 0, scale: 3 }
    slips:
      - value: 0
        ko: 그 스케일에서는 배우지 못한 예측만 쓰게 됩니다.
        en: That scale uses nothing but the prediction that was never learned.
hints:
  - ko: 이 모델은 두 예측 가운데 어느 것을 배우지 못했을까요? 그 예측이 식에서 사라지는 스케일을 찾으세요.
    en: Which of the two predictions did it never learn? Find the scale at which that one drops out of the formula.
solution:
  ko: |
    프롬프트를 늘 보았으니 더 잘 따를 것 같지만, 이 모델은 조건 없는 예측을 연습한 적이 없습니다.

    식에서 그 예측에 곱해지는 수는 1 − s입니다. s = 1일 때만 엉터리 예측이 결과에 섞이지 않습니다.
  en: |
    Having always seen a prompt sounds like an advantage, but this model has never practised the unconditional prediction.

    The formula multiplies that prediction by 1 − s. Only at s = 1 does none of the nonsense get into the result.
