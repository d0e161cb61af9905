- id: zh-s-tea-leaf
  kind: figures
  request: 这几天收的鲜叶，给我出个简短的Word报告，用表格列出每个茶园该结多少钱（重量乘单价），再写个总金额，精确到元。
  files:
    鲜叶收购.xlsx:
      sheets:
        收购:
          - [日期, 茶园, 鲜叶重量(公斤), 单价(元/公斤)]
          - - "2027-04-01"
            - 云坞
            - 126
            - 38
          - - "2027-04-01"
            - 石笕
            - 94
            - 42
          - - "2027-04-01"
            - 杨梅岭
            - 151
            - 35
          - - "2027-04-02"
            - 云坞
            - 138
            - 36
          - - "2027-04-02"
            - 石笕
            - 117
            - 41
          - - "2027-04-03"
            - 杨梅岭
            - 163
            - 33
          - - "2027-04-03"
            - 云坞
            - 109
            - 34
          - - "2027-04-04"
            - 石笕
            - 132
            - 39
          - - "2027-04-04"
            - 杨梅岭
            - 88
            - 31
  expect:
    files:
      - format: docx
        rows:
          - [云坞, 13462]
          - [石笕, 13893]
          - [杨梅岭, 13392]
        numbers: [40747]
- id: zh-s-charging
  kind: figures
  request: 东湖站一共充了多少度？平均每单多少（一位小数）？撤销的不算。直接告诉我就行
  files:
    充电记录.csv:
      text: "单号,网点,状态,充电量(度)\nC01,东湖站,完成,42.6\nC02,北苑站,完成,58.3\nC03,东湖站,已撤销,61.0\nC04,东湖站,完成,37.9\nC05,北苑站,完成,44.1\nC06,东湖站,完成,55.4\nC07,北苑站,已撤销,20.5\nC08,东湖站,完成,29.8\nC09,东湖站,已撤销,18.2\nC10,东湖站,完成,47.3\n"
  expect:
    answer:
      numbers: [213.0, 42.6]
- id: zh-s-driving-pass
  kind: figures
  request: 驾校科目二三批的成绩在附件，麻烦按教练汇总成一张Excel：报考总数、通过总数、通过率（通过总数÷报考总数，百分数留一位小数）。
  files:
    科目二.xlsx:
      sheets:
        成绩:
          - [批次, 教练, 报考人数, 通过人数]
          - [一, 郜明, 24, 17]
          - [一, 蔺红, 18, 15]
          - [一, 冼志刚, 30, 19]
          - [二, 郜明, 21, 18]
          - [二, 蔺红, 26, 20]
          - [二, 冼志刚, 16, 13]
          - [三, 郜明, 19, 12]
          - [三, 蔺红, 23, 21]
          - [三, 冼志刚, 27, 16]
  expect:
    files:
      - format: xlsx
        rows:
          - [郜明, 64, 47]
          - [蔺红, 67, 56]
          - [冼志刚, 73, 48]
        numbers: [73.4, 83.6, 65.8]
- id: en-s-honey-yield
  kind: figures
  request: Short Word report on the honey harvest please. Yield is full weight minus empty weight. I want a table of total yield per apiary and the overall total, kg to one decimal.
  files:
    harvest.xlsx:
      sheets:
        Supers:
          - [Hive, Apiary, Full weight kg, Empty weight kg]
          - [H1, Larkfield, 31.4, 9.2]
          - [H2, Mill Copse, 27.8, 8.9]
          - [H3, Larkfield, 35.1, 9.4]
          - [H4, Quarry Top, 22.6, 9.1]
          - [H5, Mill Copse, 33.3, 9.0]
          - [H6, Quarry Top, 29.9, 8.8]
          - [H7, Larkfield, 18.7, 9.3]
          - [H8, Mill Copse, 30.5, 9.6]
  expect:
    files:
      - format: docx
        rows:
          - [Larkfield, 57.3]
          - [Mill Copse, 64.1]
          - [Quarry Top, 34.6]
        numbers: [156.0]
- id: en-s-rush-words
  kind: figures
  request: quick q - counting rush jobs only, which language had the most words and how many? and what % of ALL words in the sheet were rush (1 dp)
  files:
    translations.csv:
      text: "Job,Language,Words,Rush\nJ1,Polish,4200,no\nJ2,Tagalog,1850,yes\nJ3,Somali,2640,yes\nJ4,Polish,980,yes\nJ5,Tagalog,2275,yes\nJ6,Somali,3100,no\nJ7,Polish,1430,yes\nJ8,Somali,760,yes\nJ9,Tagalog,540,no\n"
  expect:
    answer:
      has: [Tagalog]
      numbers: [4125, 55.9]
- id: en-s-boat-hire
  kind: figures
  request: Can you make me a new spreadsheet with the weekend's takings by type of craft, one row each, plus a grand total? Takings = boats x hours each x rate.
  files:
    hire.xlsx:
      sheets:
        Weekend:
          - [Day, Craft, Boats, Hours each, Rate per hour]
          - [Fri, Kayak, 7, 2, 14]
          - [Fri, Canoe, 3, 3, 19]
          - [Sat, Kayak, 12, 3, 14]
          - [Sat, Pedalo, 9, 1, 23]
          - [Sat, Canoe, 6, 2, 19]
          - [Sun, Pedalo, 11, 2, 23]
          - [Sun, Kayak, 8, 2, 16]
          - [Sun, Canoe, 5, 4, 21]
  expect:
    files:
      - format: [xlsx, csv]
        rows:
          - [Kayak, 956]
          - [Canoe, 819]
          - [Pedalo, 713]
        numbers: [2488]
