- id: zh-v-certificate-expiry
  kind: condition
  request: 查一下证书台账，在职的人里有没有2027年9月30日（含）之前到期的。有的话做一份“复审提醒.docx”，只列这些人的姓名、工种和到期日，其他人的名字不要出现；没有就跟我说一声，不用出文件。
  files:
    证书台账.xlsx:
      sheets:
        台账:
          - [姓名, 工种, 证书到期日, 在职状态]
          - [仇大成, 焊工, "2027-08-19", 在职]
          - [麦景行, 电工, "2028-02-11", 在职]
          - [蒲振声, 高处作业, "2027-09-30", 在职]
          - [竺永康, 焊工, "2027-07-22", 已离职]
          - [佟雁南, 电工, "2027-10-12", 在职]
          - [岳秉文, 电工, "2027-07-15", 在职]
          - [缪长青, 高处作业, "2029-05-06", 在职]
  expect:
    files:
      - format: docx
        name: 复审提醒
        has:
          - 仇大成
          - 焊工
          - ["8月19日", "8月19号", "08-19", "8/19", "08/19", "8.19", "08.19"]
          - 蒲振声
          - 高处作业
          - ["9月30日", "9月30号", "09-30", "9/30", "09/30", "9.30", "09.30"]
          - 岳秉文
          - 电工
          - ["7月15日", "7月15号", "07-15", "7/15", "07/15", "7.15", "07.15"]
        lacks: [麦景行, 竺永康, 佟雁南, 缪长青]

- id: zh-v-zipper-acceptance
  kind: condition
  request: 禾锐辅料送来的拉链头，批号LT-2705，抽检结果见附件。规矩是看整批的不良率（不良总数÷抽检总数），不看单箱：超过2%就写一份“退货通知.docx”，没超过就写一份“验收合格单.docx”。只要对的那一份，里面写上供应商、批号、抽检总数和整批不良率。
  files:
    抽检记录.csv:
      text: |
        箱号,抽检数（只）,不良数（只）
        1号箱,200,3
        2号箱,50,3
        3号箱,300,4
        4号箱,250,2
        5号箱,80,3
        6号箱,320,3
  expect:
    files:
      - format: docx
        name: 验收合格单
        has: [禾锐辅料, LT-2705]
        numbers: [1200, 1.5]
    no_other_files: true

- id: en-v-licence-seats
  kind: condition
  request: We own 168 Draftwell licences. Work out how many we'll need once the leavers are removed and the starters added. If that's more than we own, write purchase-request.docx for the extra seats at £210 each. If not, don't make any file, just tell me how many we'll need and how many will be spare.
  files:
    seats.xlsx:
      sheets:
        Seats:
          - [Team, Seats in use, Leavers to remove, Starters to add]
          - [Design, 23, 2, 4]
          - [Engineering, 61, 5, 7]
          - [Sales, 34, 6, 1]
          - [Support, 28, 3, 5]
          - [Finance, 9, 0, 1]
  expect:
    answer:
      has:
        - ["11", eleven]
      numbers: [157]
    no_other_files: true

- id: en-v-hosting-credit
  kind: condition
  request: Can you check April's downtime against the contract extract? If we're due a service credit, write the claim to Corvane Hosting as credit-claim.docx, quoting our account number, the minutes that count and the amount in pounds. It's from me, Anselm Okoro at Wrenfield Tickets, dated 10 May 2027. If nothing's due just say so.
  files:
    downtime-april.csv:
      text: |
        Date,Cause,Type,Minutes down
        2027-04-03,Database upgrade,Planned,120
        2027-04-09,Storage fault,Unplanned,47
        2027-04-14,DNS error,Unplanned,18
        2027-04-17,Patching,Planned,60
        2027-04-26,Power loss,Unplanned,73
    contract-extract.docx:
      markdown: |
        # Hosting agreement: extract

        Supplier: Corvane Hosting. Customer: Wrenfield Tickets, account CH-20981.

        ## Fee

        The monthly fee is £3,860. No tax is added to credits.

        ## Service credits

        Only unplanned downtime counts. The minutes are added up for each calendar month.

        | Unplanned downtime in the month | Credit |
        |---|---|
        | Up to 45 minutes | None |
        | 46 to 90 minutes | 5% of the monthly fee |
        | 91 to 240 minutes | 15% of the monthly fee |
        | Over 240 minutes | 30% of the monthly fee |

        A claim must be made in writing within 30 days of the end of the month.
  expect:
    files:
      - format: docx
        name: credit-claim
        has: [Corvane, CH-20981, Anselm Okoro]
        numbers: [138, 579]
