- id: en-t-leave-policy
  kind: edit
  request: "In the attached policy, carry-over goes from 5 days to 8 days, and Marguerite Oyelaran has left so replace her with Callum Thistlewood everywhere. The notice period and everything else stay exactly as they are."
  files:
    leave-policy.docx:
      markdown: |
        # Annual Leave Policy

        ## Entitlement

        Full-time staff receive 26 days of paid leave a year, plus public holidays.

        ## Booking leave

        Send requests to Marguerite Oyelaran at least 5 days before the leave begins.

        | Length | Approved by |
        |---|---|
        | Up to one week | Line manager |
        | More than one week | Marguerite Oyelaran |

        ## Carry-over

        Staff may carry over up to 5 days into the next year. Carried days expire on 31 March.

        ## Questions

        Contact Marguerite Oyelaran at people@example.com.
  expect:
    files:
      - format: "docx"
        headings:
          - "Entitlement"
          - "Booking leave"
          - "Carry-over"
          - "Questions"
        has:
          - "carry over up to 8 days"
          - "at least 5 days before"
          - "Send requests to Callum Thistlewood"
          - "Contact Callum Thistlewood at people@example.com"
          - "Full-time staff receive 26 days of paid leave a year, plus public holidays."
          - "Carried days expire on 31 March."
        lacks:
          - "Marguerite"
          - "Oyelaran"
          - "up to 5 days"
        rows:
          - - "Up to one week"
            - "Line manager"
          - - "More than one week"
            - "Callum Thistlewood"

- id: en-t-art-order
  kind: edit
  request: "two fixes on my art supplies order: we need 18 acrylic sets not 12, and the clay's gone up to 7.25. Please dont break the formulas or touch the other tab!"
  files:
    art-order.xlsx:
      sheets:
        Order:
          - - "Item"
            - "Qty"
            - "Price"
            - "Cost"
          - - "Sketchbook A4"
            - 30
            - 2.5
            - formula: "B2*C2"
              value: 75
          - - "Acrylic set"
            - 12
            - 9
            - formula: "B3*C3"
              value: 108
          - - "Brush pack"
            - 15
            - 4.2
            - formula: "B4*C4"
              value: 63
          - - "Air-dry clay"
            - 8
            - 6.5
            - formula: "B5*C5"
              value: 52
          - - "Lino block"
            - 40
            - 1.1
            - formula: "B6*C6"
              value: 44
          - - "Total"
            - ""
            - ""
            - formula: "SUM(D2:D6)"
              value: 342
        Delivery:
          - - "Detail"
            - "Value"
          - - "Deliver to"
            - "Room 14"
          - - "Teacher"
            - "Ms Adeyemi-Croft"
  expect:
    files:
      - format: "xlsx"
        cells:
          Order!A2: "Sketchbook A4"
          Order!B2: 30
          Order!C2: 2.5
          Order!D2: "=B2*C2"
          Order!A3: "Acrylic set"
          Order!B3: 18
          Order!C3: 9
          Order!D3: "=B3*C3"
          Order!A4: "Brush pack"
          Order!B4: 15
          Order!C4: 4.2
          Order!D4: "=B4*C4"
          Order!A5: "Air-dry clay"
          Order!B5: 8
          Order!C5: 7.25
          Order!D5: "=B5*C5"
          Order!A6: "Lino block"
          Order!B6: 40
          Order!C6: 1.1
          Order!D6: "=B6*C6"
          Order!D7: "=SUM(D2:D6)"
          Delivery!B2: "Room 14"
          Delivery!B3: "Ms Adeyemi-Croft"

- id: en-t-field-trip
  kind: edit
  request: 'Geology soc trip sheet - delete the whole Ferry section (we''re going over the bridge now), and add "Hard hat" as the last bullet of the kit list. Leave the rest.'
  files:
    trip-sheet.docx:
      markdown: |
        # Skerrow Quarry Field Trip

        ## Meeting point

        Meet outside the Harker Building at 07:15. The minibus will not wait for latecomers.

        ## Ferry

        The crossing leaves from Pier 2 at 08:40.

        Bring tablets if you get seasick.

        ## Kit list

        - Walking boots
        - Hand lens
        - Packed lunch

        ## Cost

        The trip costs £23 a person, payable to Niamh Castellane.

        | Part | Pounds |
        |---|---|
        | Minibus | 16 |
        | Quarry permit | 7 |
  expect:
    files:
      - format: "docx"
        headings:
          - "Meeting point"
          - "Kit list"
          - "Cost"
        in_order:
          - "Meet outside the Harker Building at 07:15."
          - "Walking boots"
          - "Hand lens"
          - "Packed lunch"
          - "Hard hat"
          - "The trip costs £23 a person, payable to Niamh Castellane."
        has:
          - "The minibus will not wait for latecomers."
        lacks:
          - "Ferry"
          - "Pier 2"
          - "seasick"
        rows:
          - - "Minibus"
            - 16
          - - "Quarry permit"
            - 7

