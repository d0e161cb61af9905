- id: zh-w-missing-floor-areas
  kind: question
  request: 按附件里各户的建筑面积，把这次外墙维修的86400元分摊到户，做成Excel，我要直接发给业主收钱。
  files:
    业主名单.csv:
      text: |
        房号,业主
        101,茅一苇
        102,商晴
        201,路怀远
        202,殷小禾
  expect: { question: true }

- id: en-w-missing-transcript
  kind: question
  request: Pull the five best quotes, word for word, from the interview transcript I've attached and put them in a Word doc with the timestamps.
  expect: { question: true }
