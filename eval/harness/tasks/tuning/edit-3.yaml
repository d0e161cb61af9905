- id: "zh-edit-service-contract"
  kind: "edit"
  request: "合同里乙方改名了，“青禾保洁”全部换成“沐川环境”，另外付款期限从15日改成30日。别的一个字都不要动"
  files:
    "保洁合同.docx":
      markdown: |
        # 保洁服务合同

        甲方：远岫设计有限公司

        乙方：青禾保洁服务有限公司

        ## 一、服务内容

        青禾保洁每周一、周四上门保洁，范围为办公区及茶水间。

        ## 二、费用与付款

        | 项目 | 月费（元） | 备注 |
        |---|---|---|
        | 日常保洁 | 3600 | 清洁用品由青禾保洁自备 |
        | 地毯清洗 | 850 | 每月一次 |

        甲方应在收到发票后15日内付款。

        ## 三、合同解除

        任何一方解除合同，应提前15日书面通知对方。
  expect:
    files:
      - format: "docx"
        has:
          - "沐川环境服务有限公司"
          - "沐川环境每周一、周四上门保洁，范围为办公区及茶水间。"
          - "收到发票后30日内付款"
          - "提前15日书面通知对方"
          - "甲方：远岫设计有限公司"
          - "清洁用品由沐川环境自备"
        lacks:
          - "青禾"
          - "发票后15日"
        headings:
          - "服务内容"
          - "费用与付款"
          - "合同解除"
        rows:
          - - "日常保洁"
            - 3600
          - - "地毯清洗"
            - 850

- id: "zh-edit-quote-sheet"
  kind: "edit"
  request: "报价单改两个地方：筒灯数量改40，插座单价改16.5。公式留着，其他不变"
  files:
    "水电报价单.xlsx":
      sheets:
        "报价":
          - - "品名"
            - "数量"
            - "单价"
            - "金额"
          - - "PVC线管"
            - 120
            - 6.5
            - formula: "B2*C2"
              value: 780
          - - "五孔插座"
            - 46
            - 18
            - formula: "B3*C3"
              value: 828
          - - "LED筒灯"
            - 32
            - 27
            - formula: "B4*C4"
              value: 864
          - - "空气开关"
            - 9
            - 42
            - formula: "B5*C5"
              value: 378
          - - "网线"
            - 150
            - 3.2
            - formula: "B6*C6"
              value: 480
          - - "合计"
            - ""
            - ""
            - formula: "SUM(D2:D6)"
              value: 3330
        "说明":
          - - "备注"
          - - "报价有效期30天"
  expect:
    files:
      - format: "xlsx"
        cells:
          "报价!A1": "品名"
          "说明!A2": "报价有效期30天"
          "报价!A2": "PVC线管"
          "报价!B2": 120
          "报价!C2": 6.5
          "报价!D2": "=B2*C2"
          "报价!A3": "五孔插座"
          "报价!B3": 46
          "报价!C3": 16.5
          "报价!D3": "=B3*C3"
          "报价!A4": "LED筒灯"
          "报价!B4": 40
          "报价!C4": 27
          "报价!D4": "=B4*C4"
          "报价!A5": "空气开关"
          "报价!B5": 9
          "报价!C5": 42
          "报价!D5": "=B5*C5"
          "报价!A6": "网线"
          "报价!B6": 150
          "报价!C6": 3.2
          "报价!D6": "=B6*C6"
          "报价!D7": "=SUM(D2:D6)"

- id: "zh-edit-reading-minutes"
  kind: "edit"
  request: "麻烦把纪要里“内部讨论”那一节连标题带内容删掉，然后在待办的表格最后加一行：印制借书卡，负责人卞晓岚，5月14日。其余保持原样，谢谢～"
  files:
    "例会纪要.docx":
      markdown: |
        # 松溪图书馆例会纪要

        ## 会议决定

        - 读书节定于2027年5月22日在一楼大厅举行。
        - 少儿区周末延长开放至晚上八点。

        ## 内部讨论

        有人反映存在供应商回扣问题，需进一步核实。

        核实之前暂不对外通报。

        ## 待办事项

        | 事项 | 负责人 | 期限 |
        |---|---|---|
        | 联系讲座嘉宾 | 阮青 | 5月7日 |
        | 布置展板 | 蒲一鸣 | 5月20日 |

        记录人：訾文
  expect:
    files:
      - format: "docx"
        lacks:
          - "内部讨论"
          - "供应商回扣"
          - "暂不对外通报"
        has:
          - "读书节定于2027年5月22日在一楼大厅举行。"
          - "少儿区周末延长开放至晚上八点。"
          - "记录人：訾文"
        headings:
          - "会议决定"
          - "待办事项"
        rows:
          - - "联系讲座嘉宾"
            - "阮青"
            - "5月7日"
          - - "布置展板"
            - "蒲一鸣"
            - "5月20日"
          - - "印制借书卡"
            - "卞晓岚"
            - "5月14日"
        in_order:
          - "联系讲座嘉宾"
          - "布置展板"
          - "印制借书卡"
          - "记录人"

