format: 2
title: 너무 큰 스케일
parts:
  - id: why-where
    type: choice
    question: $s > 1$일 때 결과는 어디에 놓일까요?
    options:
      - id: between
        text: $u$와 $c$ 사이
        feedback: 그것은 $0 < s < 1$일 때입니다.
      - id: beyond
        text: $c$ 너머
        right: true
  - id: why-burn
    type: explain
    question: 스케일이 너무 크면 그림이 왜 망가질까요?
    model: 결과가 두 예측의 **바깥**으로 멀리 나가, 학습 데이터에 없던 값이 되기 때문입니다.
solution: 가이던스는 두 예측을 섞지 않습니다. 프롬프트가 가리키는 쪽으로 더 나아갑니다.
