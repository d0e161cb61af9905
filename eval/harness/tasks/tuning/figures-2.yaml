- id: "en-u-agent-fees"
  kind: figures
  request: "Partners want to see what each negotiator actually brought in in fees, and the branch total. We only get paid on completion remember. short write-up with a table, Word"
  files:
    "pipeline.xlsx":
      sheets:
        Sales:
          - - Property
            - Negotiator
            - "Price (£)"
            - "Fee (%)"
            - Status
          - - "14 Alder Row"
            - "Priya Nand"
            - 312000
            - 1.5
            - Completed
          - - "2 Mill Yard"
            - "Tom Askew"
            - 448000
            - 1.25
            - Completed
          - - "9 Quay St"
            - "Priya Nand"
            - 275000
            - 1.5
            - "Fell through"
          - - "31 Heath Rd"
            - "Lena Voss"
            - 526000
            - 1
            - Completed
          - - "7 Kiln Lane"
            - "Tom Askew"
            - 690000
            - 1.25
            - "Fell through"
          - - "5 Osier Close"
            - "Priya Nand"
            - 398000
            - 1.5
            - Completed
          - - "18 Friar Walk"
            - "Lena Voss"
            - 234000
            - 1.75
            - Completed
          - - "40 Dray Ave"
            - "Tom Askew"
            - 188000
            - 2
            - Completed
          - - "3 Linnet Way"
            - "Lena Voss"
            - 356000
            - 1.25
            - "Under offer"
  expect:
    files:
      - format: docx
        rows:
          - - "Priya Nand"
            - 10650
          - - "Tom Askew"
            - 9360
          - - "Lena Voss"
            - 9355
        numbers: [29365]
- id: "en-u-kitchen-waste"
  kind: figures
  request: "chef swears its the bread thats killing us. money wise whats the worst thing we binned over the week, how much was it, and whats the whole lot come to? to the penny. dont need a document"
  files:
    "bin-log.csv":
      text: |
        Day,Item,Kg binned,Cost per kg (£)
        Mon,Lamb shoulder,2.5,14.2
        Mon,Sourdough,6,2.1
        Tue,Sea bass,1.5,22.4
        Tue,Salad leaves,3,7.5
        Wed,Sourdough,7.5,2.1
        Thu,Sea bass,2,22.4
        Thu,Salad leaves,2.5,7.5
        Fri,Lamb shoulder,1.5,14.2
        Sat,Sourdough,9,2.1
        Sat,Sea bass,0.5,22.4
        Sun,Salad leaves,1.5,7.5
  expect:
    answer:
      has:
        - "Sea bass"
      numbers: [89.6, 246.15]
- id: "en-u-permit-rates"
  kind: figures
  request: "For the scrutiny committee: one line per office for the quarter as a whole, showing applications decided and the percentage decided on time (one decimal place; please don't just average the months). An all-offices percentage too. Councillors read these on tablets, hence PDF."
  files:
    "permits.xlsx":
      sheets:
        "Q1":
          - - Office
            - Month
            - Decided
            - "Decided on time"
          - [Ashby, Jan, 140, 119]
          - [Ashby, Feb, 85, 61]
          - [Ashby, Mar, 112, 97]
          - [Corwen, Jan, 64, 41]
          - [Corwen, Feb, 151, 128]
          - [Corwen, Mar, 78, 52]
          - [Denholm, Jan, 97, 90]
          - [Denholm, Feb, 103, 88]
          - [Denholm, Mar, 46, 39]
  expect:
    files:
      - format: pdf
        has: [Ashby, Corwen, Denholm]
        numbers: [337, 293, 246, 82.2, 75.4, 88.2, 81.6]
- id: "zh-u-noodle-net"
  kind: figures
  request: "三家店上个月扣掉退款到底各落了多少，一家一行，最底下来个合计，单位就用元。会计只收excel"
  files:
    "流水.xlsx":
      sheets:
        "上月":
          - - "门店"
            - "渠道"
            - "营业额（元）"
            - "退款（元）"
          - - "滨江店"
            - "堂食"
            - 48620
            - 1260
          - - "滨江店"
            - "外卖"
            - 31480
            - 2150
          - - "滨江店"
            - "团购"
            - 12900
            - 880
          - - "老街店"
            - "堂食"
            - 56310
            - 740
          - - "老街店"
            - "外卖"
            - 18750
            - 1320
          - - "老街店"
            - "团购"
            - 9460
            - 410
          - - "大学城店"
            - "堂食"
            - 27840
            - 390
          - - "大学城店"
            - "外卖"
            - 52670
            - 6480
          - - "大学城店"
            - "团购"
            - 15230
            - 1710
  expect:
    files:
      - format: xlsx
        rows:
          - - "滨江店"
            - 88710
          - - "老街店"
            - 82050
          - - "大学城店"
            - 87160
        numbers: [257920]
- id: "zh-u-class-average"
  kind: figures
  request: "俩班这次平均分各是多少啊（没来考的那个别算进去，留两位小数）另外不到60的是谁？直接回我就行"
  files:
    "物理月考.csv":
      text: |
        姓名,班级,分数
        祁小满,一班,86
        隋远,一班,73
        蒯乐,一班,缺考
        芮晴,一班,91
        邝一鸣,一班,79
        庹琳,二班,88
        佘大川,二班,57
        昝可,二班,94
        逯瑶,二班,76
        亓航,二班,82
  expect:
    answer:
      has:
        - "佘大川"
      numbers: [82.25, 79.4]
- id: "zh-u-receivables"
  kind: figures
  request: "周一例会老板肯定又要问回款。。帮我弄个简短的Word汇报，列张表看每个业务员手上总共还有多少钱没要回来（按元写），再写上全组没回的总数，还有整体回款率，百分比留一位小数"
  files:
    "回款台账.xlsx":
      sheets:
        "台账":
          - - "业务员"
            - "客户"
            - "合同额（元）"
            - "已回款（元）"
          - - "卞志远"
            - "康禾诊所"
            - 86400
            - 61200
          - - "卞志远"
            - "瑞芽口腔"
            - 53700
            - 53700
          - - "郗曼"
            - "柏川医院"
            - 142800
            - 71500
          - - "郗曼"
            - "安渡药房"
            - 38600
            - 30100
          - - "冼国栋"
            - "云杉体检"
            - 97300
            - 88900
          - - "冼国栋"
            - "南屏卫生院"
            - 45200
            - 19800
          - - "卞志远"
            - "仁溪眼科"
            - 29500
            - 12000
          - - "郗曼"
            - "和煦康复"
            - 61900
            - 61900
  expect:
    files:
      - format: docx
        rows:
          - - "卞志远"
            - 42700
          - - "郗曼"
            - 79800
          - - "冼国栋"
            - 33800
        numbers: [156300, 71.9]
