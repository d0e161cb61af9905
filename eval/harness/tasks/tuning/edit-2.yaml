- id: "en-u-listing-price"
  kind: edit
  request: "vendor's caved, it's £412,500 now, wherever it says the price. Also they've cancelled the open day so lose that whole bit. Dont touch my wording otherwise"
  files:
    "particulars.docx":
      markdown: |-
        # 6 Bellfounder Lane

        Offered at £425,000. A double-fronted cottage with a walled garden and no onward chain.

        ## Rooms

        | Room | Size |
        |---|---|
        | Kitchen | 4.2m x 3.6m |
        | Sitting room | 5.1m x 4.0m |

        ## Open day

        Join us on Saturday from 10am. Refreshments will be served in the garden.

        ## Costs

        The guide price of £425,000 includes fitted appliances. The private road charge is £425 a year.

        ## Contact

        Call Nadia Frome or email viewings@example.com.
  expect:
    files:
      - format: docx
        has:
          - "Offered at £412,500"
          - "guide price of £412,500"
          - "A double-fronted cottage with a walled garden and no onward chain."
          - "Call Nadia Frome or email viewings@example.com."
        lacks:
          - "425,000"
          - "Open day"
          - Refreshments
        headings:
          - "6 Bellfounder Lane"
          - Rooms
          - Costs
          - Contact
        rows:
          - - Kitchen
            - "4.2m x 3.6m"
          - - "Sitting room"
            - "5.1m x 4.0m"
        numbers: [425]
- id: "en-u-supplier-uplift"
  kind: edit
  request: "Calder have put 5% on everything, ugh. Can you bump their unit prices in my order sheet, overwrite them where they are. Norvane's holding. The totals need to stay as formulas"
  files:
    "order.xlsx":
      sheets:
        Order:
          - - Item
            - Supplier
            - Qty
            - "Unit price"
            - "Line total"
          - - "Nitrile gloves"
            - Calder
            - 12
            - 8
            - formula: "C2*D2"
              value: 96
          - - Agarose
            - Norvane
            - 2
            - 95
            - formula: "C3*D3"
              value: 190
          - - "Filter tips"
            - Calder
            - 20
            - 14
            - formula: "C4*D4"
              value: 280
          - - Ethanol
            - Norvane
            - 6
            - 21
            - formula: "C5*D5"
              value: 126
          - - Cryovials
            - Calder
            - 5
            - 36
            - formula: "C6*D6"
              value: 180
          - - Total
            - All
            - 45
            - "n/a"
            - formula: "SUM(E2:E6)"
              value: 872
        Notes:
          - - "Cost centre"
            - "LB-2208"
          - - Approver
            - "Wen Okoro"
  expect:
    files:
      - format: xlsx
        cells:
          "Order!A1": Item
          "Order!B1": Supplier
          "Order!C1": Qty
          "Order!D1": "Unit price"
          "Order!E1": "Line total"
          "Order!A2": "Nitrile gloves"
          "Order!B2": Calder
          "Order!C2": 12
          "Order!D2": 8.4
          "Order!E2": "=C2*D2"
          "Order!A3": Agarose
          "Order!B3": Norvane
          "Order!C3": 2
          "Order!D3": 95
          "Order!E3": "=C3*D3"
          "Order!A4": "Filter tips"
          "Order!B4": Calder
          "Order!C4": 20
          "Order!D4": 14.7
          "Order!E4": "=C4*D4"
          "Order!A5": Ethanol
          "Order!B5": Norvane
          "Order!C5": 6
          "Order!D5": 21
          "Order!E5": "=C5*D5"
          "Order!A6": Cryovials
          "Order!B6": Calder
          "Order!C6": 5
          "Order!D6": 37.8
          "Order!E6": "=C6*D6"
          "Order!A7": Total
          "Order!B7": All
          "Order!C7": 45
          "Order!D7": "n/a"
          "Order!E7": "=SUM(E2:E6)"
          "Notes!A1": "Cost centre"
          "Notes!B1": "LB-2208"
          "Notes!A2": Approver
          "Notes!B2": "Wen Okoro"
- id: "en-u-squad-times"
  kind: edit
  request: "Rafi swam 30.98 last night!! update him, Elsie's left the club so take her off, then quickest at the top"
  files:
    "squad.xlsx":
      sheets:
        Times:
          - - Swimmer
            - Born
            - "50m free (s)"
          - - "Maya Thorne"
            - 2012
            - 34.82
          - - "Jun Abara"
            - 2011
            - 31.07
          - - "Elsie Pike"
            - 2012
            - 36.4
          - - "Rafi Sandor"
            - 2011
            - 32.55
          - - "Noor Halden"
            - 2013
            - 33.91
          - - "Cal Brannock"
            - 2011
            - 35.16
        Pool:
          - - Venue
            - "Marram Baths"
          - - "Length (m)"
            - 25
  expect:
    files:
      - format: xlsx
        cells:
          "Times!A1": Swimmer
          "Times!B1": Born
          "Times!C1": "50m free (s)"
          "Times!A2": "Rafi Sandor"
          "Times!B2": 2011
          "Times!C2": 30.98
          "Times!A3": "Jun Abara"
          "Times!B3": 2011
          "Times!C3": 31.07
          "Times!A4": "Noor Halden"
          "Times!B4": 2013
          "Times!C4": 33.91
          "Times!A5": "Maya Thorne"
          "Times!B5": 2012
          "Times!C5": 34.82
          "Times!A6": "Cal Brannock"
          "Times!B6": 2011
          "Times!C6": 35.16
          "Pool!B1": "Marram Baths"
        lacks:
          - Elsie
          - "32.55"
