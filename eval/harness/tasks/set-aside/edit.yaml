- id: zh-w-showroom-script
  kind: edit
  request: 讲解词改三处：公司更名了，全文的“恒屿照明”都换成“恒屿光电”；“老厂房模型”那一节整个删掉；专利数量更新成86项。其他的字一个都别动。
  files:
    展厅讲解词.docx:
      markdown: |
        # 恒屿照明展厅讲解词

        各位来宾，欢迎来到恒屿照明。全程参观约25分钟。

        ## 企业概况

        恒屿照明成立于2009年，现有员工420人，拥有专利71项。

        ## 老厂房模型

        您左手边是创业时的红砖车间，当时只有两条手工线。

        ## 光学实验室

        恒屿照明的灯具出厂前都要在这里抽检。请勿触摸积分球。

        | 产品 | 光效（流明每瓦） | 备注 |
        | --- | --- | --- |
        | 隧道灯 | 165 | 恒屿照明自研透镜 |
        | 教室灯 | 110 | 防眩光 |

        ## 结束语

        感谢各位的到来，出口处可领取纪念书签。
  expect:
    files:
      - format: docx
        has:
          - 欢迎来到恒屿光电
          - 恒屿光电成立于2009年
          - 恒屿光电的灯具
          - "86项"
          - 请勿触摸积分球
          - 出口处可领取纪念书签
        lacks:
          - 恒屿照明
          - 老厂房模型
          - 红砖
          - "71项"
        headings: [企业概况, 光学实验室, 结束语]
        in_order: [企业概况, 光学实验室, 结束语]
        rows:
          - [隧道灯, 165]

- id: zh-w-seedling-list
  kind: edit
  request: 苗木清单里桂花数量改成30，鸡爪槭单价改成565。金额和合计的公式要留着，别给我写成死数，“说明”那页不要动。
  files:
    苗木清单.xlsx:
      sheets:
        清单:
          - [品种, 规格, 数量, 单价, 金额]
          - - 香樟
            - 胸径12cm
            - 18
            - 680
            - { formula: C2*D2, value: 12240 }
          - - 桂花
            - 冠幅250cm
            - 24
            - 450
            - { formula: C3*D3, value: 10800 }
          - - 红叶石楠
            - 球径120cm
            - 60
            - 95
            - { formula: C4*D4, value: 5700 }
          - - 鸡爪槭
            - 地径8cm
            - 12
            - 520
            - { formula: C5*D5, value: 6240 }
          - - 茶梅
            - 高40cm
            - 300
            - 7
            - { formula: C6*D6, value: 2100 }
          - - 合计
            - ""
            - ""
            - ""
            - { formula: "SUM(E2:E6)", value: 37080 }
        说明:
          - [项目, 内容]
          - [报价范围, 含运费，不含栽植]
          - - 养护期
            - "12个月"
  expect:
    files:
      - format: xlsx
        cells:
          {
            清单!C3: 30,
            清单!D5: 565,
            清单!C2: 18,
            清单!D3: 450,
            清单!E3: =C3*D3,
            清单!E5: =C5*D5,
            清单!E7: "=SUM(E2:E6)",
            说明!B2: 含运费，不含栽植,
          }

- id: zh-w-downtime-tickets
  kind: edit
  request: 这张表：作废的行删掉，最右边加一列“停机损失”=停机小时×每小时损失，然后按停机损失从高到低排。
  files:
    维修工单.xlsx:
      sheets:
        工单:
          - [工单号, 设备, 状态, 停机小时, 每小时损失]
          - [W01, 贴标机, 已完成, 3, 420]
          - [W02, 空压机, 作废, 5, 300]
          - [W03, 灌装线, 已完成, 2.5, 1600]
          - [W04, 封箱机, 处理中, 6, 180]
          - [W05, 码垛机, 作废, 1, 900]
          - [W06, 杀菌釜, 已完成, 4, 1250]
          - [W07, 喷码机, 处理中, 7, 260]
  expect:
    files:
      - format: xlsx
        has: [停机损失]
        lacks: [空压机, 码垛机]
        in_order: [杀菌釜, 灌装线, 喷码机, 贴标机, 封箱机]
        rows:
          - [W06, 杀菌釜, 5000]
          - [W03, 灌装线, 4000]
          - [W07, 喷码机, 1820]
          - [W01, 贴标机, 1260]
          - [W04, 封箱机, 1080]

