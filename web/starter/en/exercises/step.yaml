format: 2
title: One pixel
parameters:
  u: 0.2
  c: { course: 0.6, choices: [0.4, 0.5, 0.6, 0.7] }
  s: { course: 3, from: 2, to: 5, step: 1 }
intro: The two predictions are $u = \var{u}$ and $c = \var{c}$.
parts:
  - id: step
    type: number
    question: What is the result at scale {s}?
    key: u + s*(c - u)
    slips:
      - value: c + s*(c - u)
        text: The formula starts from $u$, not from $c$.
hints:
  - Find the difference $c - u$ first.
solution: |
  $$\var{u} + \var{s} \times (\var{c} - \var{u}) = \var{key step}$$
