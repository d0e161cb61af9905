- id: "zh-condition-party-budget"
  kind: "condition"
  request: "年会预算批的是65000。你把表里的费用加一下，要是超了，就写一份“追加预算申请.docx”给财务部邝经理，写清楚实际总额和超出多少元，申请人行政部闵佳；没超的话就写“费用确认单.docx”。只要对应的那一份。"
  files:
    "年会费用.xlsx":
      sheets:
        "费用":
          - - "项目"
            - "金额（元）"
          - - "场地"
            - 18600
          - - "餐饮"
            - 23480
          - - "灯光音响"
            - 7350
          - - "抽奖礼品"
            - 12960
          - - "摄影"
            - 3800
          - - "大巴"
            - 2750
  expect:
    files:
      - format: "docx"
        name: "追加预算申请"
        has:
          - "邝经理"
          - "闵佳"
        numbers: [68940, 3940]
    no_other_files: true

- id: "zh-condition-pharmacy-fridge"
  kind: "condition"
  request: "看下药房冷藏柜今天的温度记录，有低于2度或者高于8度的就出一份“异常报告.docx”；都正常就只写个“交班记录.txt”，一两句话，写上最高温是多少度、哪个柜子"
  files:
    "温度记录.csv":
      text: |
        设备,时间,温度（℃）
        1号柜,08:00,3.8
        1号柜,14:00,5.1
        1号柜,20:00,4.4
        2号柜,08:00,4.9
        2号柜,14:00,6.2
        2号柜,20:00,5.5
        3号柜,08:00,2.7
        3号柜,14:00,7.6
        3号柜,20:00,6.8
  expect:
    files:
      - format: "txt"
        name: "交班记录"
        has:
          - - "3号"
            - "三号"
        numbers: [7.6]
    no_other_files: true

- id: "en-condition-attendance"
  kind: "condition"
  request:
    "Go through the welding course register. If anybody has attended less than 75% of their sessions (exactly 75% is fine), make at-risk.docx\
    \ with just those learners and their attendance %, to one decimal. Don't mention any other learner in it. If nobody is below, make all-clear.docx\
    \ instead."
  files:
    "register.xlsx":
      sheets:
        "Register":
          - - "Learner"
            - "Sessions scheduled"
            - "Sessions attended"
          - - "Anouk Brill"
            - 20
            - 19
          - - "Caspian Weir"
            - 24
            - 17
          - - "Delphine Marsh"
            - 20
            - 15
          - - "Emeka Lund"
            - 16
            - 14
          - - "Fenna Rourke"
            - 24
            - 18
          - - "Gideon Tran"
            - 16
            - 11
          - - "Hollis Amadi"
            - 24
            - 23
  expect:
    files:
      - format: "docx"
        name: "at-risk"
        has:
          - "Caspian Weir"
          - "Gideon Tran"
        lacks:
          - "Anouk Brill"
          - "Delphine Marsh"
          - "Emeka Lund"
          - "Fenna Rourke"
          - "Hollis Amadi"
        numbers: [70.8, 68.8]
    no_other_files: true

- id: "en-condition-rent-rise"
  kind: "condition"
  request:
    "Landlord sent the attached. If the base rent is going up by more than 5%, write objection.docx pushing back. If it's 5% or less write\
    \ acceptance.docx, a short letter agreeing and stating the new monthly rent and the date it starts. Only the one letter pls, from Marisol\
    \ Tenney at Tenney Bindery."
  files:
    "renewal.docx":
      markdown: |
        # Lease renewal: Unit 14, Copperkiln Yard

        Dear Ms Tenney,

        Your lease is due for renewal. Your base rent is currently $2,450 a month. From 1 July 2027 it will be $2,548 a month.

        Separately, the optional parking permit rises by 12%, from $50 to $56 a month. Our records show that you do not hold one.

        Please reply in writing by 31 May 2027.

        Aurelio Banks, Copperkiln Estates
  expect:
    files:
      - format: "docx"
        name: "acceptance"
        has:
          - "Marisol Tenney"
          - - "1 Jul"
            - "Jul 1"
            - "July 1"
            - "Jul 01"
            - "July 01"
            - "Jul. 1"
            - "1st Jul"
            - "1st of Jul"
            - "1-Jul"
            - "07-01"
            - "1/7"
            - "01/07"
            - "7/1"
            - "07/01"
        numbers: [2548]
    no_other_files: true
