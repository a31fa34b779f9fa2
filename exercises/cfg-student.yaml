title:
  ko: 선생과 학생
  en: Teacher and student
parameters:
  steps: { course: 50, choices: [20, 24, 28, 30, 40] }
  g: { course: 4, from: 2, to: 8, step: 1 }
intro:
  ko: 선생은 스케일 {g}에서, 증류한 학생은 guidance {g}, cfg 1에서 각각 {steps}걸음을 걷습니다.
  en: The teacher runs at scale {g}, and its distilled student at guidance {g} and cfg 1. Each takes {steps} steps.
parts:
  - id: cfg-student-saved
    type: number
    quantity: calls
    question:
      ko: 학생은 선생보다 디노이저를 몇 번 덜 부를까요?
      en: How many fewer denoiser calls does the student make?
    key: 2*steps - steps
    words: [difference, 차이]
    others: [teacher, 선생, 선생님]
    load: { widget: distill, guidance: "{g}", sampler: { method: euler, steps: "{steps}" } }
    slips:
      - value: 0
        ko: 걸음 수는 같지만 한 걸음에 드는 호출이 다릅니다.
        en: They take as many steps, but not as many calls in each.
      - value: (g - 1)*steps
        ko: 스케일이 얼마든 선생은 걸음마다 두 번만 부릅니다.
        en: Whatever the scale, the teacher makes just two calls a step.
  - id: cfg-student-negative
    type: choice
    question:
      ko: 학생에게 네거티브 ‘안개’를 주면 어떻게 될까요?
      en: What happens if you give the student the negative “fog”?
    options:
      - id: same-as-teacher
        ko: 선생처럼 안개가 줄어든다
        en: The fog thins, as it does for the teacher
        feedback:
          ko: 학생이 배운 것은 빈 조건에서 출발한 결과뿐입니다. 네거티브는 어느 호출로 들어갈까요?
          en: The student learned only the result for an empty negative. Which call would take this one?
      - id: nothing
        ko: 아무것도 바뀌지 않는다
        en: Nothing changes
        right: true
      - id: by-guidance
        ko: guidance 값이 클 때만 안개가 줄어든다
        en: The fog thins only at a high guidance number
        feedback:
          ko: guidance 값은 cfg가 아닙니다. 올려도 두 번째 호출은 생기지 않습니다.
          en: The guidance number is not cfg. Raising it brings no second call.
    explanation:
      ko: 네거티브는 두 번째 호출의 프롬프트인데, cfg 1에서는 그 호출이 없습니다.
      en: A negative is the prompt of the second call, and at cfg 1 there is no second call.
hints:
  - ko: 둘이 걸음마다 몇 번씩 부르는지부터 세어 보세요.
    en: Start by counting each one's calls in a single step.
solution:
  ko: |
    선생은 {steps} × 2 = {2*steps}번, 학생은 {steps}번 부르므로 {key cfg-student-saved}번을 아낍니다.

    아낀 것이 바로 네거티브가 들어가던 호출입니다. 그래서 학생은 네거티브에 반응하지 않습니다.
  en: |
    The teacher makes {steps} × 2 = {2*steps} calls and the student {steps}, which saves {key cfg-student-saved}.

    The calls it saves are the very ones that took the negative. That is why the student does not respond to one.
