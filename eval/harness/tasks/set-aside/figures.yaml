- id: zh-w-fleet-fuel
  kind: figures
  request: 根据附件做一份二季度车辆油耗小结，Word。用表格列出每辆车的季度总里程和百公里油耗（按季度总油量除以总里程算，不要拿三个月平均，保留两位小数），再写上车队油费总额。
  files:
    二季度加油.xlsx:
      sheets:
        加油:
          - [车牌尾号, 月份, 里程(公里), 加油量(升), 油费(元)]
          - - K317
            - "4月"
            - 4200
            - 504
            - 3780
          - - M582
            - "4月"
            - 2600
            - 377
            - 2828
          - - P906
            - "4月"
            - 5100
            - 561
            - 4208
          - - K317
            - "5月"
            - 1500
            - 225
            - 1710
          - - M582
            - "5月"
            - 3900
            - 507
            - 3853
          - - P906
            - "5月"
            - 4700
            - 564
            - 4286
          - - K317
            - "6月"
            - 3800
            - 475
            - 3658
          - - M582
            - "6月"
            - 3100
            - 465
            - 3581
          - - P906
            - "6月"
            - 900
            - 135
            - 1040
  expect:
    files:
      - format: docx
        rows:
          - [K317, 9500, 12.67]
          - [M582, 9600, 14.05]
          - [P906, 10700, 11.78]
        numbers: [28944]

- id: zh-w-group-buy-net
  kind: figures
  request: 后台导出的团购单有重复行，同一个订单号只能算一次。扣掉退款以后三个自提点各实收多少，一共多少？直接告诉我就行，不用做文件
  files:
    团购订单.csv:
      text: |
        订单号,自提点,金额,退款
        T101,梧桐苑,186,0
        T102,望江里,242.5,30
        T103,梧桐苑,98,98
        T104,青石巷,315,0
        T102,望江里,242.5,30
        T105,望江里,167,0
        T106,青石巷,129.5,12
        T107,梧桐苑,408,25.5
        T108,青石巷,76,0
        T107,梧桐苑,408,25.5
        T109,望江里,354,0
        T110,梧桐苑,221,0
  expect:
    answer:
      has: [梧桐苑, 望江里, 青石巷]
      numbers: [789.5, 733.5, 508.5, 2031.5]

- id: zh-w-studio-power-split
  kind: figures
  request: 园区B栋2027年7月电费要分摊了。各家自用电按读数差算，每度0.92元；另外公共区域电费1850元按面积比例摊。给我一个Excel，每家一行，列出自用电费、公摊、应缴合计，最后加一行总计，金额到分。
  files:
    B栋抄表.xlsx:
      sheets:
        抄表:
          - [租户, 上月读数, 本月读数, 面积(平方米)]
          - [拾光摄影, 12480, 13720, 120]
          - [北辰画室, 8035, 8690, 180]
          - [一苇茶空间, 20110, 22245, 140]
          - [木也工坊, 5560, 7140, 60]
  expect:
    files:
      - format: xlsx
        rows:
          - [拾光摄影, 1584.8]
          - [北辰画室, 1268.6]
          - [一苇茶空间, 2482.2]
          - [木也工坊, 1675.6]
        numbers: [7011.2]

- id: en-w-linen-billing
  kind: figures
  request: Work out what each hotel owes us for March 2027 laundry. Pieces are on one tab, prices on the other. A hotel whose month comes to more than £1,200 gets 10% off the whole lot. No VAT. Excel please, one line per hotel, to the penny, and a grand total.
  files:
    laundry-march.xlsx:
      sheets:
        Pieces:
          - [Hotel, Item, Pieces]
          - [The Larches, Sheet, 640]
          - [Quay House, Towel, 910]
          - [Mill Inn, Sheet, 285]
          - [The Larches, Towel, 1120]
          - [Quay House, Tablecloth, 145]
          - [Mill Inn, Robe, 62]
          - [Quay House, Sheet, 470]
          - [The Larches, Robe, 88]
          - [Mill Inn, Towel, 395]
          - [The Larches, Sheet, 215]
        Prices:
          - [Item, Price per piece (£)]
          - [Sheet, 0.85]
          - [Towel, 0.42]
          - [Tablecloth, 1.6]
          - [Robe, 2.15]
  expect:
    files:
      - format: xlsx
        rows:
          - [The Larches, 1247.72]
          - [Quay House, 1013.7]
          - [Mill Inn, 541.45]
        numbers: [2802.87]

- id: en-w-conveyancing-days
  kind: figures
  request: "Partner's just asked how long our conveyancing cases take. Completed ones only: what's the median, what's the mean to one decimal, and which case was slowest? Just reply here."
  files:
    cases.csv:
      text: |
        Case,Status,Days to complete
        C-201,Completed,74
        C-202,Completed,112
        C-203,Fell through,31
        C-204,Completed,89
        C-205,Completed,203
        C-206,Open,
        C-207,Completed,66
        C-208,Completed,97
        C-209,Fell through,48
        C-210,Completed,131
        C-211,Completed,82
        C-212,Open,
        C-213,Completed,104
        C-214,Completed,78
  expect:
    answer:
      has: [C-205]
      numbers: [93, 103.6]

- id: en-w-recycling-rate
  kind: figures
  request: I need a short PDF for the sustainability committee on the first half of 2027. Give the recycling rate (recycled as a share of all waste by weight) for each site over the half year and for the company as a whole, as percentages to one decimal place, plus the total kg sent to landfill.
  files:
    waste.xlsx:
      sheets:
        Waste:
          - [Site, Quarter, Recycled (kg), Landfill (kg)]
          - [Ashgrove, Q1, 1840, 1210]
          - [Dunmere, Q1, 620, 930]
          - [Kelby Road, Q1, 3110, 990]
          - [Ashgrove, Q2, 2260, 1040]
          - [Dunmere, Q2, 1150, 700]
          - [Kelby Road, Q2, 2480, 1370]
  expect:
    files:
      - format: pdf
        has: [Ashgrove, Dunmere, Kelby Road]
        numbers: [64.6, 52.1, 70.3, 64.7, 6240]
