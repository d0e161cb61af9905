- id: "zh-figures-fruit-shops"
  kind: "figures"
  request: "这是三家店这几天的流水，销售额=斤数×单价。出个简短的Word报告，里面要有一张各门店销售额的表，再写上三家合计多少，金额精确到元"
  files:
    "水果流水.xlsx":
      sheets:
        "流水":
          - - "日期"
            - "门店"
            - "品种"
            - "斤数"
            - "单价"
          - - "2027-01-04"
            - "城东店"
            - "砂糖橘"
            - 126
            - 8.5
          - - "2027-01-04"
            - "河西店"
            - "草莓"
            - 43
            - 32
          - - "2027-01-04"
            - "大学城店"
            - "冬枣"
            - 58
            - 14
          - - "2027-01-05"
            - "城东店"
            - "草莓"
            - 37
            - 31
          - - "2027-01-05"
            - "河西店"
            - "砂糖橘"
            - 164
            - 8
          - - "2027-01-05"
            - "大学城店"
            - "草莓"
            - 69
            - 29
          - - "2027-01-06"
            - "城东店"
            - "冬枣"
            - 72
            - 13.5
          - - "2027-01-06"
            - "河西店"
            - "冬枣"
            - 45
            - 15
          - - "2027-01-06"
            - "大学城店"
            - "砂糖橘"
            - 98
            - 7.5
          - - "2027-01-07"
            - "城东店"
            - "砂糖橘"
            - 142
            - 8.5
          - - "2027-01-07"
            - "河西店"
            - "草莓"
            - 51
            - 33
          - - "2027-01-07"
            - "大学城店"
            - "草莓"
            - 28
            - 30
  expect:
    files:
      - format: "docx"
        rows:
          - - "城东店"
            - 4397
          - - "河西店"
            - 5046
          - - "大学城店"
            - 4388
        numbers: [13831]

- id: "zh-figures-class-average"
  kind: "figures"
  request: "二班数学平均分多少？缺考的不算，保留一位小数。还有二班谁没到60？直接告诉我就行"
  files:
    "期中数学.csv":
      text: |
        姓名,班级,数学
        邬子涵,一班,88
        蔺一诺,二班,76
        佟嘉树,二班,93
        宓雨桐,一班,59
        冼浩宇,二班,缺考
        鄢思远,二班,54
        桑若溪,一班,71
        芮天佑,二班,82
        嵇可欣,二班,67
        郜明轩,一班,95
        仲语嫣,二班,58
        栾博文,二班,91
        綦小满,一班,缺考
  expect:
    answer:
      numbers: [74.4]
      has:
        - "鄢思远"
        - "仲语嫣"

- id: "zh-figures-approved-claims"
  kind: "figures"
  request: "报销明细按部门汇总一下金额，只统计已批准的，驳回和待审批的都不要算。做成一个新的excel给我，最后加一行合计"
  files:
    "报销明细.xlsx":
      sheets:
        "明细":
          - - "单号"
            - "部门"
            - "类别"
            - "金额"
            - "状态"
          - - "BX01"
            - "市场部"
            - "差旅"
            - 2368.5
            - "已批准"
          - - "BX02"
            - "研发部"
            - "耗材"
            - 1742
            - "已批准"
          - - "BX03"
            - "行政部"
            - "办公"
            - 486.8
            - "已批准"
          - - "BX04"
            - "市场部"
            - "招待"
            - 3150
            - "已驳回"
          - - "BX05"
            - "研发部"
            - "差旅"
            - 2915.4
            - "已批准"
          - - "BX06"
            - "市场部"
            - "物料"
            - 1296
            - "已批准"
          - - "BX07"
            - "行政部"
            - "快递"
            - 213.5
            - "已批准"
          - - "BX08"
            - "研发部"
            - "培训"
            - 4200
            - "待审批"
          - - "BX09"
            - "售后部"
            - "差旅"
            - 1637.2
            - "已批准"
          - - "BX10"
            - "售后部"
            - "配件"
            - 905
            - "已批准"
          - - "BX11"
            - "行政部"
            - "绿植"
            - 760
            - "已驳回"
          - - "BX12"
            - "市场部"
            - "差旅"
            - 1488.3
            - "已批准"
          - - "BX13"
            - "售后部"
            - "油费"
            - 352.6
            - "已批准"
  expect:
    files:
      - format: "xlsx"
        rows:
          - - "市场部"
            - 5152.8
          - - "研发部"
            - 4657.4
          - - "行政部"
            - 700.3
          - - "售后部"
            - 2894.8
        numbers: [13405.3]

