- id: zh-v-inn-occupancy
  kind: figures
  request: 用附件做一份2027年二季度客房经营简报，Word。要有一张表，每家店一行，列出整个季度的入住率（已售间夜÷可售间夜，百分数保留一位小数）和客房收入（元，写全数）。再写一下三家店合计的收入和整体入住率，整体的要按间夜总数算，别拿三个百分比直接平均。
  files:
    客房数据.xlsx:
      sheets:
        二季度:
          - [门店, 月份, 可售间夜, 已售间夜, 客房收入（元）]
          - [栖桐店, "4月", 1200, 876, 262800]
          - [栖桐店, "5月", 1240, 1054, 358360]
          - [栖桐店, "6月", 1200, 792, 229680]
          - [望汐店, "4月", 600, 498, 209160]
          - [望汐店, "5月", 620, 583, 279840]
          - [望汐店, "6月", 600, 531, 233640]
          - [云磴店, "4月", 1800, 1044, 219240]
          - [云磴店, "5月", 1860, 1395, 348750]
          - [云磴店, "6月", 1800, 954, 190800]
  expect:
    files:
      - format: docx
        rows:
          - [栖桐店, 74.8, 850840]
          - [望汐店, 88.6, 722640]
          - [云磴店, 62.1, 758790]
        numbers: [2332270, 70.8]

- id: zh-v-tiered-commission
  kind: figures
  request: 算下2027年3月的提成，出个Excel。只算已回款的合同，按人汇总，10万以内（含）的部分提2%，超出10万的部分提3.5%。一人一行，列出回款额和提成，单位元，不要取整，最后加个合计。
  files:
    "3月合同.csv":
      text: |
        合同号,业务员,合同额（元）,回款状态
        H301,褚云帆,86000,已回款
        H302,冼慧,42000,已回款
        H303,臧立秋,125000,已回款
        H304,褚云帆,57000,已回款
        H305,冼慧,73000,未回款
        H306,臧立秋,38000,未回款
        H307,郦小满,100000,已回款
        H308,冼慧,29500,已回款
        H309,褚云帆,21000,未回款
        H310,臧立秋,64500,已回款
        H311,郦小满,18000,未回款
  expect:
    files:
      - format: xlsx
        rows:
          - [褚云帆, 143000, 3505]
          - [冼慧, 71500, 1430]
          - [臧立秋, 189500, 5132.5]
          - [郦小满, 100000, 2000]
        numbers: [12067.5]

- id: zh-v-parcel-payouts
  kind: figures
  request: 这张赔付表导出的时候有的运单重复了，同一个运单号只算一次。去重以后一共赔了多少钱？哪家承运商赔得最多，多少钱，占总额百分之几（一位小数）？直接回我就行，不用做文件。
  files:
    赔付明细.xlsx:
      sheets:
        赔付:
          - [运单号, 承运商, 原因, 赔付金额（元）]
          - [Y8801, 迅鸢, 破损, 236]
          - [Y8802, 陆骐, 丢件, 890]
          - [Y8803, 迅鸢, 延误, 45]
          - [Y8804, 驰鲤, 破损, 412]
          - [Y8802, 陆骐, 丢件, 890]
          - [Y8805, 驰鲤, 丢件, 655]
          - [Y8806, 迅鸢, 破损, 318]
          - [Y8807, 陆骐, 延误, 60]
          - [Y8808, 驰鲤, 破损, 174]
          - [Y8809, 迅鸢, 丢件, 527]
          - [Y8803, 迅鸢, 延误, 45]
          - [Y8810, 陆骐, 破损, 129]
  expect:
    answer:
      has: [驰鲤]
      numbers: [3446, 1241, 36.0]

- id: en-v-print-recharge
  kind: figures
  request: Finance want a short Word report on what printing cost us in Q1 2027. Page counts are on one tab and the rates on the other. Give me a table with each department's cost for the whole quarter, to the penny, plus the grand total and the percentage of that total that went on colour (one decimal).
  files:
    printing.xlsx:
      sheets:
        Usage:
          - [Department, Month, Mono pages, Colour pages]
          - [Planning, January, 8200, 1450]
          - [Legal, January, 15400, 220]
          - [Marketing, January, 2100, 3900]
          - [Planning, February, 7600, 1720]
          - [Legal, February, 13900, 180]
          - [Marketing, February, 2600, 4480]
          - [Planning, March, 9100, 1310]
          - [Legal, March, 17200, 340]
          - [Marketing, March, 1900, 5160]
        Rates:
          - [Type, Pounds per page]
          - [Mono, 0.012]
          - [Colour, 0.085]
  expect:
    files:
      - format: docx
        rows:
          - [Planning, 679.6]
          - [Legal, 620.9]
          - [Marketing, 1230.1]
        numbers: [2530.6, 63.0]

- id: en-v-sponsor-currencies
  kind: figures
  request: Our conference sponsors pay in three currencies and I've lost track. Convert to pounds at 1 EUR = £0.86 and 1 USD = £0.78, ignore any line that's withdrawn, and make me a one-page PDF with the total per sponsor (biggest first), the overall total and how far short we are of the £25,000 target. Exact pounds, no rounding to thousands.
  files:
    sponsors.csv:
      text: |
        Invoice,Sponsor,Currency,Amount,Status
        S-01,Brackwater Optics,GBP,4500,Confirmed
        S-02,Lumivara,EUR,6200,Confirmed
        S-03,Tessock Labs,USD,8000,Confirmed
        S-04,Orrin Dynamics,USD,5500,Withdrawn
        S-05,Lumivara,EUR,1350,Confirmed
        S-06,Fennick Press,GBP,1275,Confirmed
        S-07,Tessock Labs,USD,950,Withdrawn
        S-08,Maravel Instruments,EUR,2800,Confirmed
        S-09,Brackwater Optics,USD,1200,Confirmed
  expect:
    files:
      - format: pdf
        in_order: [Lumivara, Tessock Labs, Brackwater Optics, Maravel Instruments, Fennick Press]
        numbers: [5436, 6493, 6240, 1275, 2408, 21852, 3148]

- id: en-v-helpdesk-sla
  kind: figures
  request: Quick one, no document needed. SLA is 4 hours for High and 24 for Normal (bang on the limit counts as met). What percentage of these tickets met it, to one decimal, and which ticket numbers missed?
  files:
    tickets.xlsx:
      sheets:
        Tickets:
          - [Ticket, Priority, Team, Hours to resolve]
          - [T-410, High, Network, 3]
          - [T-411, Normal, Desktop, 19]
          - [T-412, High, Desktop, 4]
          - [T-413, Normal, Apps, 31]
          - [T-414, High, Apps, 6.5]
          - [T-415, Normal, Network, 24]
          - [T-416, Normal, Apps, 12]
          - [T-417, High, Network, 9]
          - [T-418, Normal, Desktop, 7]
          - [T-419, High, Apps, 5]
          - [T-420, Normal, Network, 22]
          - [T-421, Normal, Desktop, 16]
          - [T-422, High, Desktop, 2]
          - [T-423, Normal, Apps, 27]
          - [T-424, Normal, Network, 10]
          - [T-425, High, Desktop, 1.5]
          - [T-426, Normal, Desktop, 23]
  expect:
    answer:
      has: ["413", "414", "417", "419", "423"]
      numbers: [70.6]
