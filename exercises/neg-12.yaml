format: 2
title:
  ko: 문제 12. 성과 안개
  en: Problem 12. Castle and fog
parameters:
  wb: { course: 8, from: 3, to: 10, step: 1 }
  wc: { course: 8, from: 4, to: 10, step: 0.5 }
intro:
  ko: 프롬프트는 ‘성’입니다. 먼저 답을 어림해 보고, 2차원 위젯에서 확인해 적으세요.
  en: The prompt is “castle”. Guess each answer first, then read it off the 2-D widget.
parts:
  - id: neg-12a-clear
    type: share
    question:
      ko: (가) 네거티브가 ‘안개’이고 w = 1일 때, 맑은 성의 비율은?
      en: (a) With the negative “fog” and w = 1, what share are clear castles?
    scene: &unguided { prompt: castle, negative: fog, scale: 1 }
    measure: shares.0
    margin: 0.01
    scale: 1
    words: &clear [맑은]
    others: &not-clear [foggy, outside, 밖]
    slips:
      - from: 0.7
        to: 1
        <<: &expects-clear
          ko: 네거티브가 안개를 걷어 냈을 거라고 보았군요. w = 1일 때 식에 네거티브가 남는지 확인해 보세요.
          en: You expected the negative to clear the fog. Check whether it survives in the formula at w = 1.
      - &half
        from: 0.495
        to: 0.505
        ko: 생각은 맞습니다. 다만 가이던스가 없으면 점 몇 개는 숲에 더 가까이 떨어집니다. 위젯에서 읽어 보세요.
        en: That is the right idea, but with no guidance a few dots land nearer to a forest. Read it off the widget.
  - id: neg-12a-fog
    type: share
    question:
      ko: (가) 안개 낀 성의 비율은?
      en: (a) And foggy castles?
    scene: *unguided
    measure: shares.1
    margin: 0.01
    scale: 1
    words: [foggy]
    others: [맑은, outside, 밖]
    slips:
      - from: 0
        to: 0.25
        <<: *expects-clear
      - *half
  - id: neg-12b-clear
    type: share
    question:
      ko: (나) 네거티브도 ‘성’이고 w = {wb}일 때, 맑은 성의 비율은?
      en: (b) With “castle” as the negative too and w = {wb}, what share are clear castles?
    scene: { prompt: castle, negative: castle, scale: "{wb}" }
    measure: shares.0
    margin: 0.01
    scale: wb
    words: *clear
    others: *not-clear
    slips:
      - from: 0
        to: 0.1
        ko: 성이 사라질 거라고 보았군요. 두 예측이 같으면 그 차이는 얼마일까요?
        en: You expected the castles to vanish. If the two predictions are the same, what is their difference?
      - *half
  - id: neg-12c-clear
    type: share
    question:
      ko: (다) 네거티브가 ‘안개’이고 w = {wc}일 때, 맑은 성의 비율은?
      en: (c) With the negative “fog” and w = {wc}, what share are clear castles?
    scene: &strong { prompt: castle, negative: fog, scale: "{wc}" }
    measure: shares.0
    margin: 0.005
    scale: wc
    words: *clear
    others: *not-clear
    slips:
      - from: 0.45
        to: 0.51
        ko: 그것은 네거티브가 아무 일도 하지 않을 때의 비율입니다.
        en: That is the share when the negative does nothing.
  - id: neg-12c-mean
    type: number
    quantity: mean
    question:
      ko: (다) 그때 x₂의 평균은?
      en: (c) What is the mean of x₂ then?
    scene: *strong
    measure: mean.1
    margin: 0.2
    scale: wc
    slips:
      - from: 0.4
        to: 0.6
        ko: 그것은 맑은 성 무리의 중심입니다. 점들이 정말 거기서 멈추는지 보세요.
        en: That is the centre of the clear castles. See whether the points really stop there.
hints:
  - ko: (가)와 (나)에서 네거티브 + w × (포지티브 − 네거티브)에 무엇이 남는지 정리해 보세요. 값은 위젯에서 읽습니다.
    en: In (a) and (b), see what is left of negative + w × (positive − negative). Then read the value off the widget.
  - ko: 비율은 가장 가까운 무리를 기준으로 셉니다. 데이터 상자를 한참 벗어난 점도 어느 한 무리로 셉니다.
    en: Shares go by the nearest cluster, so a point far outside the data box still counts for one of them.
solution:
  ko: |
    ::: dialogue
    학생: (가)는 안개를 피하라고 했으니 거의 다 맑겠죠.
    선생님: w = 1인데요?
    학생: 아, 네거티브가 지워지죠. 맑은 성 {key neg-12a-clear}, 안개 낀 성 {key neg-12a-fog}. 나머지는 숲에 더 가까운 점이고요. 그래도 (나)에서는 성이 사라지지 않나요?
    선생님: 성에서 성을 빼면 얼마죠?
    학생: 0이요. 몇 배를 해도 0이니 (가)와 같은 {key neg-12b-clear}네요. (다)는 맑은 성이 {key neg-12c-clear}이니 대성공, 평균은 0.5!
    선생님: 세로축의 눈금을 읽어 보세요.
    학생: {key neg-12c-mean}… 가장 가까운 고리가 맑은 성일 뿐, 데이터 근처에도 없군요.
    선생님: 그래서 비율만 보지 말고 점이 어디에 있는지도 봐야 합니다.
    :::
  en: |
    ::: dialogue
    Student: In (a) I asked for no fog, so nearly all will be clear.
    Teacher: At w = 1?
    Student: Right, the negative cancels. {key neg-12a-clear} clear and {key neg-12a-fog} foggy, and the rest fell nearer to a forest. But surely in (b) the castles vanish.
    Teacher: What is castle minus castle?
    Student: Zero, however many times I add it. So {key neg-12b-clear}, as in (a). And (c) is a triumph: {key neg-12c-clear} clear castles, with a mean of 0.5!
    Teacher: Read the vertical axis.
    Student: {key neg-12c-mean}… So that ring is merely the nearest. They are nowhere near the data.
    Teacher: So never read the shares without looking at where the dots are.
    :::
