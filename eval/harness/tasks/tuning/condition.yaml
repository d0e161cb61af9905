- id: en-t-overdue-memo
  kind: condition
  request: "As at 1 March 2027, if the unpaid balance on invoices past their due date comes to more than £1,000, write escalation.docx for the finance director, giving each overdue customer with what they still owe, and the total. Don't name any other customers. If it's £1,000 or less, write a two-line all-clear.docx instead."
  files:
    debtors.xlsx:
      sheets:
        Debtors:
          - - "Invoice"
            - "Customer"
            - "Invoiced"
            - "Paid"
            - "Due"
          - - "INV-3041"
            - "Halloran Joinery"
            - 1840
            - 1840
            - "2027-01-15"
          - - "INV-3046"
            - "Pemberly Florists"
            - 965
            - 400
            - "2027-02-10"
          - - "INV-3052"
            - "Quillon Media"
            - 2210
            - 0
            - "2027-03-25"
          - - "INV-3055"
            - "Sable Yard Cafe"
            - 738
            - 0
            - "2027-02-22"
          - - "INV-3058"
            - "Tarn Cycles"
            - 1125
            - 1125
            - "2027-02-26"
          - - "INV-3063"
            - "Umber Lettings"
            - 590
            - 0
            - "2027-04-02"
  expect:
    files:
      - format: "docx"
        name: "escalation"
        has:
          - "Pemberly Florists"
          - "Sable Yard Cafe"
        lacks:
          - "Halloran Joinery"
          - "Quillon Media"
          - "Tarn Cycles"
          - "Umber Lettings"
        numbers: [565, 738, 1303]
    no_other_files: true

- id: en-t-fridge-log
  kind: condition
  request: "can you check last weeks vaccine fridge log.. if any reading is below 2 or above 8 I need an incident report in Word for the practice manager. If they're all in range dont make any file, just tell me the highest and lowest reading"
  files:
    fridge.csv:
      text: |
        Date,Morning (C),Afternoon (C)
        2027-02-08,4.1,5.2
        2027-02-09,3.8,6.4
        2027-02-10,4.6,7.3
        2027-02-11,2.9,5.7
        2027-02-12,3.4,7.6
        2027-02-13,4.4,6.1
        2027-02-14,3.7,4.9
  expect:
    answer:
      numbers: [7.6, 2.9]
    no_other_files: true

- id: zh-t-charity-budget
  kind: condition
  request: "义卖活动的账对完了，你看下实际总支出有没有超过总预算（只看总数，单项超了没关系）。超了就写一份“超支说明.docx”；没超就写“结余报告.docx”，写明总预算、总支出和结余多少元。只要其中一份哈"
  files:
    义卖账目.xlsx:
      sheets:
        账目:
          - - "项目"
            - "预算（元）"
            - "实际（元）"
          - - "场地租金"
            - 6000
            - 6000
          - - "音响灯光"
            - 3500
            - 3980
          - - "物料印刷"
            - 1800
            - 1465
          - - "志愿者餐费"
            - 2400
            - 2136
          - - "交通"
            - 1200
            - 1327
          - - "保险"
            - 600
            - 540
  expect:
    files:
      - format: "docx"
        name: "结余报告"
        numbers: [15500, 15448, 52]
    no_other_files: true

- id: zh-t-delivery-shortfall
  kind: condition
  request: "今天到的货核一下。实收减掉破损才算合格数，要是有哪样合格数不够订购数，就做个 补货单.xlsx，只列缺的品名和要补几个，不缺的别出现；都够的话回我一句就行"
  files:
    到货验收.xlsx:
      sheets:
        验收:
          - - "品名"
            - "订购数"
            - "实收数"
            - "其中破损"
          - - "六角螺栓"
            - 800
            - 800
            - 0
          - - "深沟球轴承"
            - 240
            - 216
            - 0
          - - "密封圈"
            - 500
            - 500
            - 35
          - - "联轴器"
            - 60
            - 60
            - 0
          - - "三角皮带"
            - 150
            - 150
            - 0
          - - "液压滤芯"
            - 90
            - 90
            - 0
  expect:
    files:
      - format: "xlsx"
        name: "补货单"
        rows:
          - - "深沟球轴承"
            - 24
          - - "密封圈"
            - 35
        lacks:
          - "六角螺栓"
          - "联轴器"
          - "三角皮带"
          - "液压滤芯"