- id: "en-edit-volunteer-guide"
  kind: "edit"
  request:
    "In the volunteer guide, Priya Lomax has left so put Corwin Adeyemi wherever she appears (email is corwin@example.com). Also add a\
    \ section headed \"Lone working\" just before Expenses, saying: Never walk dogs alone after dark. Leave the rest as is."
  files:
    "volunteer-guide.docx":
      markdown: |
        # Larkfield Dog Rescue volunteer guide

        ## Arriving

        Sign in with Priya Lomax at the front desk before every shift.

        ## Safety

        - Closed shoes must be worn in the kennels.
        - Dogs with a red collar are for trained handlers only.
        - Report any bite to Priya straight away.

        ## Expenses

        We refund bus fares up to $9 a day.

        ## Contacts

        | Role | Name | Email |
        |---|---|---|
        | Coordinator | Priya Lomax | priya@example.com |
        | Vet nurse | Signe Holt | signe@example.com |
  expect:
    files:
      - format: "docx"
        lacks:
          - "Priya"
          - "Lomax"
        has:
          - "Sign in with Corwin Adeyemi at the front desk before every shift."
          - "corwin@example.com"
          - "Closed shoes must be worn in the kennels."
          - "Dogs with a red collar are for trained handlers only."
          - "We refund bus fares up to $9 a day."
        headings:
          - "Arriving"
          - "Safety"
          - "Lone working"
          - "Expenses"
          - "Contacts"
        in_order:
          - "trained handlers only"
          - "Lone working"
          - "Never walk dogs alone after dark"
          - "Expenses"
          - "We refund bus fares"
        rows:
          - - "Coordinator"
            - "Corwin Adeyemi"
            - "corwin@example.com"
          - - "Vet nurse"
            - "Signe Holt"
            - "signe@example.com"

- id: "en-edit-donor-list"
  kind: "edit"
  request: "delete the cancelled rows from the Donors tab and sort whats left by amount, biggest first. dont touch the other tab"
  files:
    "donors.xlsx":
      sheets:
        "Donors":
          - - "Donor"
            - "Source"
            - "Amount"
            - "Status"
          - - "Ilse Varga"
            - "Gala"
            - 250
            - "Paid"
          - - "Bram Oyelaran"
            - "Online"
            - 1200
            - "Paid"
          - - "Cleo Winslet"
            - "Gala"
            - 75
            - "Cancelled"
          - - "Noor Pettigrew"
            - "Post"
            - 640
            - "Pledged"
          - - "Rafe Dunmore"
            - "Online"
            - 95
            - "Paid"
          - - "Tamsin Eze"
            - "Post"
            - 1800
            - "Cancelled"
          - - "Yusuf Carrow"
            - "Gala"
            - 410
            - "Pledged"
        "Target":
          - - "Appeal"
            - "Goal"
          - - "Roof fund"
            - 15000
  expect:
    files:
      - format: "xlsx"
        cells:
          "Donors!A1": "Donor"
          "Donors!B1": "Source"
          "Donors!C1": "Amount"
          "Donors!D1": "Status"
          "Donors!A2": "Bram Oyelaran"
          "Donors!B2": "Online"
          "Donors!C2": 1200
          "Donors!D2": "Paid"
          "Donors!A3": "Noor Pettigrew"
          "Donors!B3": "Post"
          "Donors!C3": 640
          "Donors!D3": "Pledged"
          "Donors!A4": "Yusuf Carrow"
          "Donors!B4": "Gala"
          "Donors!C4": 410
          "Donors!D4": "Pledged"
          "Donors!A5": "Ilse Varga"
          "Donors!B5": "Gala"
          "Donors!C5": 250
          "Donors!D5": "Paid"
          "Donors!A6": "Rafe Dunmore"
          "Donors!B6": "Online"
          "Donors!C6": 95
          "Donors!D6": "Paid"
          "Target!A2": "Roof fund"
          "Target!B2": 15000
        lacks:
          - "Cleo Winslet"
          - "Tamsin Eze"

- id: "en-edit-remaining-column"
  kind: "edit"
  request:
    "Please add a column D called Remaining to this workbook. It should be a live formula, =B2-C2 and so on down for every line, not pasted\
    \ values. Everything else stays the same."
  files:
    "budget.xlsx":
      sheets:
        "Q2":
          - - "Line"
            - "Budget"
            - "Actual"
          - - "Marketing"
            - 8200
            - 7435
          - - "Travel"
            - 4500
            - 5120
          - - "Software"
            - 6300
            - 5988
          - - "Training"
            - 2750
            - 1460
          - - "Facilities"
            - 9100
            - 9347
  expect:
    files:
      - format: "xlsx"
        cells:
          "Q2!A1": "Line"
          "Q2!B1": "Budget"
          "Q2!C1": "Actual"
          "Q2!A2": "Marketing"
          "Q2!B2": 8200
          "Q2!C2": 7435
          "Q2!A3": "Travel"
          "Q2!B3": 4500
          "Q2!C3": 5120
          "Q2!A4": "Software"
          "Q2!B4": 6300
          "Q2!C4": 5988
          "Q2!A5": "Training"
          "Q2!B5": 2750
          "Q2!C5": 1460
          "Q2!A6": "Facilities"
          "Q2!B6": 9100
          "Q2!C6": 9347
          "Q2!D1": "Remaining"
          "Q2!D2": "=B2-C2"
          "Q2!D3": "=B3-C3"
          "Q2!D4": "=B4-C4"
          "Q2!D5": "=B5-C5"
          "Q2!D6": "=B6-C6"