- id: zh-t-lease-terms
  kind: edit
  request: "合同改两处：月租金从4200改成4500（押金还是4200，别动！），交租日改成每月10日前。其他一个字都不要改，改完还是给我Word"
  files:
    商铺租赁合同.docx:
      markdown: |
        # 商铺租赁合同

        出租方（甲方）：闻德昌

        承租方（乙方）：拾光花艺工作室

        ## 一、租赁期限

        租期自2027年4月1日起至2028年3月31日止。

        ## 二、租金与押金

        月租金为4200元，乙方应于每月5日前支付。押金为4200元，期满无息退还。

        ## 三、维修责任

        下列设施自然损坏的，甲方应在接到报修后5日内处理。

        | 设施 | 数量 |
        |---|---|
        | 空调 | 2 |
        | 货架 | 6 |
  expect:
    files:
      - format: "docx"
        headings:
          - "租赁期限"
          - "租金与押金"
          - "维修责任"
        has:
          - - "月租金为4500元"
            - "月租金为4,500元"
          - "押金为4200元"
          - "每月10日前"
          - "租期自2027年4月1日起至2028年3月31日止。"
          - "甲方应在接到报修后5日内处理。"
          - "出租方（甲方）：闻德昌"
          - "承租方（乙方）：拾光花艺工作室"
        lacks:
          - "月租金为4200元"
          - "每月5日前"
        rows:
          - - "空调"
            - 2
          - - "货架"
            - 6

- id: zh-t-payroll-column
  kind: edit
  request: "工资表“三月”那页最右边加一列，表头叫 实发，等于基本工资+加班费-扣款。原来的数据和顺序都不要动"
  files:
    工资表.xlsx:
      sheets:
        三月:
          - - "工号"
            - "姓名"
            - "基本工资"
            - "加班费"
            - "扣款"
          - - "G01"
            - "尤佳宁"
            - 5600
            - 820
            - 310
          - - "G02"
            - "詹立峰"
            - 6300
            - 450
            - 385
          - - "G03"
            - "庄晓棠"
            - 4900
            - 1160
            - 270
          - - "G04"
            - "商启明"
            - 7200
            - 0
            - 460
          - - "G05"
            - "蓝秋实"
            - 5150
            - 675
            - 295
        说明:
          - - "备注"
          - - "每月15日发放"
  expect:
    files:
      - format: "xlsx"
        cells:
          三月!F1: "实发"
          说明!A2: "每月15日发放"
          三月!A2: "G01"
          三月!B2: "尤佳宁"
          三月!C2: 5600
          三月!D2: 820
          三月!E2: 310
          三月!A3: "G02"
          三月!B3: "詹立峰"
          三月!C3: 6300
          三月!D3: 450
          三月!E3: 385
          三月!A4: "G03"
          三月!B4: "庄晓棠"
          三月!C4: 4900
          三月!D4: 1160
          三月!E4: 270
          三月!A5: "G04"
          三月!B5: "商启明"
          三月!C5: 7200
          三月!D5: 0
          三月!E5: 460
          三月!A6: "G05"
          三月!B6: "蓝秋实"
          三月!C6: 5150
          三月!D6: 675
          三月!E6: 295
        rows:
          - - "尤佳宁"
            - 6110
          - - "詹立峰"
            - 6365
          - - "庄晓棠"
            - 5790
          - - "商启明"
            - 6740
          - - "蓝秋实"
            - 5530

- id: zh-t-volunteer-roster
  kind: edit
  request: "伍思齐搬家退队了，把这一行删掉，剩下的人按服务时长从多到少排一下～就在原表上改，别的不用变"
  files:
    志愿者名册.xlsx:
      sheets:
        名册:
          - - "姓名"
            - "值班时段"
            - "服务时长"
          - - "洪美娟"
            - "周六上午"
            - 26
          - - "池浩然"
            - "周日下午"
            - 9
          - - "岑玉兰"
            - "周六下午"
            - 112
          - - "伍思齐"
            - "周日上午"
            - 48
          - - "戚海峰"
            - "周六上午"
            - 73
          - - "阮小满"
            - "周日下午"
            - 35
          - - "路远舟"
            - "周六下午"
            - 8
  expect:
    files:
      - format: "xlsx"
        cells:
          名册!A1: "姓名"
          名册!B1: "值班时段"
          名册!C1: "服务时长"
          名册!A2: "岑玉兰"
          名册!B2: "周六下午"
          名册!C2: 112
          名册!A3: "戚海峰"
          名册!B3: "周六上午"
          名册!C3: 73
          名册!A4: "阮小满"
          名册!B4: "周日下午"
          名册!C4: 35
          名册!A5: "洪美娟"
          名册!B5: "周六上午"
          名册!C5: 26
          名册!A6: "池浩然"
          名册!B6: "周日下午"
          名册!C6: 9
          名册!A7: "路远舟"
          名册!B7: "周六下午"
          名册!C7: 8
        lacks:
          - "伍思齐"
