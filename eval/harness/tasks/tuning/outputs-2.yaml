- id: "en-u-party-pack"
  kind: outputs
  request: "Ravensworth party, 19 June 2027. The kitchen needs a spreadsheet of dishes and portions (keep money off that one), and Mrs Ravensworth needs a PDF confirming the date, what she's ordered and the total. No service charge or tax to add. We're The Copper Heron."
  files:
    "preorder.csv":
      text: |
        Dish,Portions,Price each (£)
        Smoked trout,38,9.5
        Venison pie,26,21
        Squash risotto,12,16.5
        Pear tart,38,7.5
  expect:
    files:
      - format: [xlsx, csv]
        rows:
          - - "Smoked trout"
            - 38
          - - "Venison pie"
            - 26
          - - "Squash risotto"
            - 12
          - - "Pear tart"
            - 38
        lacks:
          - "£"
          - "16.5"
      - format: pdf
        has:
          - Ravensworth
          - "Copper Heron"
          - - "19 Jun"
            - "Jun 19"
            - "June 19"
            - "19th Jun"
            - "19th of Jun"
            - "19-Jun"
            - "19/6"
            - "19/06"
            - "2027-06-19"
            - "2027/6/19"
            - "6/19"
            - "06/19"
            - "06-19"
          - "Smoked trout"
          - "Venison pie"
          - "Squash risotto"
          - "Pear tart"
        numbers: [1390]
- id: "en-u-deposit-letters"
  kind: outputs
  request: "three move-outs, each needs their own Word letter saying what we're keeping, why, and what they get back. nobody should see anyone elses details obviously. from Larch & Stone Lettings"
  files:
    "deposits.xlsx":
      sheets:
        Deposits:
          - - Tenant
            - Property
            - "Deposit (£)"
            - "Deduction (£)"
            - Reason
          - - "Imogen Sayle"
            - "Flat 2"
            - 1150
            - 185
            - "oven clean"
          - - "Bartek Rusin"
            - "Flat 5"
            - 1320
            - 460
            - "carpet burn"
          - - "Colm Devaney"
            - "Flat 9"
            - 980
            - 65
            - "lost fob"
  expect:
    files:
      - format: docx
        has: [Sayle, oven, Larch]
        numbers: [185, 965]
        lacks: [Rusin, Devaney]
      - format: docx
        has: [Rusin, carpet, Larch]
        numbers: [460, 860]
        lacks: [Sayle, Devaney]
      - format: docx
        has: [Devaney, fob, Larch]
        numbers: [65, 915]
        lacks: [Sayle, Rusin]
- id: "zh-u-minutes-todo"
  kind: outputs
  request: "会上随手记的，乱得很。纪要整一份word存档用；谁该干啥、啥时候交，单独拉个excel我好盯着。聚餐那句是闲聊，两边都别写"
  files:
    "随手记.txt":
      text: |
        2027年3月5日 梧桐里小区充电桩协调会，岳主任主持
        定了：先装24个，放北门车棚
        覃芳去收居民意见，3月12日前
        南门那块地有燃气管，不考虑了
        电力增容的事阚立去问，3月19日前回话
        散会后说哪天一起去吃烤鱼
        宿明找三家报价 3月26日前
  expect:
    files:
      - format: docx
        has:
          - "梧桐里"
          - "充电桩"
          - "覃芳"
          - "阚立"
          - "宿明"
        numbers: [24]
        lacks:
          - "烤鱼"
      - format: xlsx
        rows:
          - - "覃芳"
            - "意见"
          - - "阚立"
            - "电力"
          - - "宿明"
            - "报价"
        has:
          - - "3月12日"
            - "3月12号"
            - "3.12"
            - "03.12"
            - "2027-3-12"
            - "2027-03-12"
            - "2027/3/12"
            - "3/12"
            - "03/12"
            - "03-12"
          - - "3月19日"
            - "3月19号"
            - "3.19"
            - "03.19"
            - "2027-3-19"
            - "2027-03-19"
            - "2027/3/19"
            - "3/19"
            - "03/19"
            - "03-19"
          - - "3月26日"
            - "3月26号"
            - "3.26"
            - "03.26"
            - "2027-3-26"
            - "2027-03-26"
            - "2027/3/26"
            - "3/26"
            - "03/26"
            - "03-26"
        lacks:
          - "烤鱼"
- id: "zh-u-badminton-fees"
  kind: outputs
  request: "羽毛球班月底结账了。我自己留一张excel，每个娃该交多少加总数；再来个发群里的pdf，提醒2027年7月5日前交给尤教练、两个组每节课各多少钱，群里那份不能有孩子名字"
  files:
    "课时.xlsx":
      sheets:
        "六月":
          - - "学员"
            - "组别"
            - "上课节数"
            - "每节（元）"
          - - "桑一诺"
            - "U10"
            - 12
            - 85
          - - "米子墨"
            - "U10"
            - 9
            - 85
          - - "路星野"
            - "U12"
            - 14
            - 95
          - - "简语桐"
            - "U12"
            - 11
            - 95
          - - "白知行"
            - "U12"
            - 7
            - 95
  expect:
    files:
      - format: xlsx
        rows:
          - - "桑一诺"
            - 1020
          - - "米子墨"
            - 765
          - - "路星野"
            - 1330
          - - "简语桐"
            - 1045
          - - "白知行"
            - 665
        numbers: [4825]
      - format: pdf
        has:
          - - "7月5日"
            - "7月5号"
            - "7月05日"
            - "7.5"
            - "07.05"
            - "2027-7-5"
            - "2027-07-05"
            - "2027/7/5"
            - "7/5"
            - "07/05"
            - "07-05"
          - "尤教练"
          - "U10"
          - "U12"
        numbers: [85, 95]
        lacks:
          - "桑一诺"
          - "米子墨"
          - "路星野"
          - "简语桐"
          - "白知行"
