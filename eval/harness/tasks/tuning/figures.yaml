- id: en-t-no-show-rate
  kind: figures
  request: "Which clinic had the worst no-show rate over February (missed out of booked), and what was it, to 1 decimal? Also how many missed appts did we have altogether. Just tell me, no need for a document"
  files:
    appointments.xlsx:
      sheets:
        February:
          - - "Week starting"
            - "Clinic"
            - "Booked"
            - "Missed"
          - - "2027-02-01"
            - "Dental"
            - 42
            - 5
          - - "2027-02-01"
            - "Physio"
            - 31
            - 6
          - - "2027-02-01"
            - "Podiatry"
            - 18
            - 1
          - - "2027-02-08"
            - "Dental"
            - 47
            - 4
          - - "2027-02-08"
            - "Physio"
            - 29
            - 7
          - - "2027-02-08"
            - "Podiatry"
            - 22
            - 3
          - - "2027-02-15"
            - "Dental"
            - 39
            - 8
          - - "2027-02-15"
            - "Physio"
            - 34
            - 4
          - - "2027-02-15"
            - "Podiatry"
            - 21
            - 2
          - - "2027-02-22"
            - "Dental"
            - 45
            - 6
          - - "2027-02-22"
            - "Physio"
            - 27
            - 5
          - - "2027-02-22"
            - "Podiatry"
            - 16
            - 2
  expect:
    answer:
      has:
        - "Physio"
      numbers: [18.2, 53]

- id: en-t-appeal-report
  kind: figures
  request: "The trustees want a short Word report on the winter appeal. Please put in a table of money received by source, to the penny, and the overall total received. Pledges aren't in the bank yet so they mustn't be counted in those, but do say separately how much is still pledged in total."
  files:
    winter-appeal.csv:
      text: |
        Ref,Source,Amount (GBP),Status
        D101,Bake sale,186.4,Received
        D102,Online,425,Received
        D103,Corporate,1500,Pledged
        D104,Street collection,312.75,Received
        D105,Online,268.5,Received
        D106,Corporate,950,Received
        D107,Bake sale,143.25,Received
        D108,Online,120,Pledged
        D109,Street collection,207.62,Received
        D110,Corporate,675,Received
        D111,Online,89.99,Received
  expect:
    files:
      - format: "docx"
        rows:
          - - "Bake sale"
            - 329.65
          - - "Online"
            - 783.49
          - - "Street collection"
            - 520.37
          - - "Corporate"
            - 1625
        numbers: [3258.51, 1620]

- id: en-t-stock-value
  kind: figures
  request: "stock value (qty x unit cost) per supplier + a grand total. new excel file thx"
  files:
    count.xlsx:
      sheets:
        Count:
          - - "Item"
            - "Supplier"
            - "Qty"
            - "Unit cost"
          - - "Stretch wrap"
            - "Kestrel Packaging"
            - 64
            - 7.5
          - - "Nitrile gloves"
            - "Norvale Safety"
            - 38
            - 6
          - - "Parcel tape"
            - "Kestrel Packaging"
            - 210
            - 1.2
          - - "Euro pallet"
            - "Ashby Timber"
            - 45
            - 11
          - - "Hi-vis vest"
            - "Norvale Safety"
            - 26
            - 4.5
          - - "Carton large"
            - "Kestrel Packaging"
            - 480
            - 0.85
          - - "Pallet collar"
            - "Ashby Timber"
            - 32
            - 8.25
          - - "Safety boots"
            - "Norvale Safety"
            - 9
            - 37
          - - "Dunnage board"
            - "Ashby Timber"
            - 0
            - 3.4
  expect:
    files:
      - format: "xlsx"
        rows:
          - - "Kestrel Packaging"
            - 1140
          - - "Norvale Safety"
            - 678
          - - "Ashby Timber"
            - 759
        numbers: [2577]

- id: zh-t-class-average
  kind: figures
  request: "两个班物理平均分各是多少？缺考的不算，保留一位小数。再告诉我谁没到60分（缺考的除外）。直接回我就行不用做文件"
  files:
    物理小测.xlsx:
      sheets:
        成绩:
          - - "班级"
            - "姓名"
            - "物理"
          - - "一班"
            - "卞雨桐"
            - 88
          - - "一班"
            - "仇子昂"
            - 57
          - - "一班"
            - "邓可欣"
            - 93
          - - "一班"
            - "樊嘉树"
            - 74
          - - "一班"
            - "葛思源"
            - "缺考"
          - - "一班"
            - "何沐阳"
            - 81
          - - "二班"
            - "纪若楠"
            - 69
          - - "二班"
            - "柯景行"
            - 95
          - - "二班"
            - "黎书瑶"
            - 52
          - - "二班"
            - "孟星野"
            - 78
          - - "二班"
            - "倪安然"
            - 84
          - - "二班"
            - "裴一诺"
            - 66
          - - "二班"
            - "乔亦舟"
            - 59
  expect:
    answer:
      has:
        - "仇子昂"
        - "黎书瑶"
        - "乔亦舟"
      numbers: [78.6, 71.9]

- id: zh-t-bakery-quarter
  kind: figures
  request: "根据附件给老板出一份一季度经营简报（PDF）。净收入＝营业额－退款，要写清三家店各自的季度净收入、三家合计，还有净收入最高那家占合计的百分比（一位小数）。金额精确到元，不要折成万。"
  files:
    面包房一季度.xlsx:
      sheets:
        流水:
          - - "月份"
            - "门店"
            - "营业额（元）"
            - "退款（元）"
          - - "1月"
            - "滨江店"
            - 48620
            - 1230
          - - "1月"
            - "城北店"
            - 35480
            - 860
          - - "1月"
            - "大学城店"
            - 21950
            - 410
          - - "2月"
            - "滨江店"
            - 52340
            - 1570
          - - "2月"
            - "城北店"
            - 39120
            - 640
          - - "2月"
            - "大学城店"
            - 12780
            - 290
          - - "3月"
            - "滨江店"
            - 46910
            - 980
          - - "3月"
            - "城北店"
            - 41260
            - 1120
          - - "3月"
            - "大学城店"
            - 44370
            - 750
  expect:
    files:
      - format: "pdf"
        has:
          - "滨江店"
          - "城北店"
          - "大学城店"
        numbers: [144090, 113240, 77650, 334980, 43]

- id: zh-t-expense-summary
  kind: figures
  request: "报销按部门汇总一下金额,驳回的别算,最后加一行合计,给我excel"
  files:
    报销明细.csv:
      text: |
        单号,部门,类别,金额,审批状态
        BX01,市场部,差旅,2380.5,已通过
        BX02,研发部,办公,465,已通过
        BX03,市场部,招待,1860,已驳回
        BX04,行政部,办公,728.6,已通过
        BX05,研发部,差旅,3145,已通过
        BX06,市场部,招待,992,已通过
        BX07,行政部,交通,156.8,已通过
        BX08,研发部,培训,2600,已驳回
        BX09,市场部,交通,214.3,已通过
        BX10,研发部,交通,87.5,已通过
        BX11,行政部,培训,1200,已通过
  expect:
    files:
      - format: "xlsx"
        rows:
          - - "市场部"
            - 3586.8
          - - "研发部"
            - 3697.5
          - - "行政部"
            - 2085.4
        numbers: [9369.7]
