format: 2
title: Too high a scale
parts:
  - id: why-where
    type: choice
    question: Where does the result lie when $s > 1$?
    options:
      - id: between
        text: Between $u$ and $c$
        feedback: That happens for $0 < s < 1$.
      - id: beyond
        text: Beyond $c$
        right: true
  - id: why-burn
    type: explain
    question: Why does too high a scale spoil a picture?
    model: The result lies far **outside** the two predictions, at values that the training data never had.
solution: Guidance does not blend the two predictions. It keeps going the way the prompt points.