- id: en-w-podcast-guest-brief
  kind: edit
  request: 'A few changes to the guest brief, please. We''ve moved from Studio Wren to Studio Heron (it''s in there more than once). Add a bullet to the What to bring list: "Photo ID for reception". And put a new section called Cancelling just before Contact, saying "Please give us 48 hours of notice." Leave the rest alone.'
  files:
    guest-brief.docx:
      markdown: |
        # Small Hours podcast: guest brief

        We record in Studio Wren at 41 Calloway Yard. Studio Wren is on the second floor, with a lift.

        ## On the day

        | Time | What | Where |
        | --- | --- | --- |
        | 13:30 | Welcome | Green room |
        | 13:45 | Sound check | Studio Wren |
        | 14:00 | Recording | Studio Wren |

        Avoid jangly jewellery, as the microphones pick it up.

        ## What to bring

        - Your signed release form
        - Any notes, on paper

        ## Your fee

        A fee of £120 is paid within 30 days.

        ## Contact

        Tamsin Orr, producer, on 01632 960733.
  expect:
    files:
      - format: docx
        lacks: [Studio Wren]
        has:
          [
            We record in Studio Heron,
            Studio Heron is on the second floor,
            Avoid jangly jewellery,
            A fee of £120 is paid within 30 days,
          ]
        headings: [What to bring, Your fee, Cancelling, Contact]
        in_order:
          [What to bring, Photo ID for reception, Your fee, Cancelling, Please give us 48 hours of notice, Tamsin Orr]
        rows:
          - [Sound check, Studio Heron]

- id: en-w-marquee-quote
  kind: edit
  request: Client's dropped the dance floor and wants heaters instead. Take that row out of the quote, add Patio heaters, qty 3, £210 for the lot, and fix the total and the deposit wherever they appear. Keep it as Word.
  files:
    quote-Q418.docx:
      markdown: |
        # Quote Q418: Bellwether Marquees

        For Mrs Ferrand, for a garden party on 17 July 2027.

        ## Items

        | Item | Quantity | Cost (£) |
        | --- | --- | --- |
        | Marquee, 9 x 12 m | 1 | 1450 |
        | Trestle tables | 14 | 126 |
        | Dance floor | 1 | 380 |
        | Festoon lights | 4 | 140 |
        | Total |  | 2,096 |

        ## Payment

        The total is £2,096, including VAT. A deposit of 25% (£524) secures the date.

        ## Site

        We need firm, level ground and access for a van.
  expect:
    files:
      - format: docx
        lacks:
          - Dance floor
          - "2,096"
          - "2096"
          - £524
        has: [Ferrand, "firm, level ground"]
        rows:
          - [Patio heaters, 3, 210]
          - [Trestle tables, 14, 126]
          - [Festoon lights, 4, 140]
          - [Total, 1926]
        numbers: [1926, 481.5]

- id: en-w-mooring-balances
  kind: edit
  request: "moorings.xlsx: Marigold has now paid 500, put that in. Then add two columns on the right, Fee (length x £180) and Balance (fee less paid). Keep the rows in the order they're in and don't touch the Waiting tab."
  files:
    moorings.xlsx:
      sheets:
        Moorings:
          - [Berth, Boat, Length (m), Paid (£)]
          - [A1, Kittiwake, 7.5, 1350]
          - [A2, Second Wind, 9.2, 1000]
          - [A3, Marigold, 6, 0]
          - [B1, Tern Again, 11.4, 2052]
          - [B2, Halcyon Daze, 8.3, 750]
          - [B3, Puffin, 5.5, 600]
        Waiting:
          - [Boat, Length (m)]
          - [Osprey, 10.1]
          - [Dabchick, 4.8]
  expect:
    files:
      - format: xlsx
        cells: { Moorings!D4: 500, Moorings!B2: Kittiwake, Moorings!B7: Puffin, Waiting!A2: Osprey }
        has: [Fee, Balance]
        rows:
          - [Kittiwake, 1350]
          - [Second Wind, 1656, 656]
          - [Marigold, 1080, 580]
          - [Tern Again, 2052]
          - [Halcyon Daze, 1494, 744]
          - [Puffin, 990, 390]