- id: "zh-u-meeting-notice"
  kind: edit
  request: "刚接到电话，三楼会议室被占了，这个会挪到五楼报告厅，文里提到的都换掉。议程表里讲预算的换成闵嘉禾，栾文博别的活儿照旧。其余一个字别动哈，领导审过了"
  files:
    "会议通知.docx":
      markdown: |-
        # 关于召开季度工作会的通知

        各科室：

        季度工作会定于2027年3月18日上午9时在三楼会议室召开。

        ## 会议议程

        | 议题 | 汇报人 |
        |---|---|
        | 预算执行情况 | 栾文博 |
        | 窗口服务整改 | 钮晓棠 |
        | 防汛准备 | 栾文博 |

        ## 有关要求

        - 请提前十分钟到三楼会议室签到。
        - 纸质材料交三楼文印室。

        联系人：栾文博，邮箱 office@example.com。
  expect:
    files:
      - format: docx
        has:
          - "2027年3月18日上午9时在五楼报告厅召开"
          - "提前十分钟到五楼报告厅签到"
          - "纸质材料交三楼文印室。"
          - "联系人：栾文博，邮箱 office@example.com。"
        lacks:
          - "三楼会议室"
        headings:
          - "关于召开季度工作会的通知"
          - "会议议程"
          - "有关要求"
        rows:
          - - "预算执行情况"
            - "闵嘉禾"
          - - "防汛准备"
            - "栾文博"
          - - "窗口服务整改"
            - "钮晓棠"
- id: "zh-u-menu-margin"
  kind: edit
  request: "鱼涨价了 酸菜鱼成本现在是33。改完在最右边加一列叫“毛利”，就是卖一份挣几块钱，别的不动"
  files:
    "菜品.xlsx":
      sheets:
        "菜单":
          - - "菜名"
            - "售价"
            - "成本"
          - - "酸菜鱼"
            - 68
            - 29
          - - "小炒黄牛肉"
            - 58
            - 31
          - - "干锅花菜"
            - 28
            - 9
          - - "口水鸡"
            - 42
            - 17
          - - "红糖糍粑"
            - 18
            - 5
        "供货":
          - - "品类"
            - "供货商"
          - - "水产"
            - "江渚水产"
          - - "蔬菜"
            - "青畦农场"
  expect:
    files:
      - format: xlsx
        cells:
          "菜单!A1": "菜名"
          "菜单!B1": "售价"
          "菜单!C1": "成本"
          "菜单!A2": "酸菜鱼"
          "菜单!B2": 68
          "菜单!C2": 33
          "菜单!A3": "小炒黄牛肉"
          "菜单!B3": 58
          "菜单!C3": 31
          "菜单!A4": "干锅花菜"
          "菜单!B4": 28
          "菜单!C4": 9
          "菜单!A5": "口水鸡"
          "菜单!B5": 42
          "菜单!C5": 17
          "菜单!A6": "红糖糍粑"
          "菜单!B6": 18
          "菜单!C6": 5
          "菜单!D1": "毛利"
          "供货!A1": "品类"
          "供货!B1": "供货商"
          "供货!A2": "水产"
          "供货!B2": "江渚水产"
          "供货!A3": "蔬菜"
          "供货!B3": "青畦农场"
        rows:
          - - "酸菜鱼"
            - 68
            - 33
            - 35
          - - "小炒黄牛肉"
            - 58
            - 31
            - 27
          - - "干锅花菜"
            - 28
            - 9
            - 19
          - - "口水鸡"
            - 42
            - 17
            - 25
          - - "红糖糍粑"
            - 18
            - 5
            - 13
- id: "zh-u-thesis-section"
  kind: edit
  request: "导师说开题报告缺一块，让在进度安排前面补个小节叫“研究局限”，就写一句：样本仅来自两所高校，结论推广需谨慎。哦还有我把问卷份数打错了，是360不是300，经费那个数没错别给我改了"
  files:
    "开题报告.docx":
      markdown: |-
        # 校园二手交易信任研究

        ## 选题背景

        校园二手交易增长较快，但信任机制研究不足。

        ## 研究方法

        计划发放问卷300份，并访谈12名学生。

        ## 进度安排

        - 三月完成300份问卷的录入
        - 五月完成初稿

        ## 经费

        打印费300元，由课题组承担。
  expect:
    files:
      - format: docx
        headings:
          - "选题背景"
          - "研究方法"
          - "研究局限"
          - "进度安排"
          - "经费"
        in_order:
          - "研究方法"
          - "并访谈12名学生"
          - "研究局限"
          - "样本仅来自两所高校"
          - "进度安排"
          - "经费"
        has:
          - "发放问卷360份"
          - "完成360份问卷的录入"
          - "打印费300元"
          - "校园二手交易增长较快，但信任机制研究不足。"
          - "五月完成初稿"
        lacks:
          - "300份"