- id: "en-figures-no-shows"
  kind: "figures"
  request:
    "Short PDF report on Q1 missed appointments for the practice managers, please. For each clinic I want total no-shows for the quarter\
    \ and the no-show rate (no-shows / booked, % to one decimal), plus the overall rate across all four clinics."
  files:
    "appointments.xlsx":
      sheets:
        "Q1":
          - - "Clinic"
            - "Month"
            - "Booked"
            - "No-shows"
          - - "Ashcombe"
            - "January"
            - 412
            - 31
          - - "Ashcombe"
            - "February"
            - 388
            - 27
          - - "Ashcombe"
            - "March"
            - 437
            - 40
          - - "Birchmoor"
            - "January"
            - 196
            - 29
          - - "Birchmoor"
            - "February"
            - 214
            - 33
          - - "Birchmoor"
            - "March"
            - 203
            - 24
          - - "Colter Street"
            - "January"
            - 305
            - 14
          - - "Colter Street"
            - "February"
            - 322
            - 19
          - - "Colter Street"
            - "March"
            - 298
            - 17
          - - "Dunlow"
            - "January"
            - 158
            - 13
          - - "Dunlow"
            - "February"
            - 171
            - 11
          - - "Dunlow"
            - "March"
            - 166
            - 18
  expect:
    files:
      - format: "pdf"
        has:
          - "Ashcombe"
          - "Birchmoor"
          - "Colter Street"
          - "Dunlow"
        numbers: [98, 86, 50, 42, 7.9, 14, 5.4, 8.5, 8.4]

- id: "en-figures-who-owes"
  kind: "figures"
  request:
    "who owes me the most once you take off what theyve paid, and how much? and whats the total outstanding across everyone. exact amounts,\
    \ no need for a file"
  files:
    "signage-jobs.csv":
      text: |
        Job,Customer,Invoiced,Paid
        J-201,Marlpit Brewing,1840,1840
        J-202,Ostrey Dental,965.5,200
        J-203,Quillon Gym,1420,0
        J-204,Marlpit Brewing,730,300
        J-205,Ostrey Dental,1210,400
        J-206,Vesper Florists,385.25,0
        J-207,Quillon Gym,560,560
        J-208,Marlpit Brewing,2275,2000
        J-209,Ostrey Dental,348.75,0
        J-210,Vesper Florists,612,450
  expect:
    answer:
      has:
        - "Ostrey Dental"
      numbers: [1924.25, 4596.5]

- id: "en-figures-picker-pay"
  kind: "figures"
  request:
    "Attached is the orchard timesheet. I'd like a new spreadsheet with one row per person showing their total hours and gross pay (hours\
    \ x hourly rate), and the total wage bill at the bottom. Thanks!"
  files:
    "timesheet.xlsx":
      sheets:
        "Hours":
          - - "Name"
            - "Week"
            - "Hours"
            - "Hourly rate"
          - - "Imre Solano"
            - "Week 1"
            - 22.5
            - 18
          - - "Petra Quayle"
            - "Week 1"
            - 31
            - 19.5
          - - "Dashiell Okoro"
            - "Week 1"
            - 16
            - 17
          - - "Wren Halloway"
            - "Week 1"
            - 27.5
            - 21
          - - "Imre Solano"
            - "Week 2"
            - 25
            - 18
          - - "Petra Quayle"
            - "Week 2"
            - 28
            - 19.5
          - - "Wren Halloway"
            - "Week 2"
            - 33
            - 21
          - - "Imre Solano"
            - "Week 3"
            - 19
            - 18
          - - "Dashiell Okoro"
            - "Week 3"
            - 23.5
            - 17
          - - "Petra Quayle"
            - "Week 3"
            - 35
            - 19.5
          - - "Wren Halloway"
            - "Week 3"
            - 12
            - 21
  expect:
    files:
      - format:
          - "xlsx"
          - "csv"
        rows:
          - - "Imre Solano"
            - 66.5
            - 1197
          - - "Petra Quayle"
            - 94
            - 1833
          - - "Dashiell Okoro"
            - 39.5
            - 671.5
          - - "Wren Halloway"
            - 72.5
            - 1522.5
        numbers: [5224]
