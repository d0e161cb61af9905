- id: "en-u-missing-quotes"
  kind: question
  request: "which of the two roofers came in cheaper once you add the scaffolding? put their figures side by side in a Word doc for the landlord, he wants it by 3"
  expect: { question: true }
- id: "zh-u-missing-scores"
  kind: question
  request: "队员这次体测的成绩按总分排个名，前八名做成excel，下午报名要用，快点哈"
  expect: { question: true }
