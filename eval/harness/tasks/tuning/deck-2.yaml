- id: "en-u-territory-review"
  kind: deck
  request: "I get five minutes at the regional meeting, so 4 slides and that's counting the title one. Q2 against Q1 for each channel, my Q2 total (exact pounds please, no 'k'), and finish on a slide titled The Ask: a second demo van."
  files:
    "territory.xlsx":
      sheets:
        Sales:
          - - Channel
            - "Q1 (£)"
            - "Q2 (£)"
          - - "Garden centres"
            - 48200
            - 57900
          - - "Farm shops"
            - 31600
            - 28400
          - [Online, 22750, 39150]
          - [Hotels, 15400, 16100]
  expect:
    files:
      - format: pptx
        slides: [4, 4]
        headings:
          - "The Ask"
        has:
          - "Garden centres"
          - "Farm shops"
          - Online
          - Hotels
          - "demo van"
        numbers: [141550]
- id: "en-u-seminar-bees"
  kind: deck
  request: "need something to put up on the projector for tmrw's seminar from my notes, 5 slides. keep the three site averages and the sample size in, and one slide has to be called Limitations or the tutor docks marks. leave out my note to self lol"
  files:
    "notes.txt":
      text: |
        Does mowing affect bee visits on campus?
        Method: 54 ten-minute counts over six weeks, three sites
        Mean visits per count: meadow 18.4, verge 11.7, lawn 3.2
        Meadow cut once a year, verge monthly, lawn weekly
        Weak points: one season only, single observer, no counts in rain
        Recommend: cut the library lawn monthly
        note to self: Tobias still owes me for the train
  expect:
    files:
      - format: pptx
        slides: [5, 6]
        headings: [Limitations]
        has: [meadow, verge, lawn]
        numbers: [18.4, 11.7, 3.2, 54]
        lacks: [Tobias]
- id: "zh-u-lab-induction"
  kind: deck
  request: "下周新生进实验室，照这个须知做个投屏讲的东西，连封面一共5页，多一页都不要。先讲着装，再讲废液，最后讲应急，分机号得有。门禁密码别放上去，会有人拍照"
  files:
    "须知.docx":
      markdown: |-
        # 实验室须知

        ## 应急

        试剂入眼立即用洗眼器冲洗15分钟，并拨打分机6119找安全员卓然。

        ## 门禁

        门禁密码为904417。

        ## 废液

        有机废液倒入红桶，酸碱废液分开收集，装到八成满即封口。

        ## 着装

        穿实验服，戴护目镜，长发束起，不得穿拖鞋。
  expect:
    files:
      - format: pptx
        slides: [5, 5]
        in_order:
          - "护目镜"
          - "废液"
          - "洗眼器"
        has:
          - "6119"
        numbers: [15]
        lacks:
          - "904417"
- id: "zh-u-owner-pitch"
  kind: deck
  request: "晚上去业主家谈独家委托，给我整4页ppt。房子是云栖苑89平两房，业主心理价328万；同小区最近成交三套：296万、305万、311万，把这三套和平均成交价都摆出来；我们建议挂315万；卖法是专业拍摄加周末集中带看。有一页标题就叫“定价建议”。我佣金最低能让到1.35%，这个自己知道就行"
  expect:
    files:
      - format: pptx
        slides: [4, 5]
        headings:
          - "定价建议"
        has:
          - "云栖苑"
          - "296"
          - "305"
          - "311"
          - "304"
          - "315"
          - "拍摄"
          - "带看"
        lacks:
          - "1.35"
