title:
  ko: 딱 필요한 만큼만
  en: Just enough
parameters:
  goal: { course: 90, choices: [70, 75, 80, 85, 95] }
intro:
  ko: 프롬프트는 ‘성’, 네거티브는 ‘안개’입니다. 위젯을 열고 스케일을 움직여 보세요.
  en: The prompt is “castle” and the negative is “fog”. Open the widget and move the scale.
parts:
  - id: neg-find
    type: number
    quantity: scale
    question:
      ko: 맑은 성을 {goal}% 이상 얻으면서 상자 밖의 점을 가장 적게 하는 스케일은? (소수 첫째 자리까지)
      en: Which scale gives at least {goal}% clear castles with the fewest points outside the box? One decimal is enough.
    scene: { prompt: castle, negative: fog }
    measure: shares.0
    reach: goal/100
    margin: 0.1
    words: [smallest, lowest, least, minimum, best, 최소, 최적, 가장 낮은, 가장 작은]
    others: [share, 비율]
    load: { widget: plane, prompt: castle, negative: fog, scale: 1, controls: scale sweep }
hints:
  - ko: 스케일이 1을 넘으면 두 곡선이 함께 올라갑니다. 그렇다면 목표를 넘는 스케일 가운데 어느 것이 가장 나을까요?
    en: Above scale 1 both curves climb together. So which of the scales that meet the goal is best?
solution:
  ko: |
    넉넉하게 올리고 싶어지지만, 스케일을 올릴수록 상자 밖의 점도 늘어납니다. 그러니 답은 목표에 처음 닿는 스케일, 약 {key neg-find}입니다.

    실제 도구에서도 마찬가지입니다. 원하는 것이 나오는 가장 낮은 스케일이 그림을 가장 덜 태웁니다.
  en: |
    It is tempting to leave a generous margin, but every rise in the scale sends more points outside. So the answer is the scale that first meets the goal: about {key neg-find}.

    The same goes for a real tool. The lowest scale that gives you what you want burns the picture least.
