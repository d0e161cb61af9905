- id: zh-s-missing-meter
  kind: question
  request: 把各摊位这个月的电表读数减掉上个月的，按每度0.92元算出每家电费，做成Excel给我
  expect: { question: true }
- id: en-s-missing-referee
  kind: question
  request: Could you condense the referee's comments on my thesis chapter into a one-page Word list of the changes she wants, with her page numbers
  expect: { question: true }
