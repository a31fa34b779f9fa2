format: 2
title:
  ko: 시드를 바꿔도 같은 그림
  en: Every seed, the same picture
intro:
  ko: cfg 12로 ‘코트’를 스무 장 뽑았습니다. 모두 코트는 맞는데, 시드가 달라도 생김새가 거의 같습니다.
  en: You draw twenty pictures of “coat” at cfg 12. All are coats, but whatever the seed, they are nearly the same coat.
parts:
  - id: cfg-variety
    type: choice
    question:
      ko: 코트는 그대로 코트이면서 더 다양해지게 하려면?
      en: How do you get more variety, and still get coats?
    load: { widget: gallery, seed: 60, scale: 12, controls: scale judge chart seed }
    options:
      - id: seeds
        ko: 시드를 더 많이 뽑는다
        en: Try many more seeds
        feedback:
          ko: 새 시드도 같은 쪽으로 똑같이 세게 밀립니다.
          en: Each new seed is pushed the same way, and just as hard.
      - id: lower
        ko: cfg를 3쯤으로 내린다
        en: Lower cfg to about 3
        right: true
      - id: "off"
        ko: cfg를 0으로 내린다
        en: Lower cfg to 0
        feedback:
          ko: 다양해지기는 하지만, 0에서는 프롬프트가 무시됩니다.
          en: That is certainly varied, but at 0 the prompt is ignored.
      - id: higher
        ko: cfg를 더 올린다
        en: Raise cfg further
        feedback:
          ko: 이미 모두 코트입니다. 더 밀어서 얻을 것은 탄 색뿐입니다.
          en: They are all coats already. Pushing harder only burns them.
hints:
  - ko: 위젯을 열고, 그래프에서 일치가 천장에 처음 닿는 곳을 찾아보세요.
    en: Open the widget, and find where match first reaches the top of the chart.
solution:
  ko: 스케일을 올리면 프롬프트를 더 잘 따르는 대신 다양성을 잃습니다. 일치는 낮은 스케일에서 이미 천장에 닿으니, 프롬프트를 따르는 **가장 낮은 스케일**이 가장 다양합니다.
  en: Guidance pays for faithfulness with variety. Faithfulness is complete at a fairly low scale, so the **lowest scale** that follows the prompt keeps the most variety.
