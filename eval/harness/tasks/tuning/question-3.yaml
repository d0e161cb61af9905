- id: "zh-question-missing-last-year"
  kind: question
  request: "把今年各网点的件量跟去年同期比一下，算出每个网点的同比增长率，做成表给我"
  files:
    "2027年1月件量.xlsx":
      sheets:
        "件量":
          - - "网点"
            - "月份"
            - "件量"
          - - "柳湾"
            - "2027年1月"
            - 18420
          - - "石桥铺"
            - "2027年1月"
            - 23765
          - - "望江"
            - "2027年1月"
            - 15308
          - - "北站"
            - "2027年1月"
            - 30941
  expect: { question: true }

- id: "en-question-missing-quotes"
  kind: question
  request:
    "Put the three roofing quotes side by side in a Word table - price, warranty, start date - and tell me which is cheapest. Need it for\
    \ the residents meeting tonight"
  expect: { question: true }
