- id: zh-v-travel-standard
  kind: edit
  request: 差旅办法改三处：一线城市住宿标准从450调到520，其他城市的不动；审批人里的“行政总监”全部换成“分管副总”；“纸质票据”那一节整个删掉。别的别碰，直接改原文，不用留修订痕迹和修改说明。
  files:
    差旅管理办法.docx:
      markdown: |
        # 岚序科技差旅管理办法

        ## 出差审批

        出差前应填写申请单，由部门负责人签字后报行政总监审批。单程票价超过450元的，由前台统一订票。

        ## 费用标准

        | 地区 | 住宿（元/晚） | 伙食补助（元/天） |
        |---|---|---|
        | 一线城市 | 450 | 120 |
        | 省会城市 | 380 | 100 |
        | 其他城市 | 300 | 80 |

        确需超出标准的，须事先经行政总监书面同意。

        ## 纸质票据

        所有票据应按时间顺序贴在粘贴单上，交财务部存档。

        ## 报销时限

        出差结束后10个工作日内提交报销，逾期须说明原因。
  expect:
    files:
      - format: docx
        rows:
          - [一线城市, 520, 120]
          - [省会城市, 380, 100]
          - [其他城市, 300, 80]
        has: [报分管副总审批, 经分管副总书面同意, 单程票价超过450元, "10个工作日"]
        lacks: [行政总监, 纸质票据, 粘贴单]
        headings: [出差审批, 费用标准, 报销时限]

- id: zh-v-dealer-agenda
  kind: edit
  request: 麻烦把会议手册更新一下：地点改到“临澜厅”了，文里几处都要改；日程表里“新品介绍”的主讲人换成 詹若愚；在“新品介绍”和“自由交流”之间加一行，15:30，售后政策说明，主讲人 柯以宁。注意事项最后再补一条“会场内请勿拍摄样机”。
  files:
    经销商会议手册.docx:
      markdown: |
        # 沐野净水2027年经销商会议手册

        ## 时间地点

        会议于2027年11月16日在汀洲宾馆三楼听松厅举行。请于13:30起在听松厅门口签到。

        ## 日程

        | 时间 | 内容 | 主讲人 |
        |---|---|---|
        | 14:00 | 年度回顾 | 路明川 |
        | 14:30 | 新品介绍 | 宓嘉禾 |
        | 16:10 | 自由交流 | 全体 |

        ## 注意事项

        - 凭胸卡入场
        - 自驾车辆请停在地下二层
  expect:
    files:
      - format: docx
        rows:
          - ["14:30", 新品介绍, 詹若愚]
          - ["15:30", 售后政策说明, 柯以宁]
          - ["14:00", 年度回顾, 路明川]
        in_order: [新品介绍, 售后政策说明, 自由交流, 凭胸卡入场, 地下二层, 会场内请勿拍摄样机]
        has: [三楼临澜厅, 临澜厅门口, "2027年11月16日"]
        lacks: [听松厅, 宓嘉禾]

- id: zh-v-depreciation-column
  kind: edit
  request: 资产表最右边加一列“年折旧额”，=原值×(1-残值率)÷使用年限，用公式。底下加一行合计，原值和年折旧额都要合。“说明”那个工作表保持原样。
  files:
    固定资产.xlsx:
      sheets:
        资产:
          - [资产编号, 名称, 原值（元）, 残值率, 使用年限]
          - [G-01, 激光切割机, 186000, 0.05, 10]
          - [G-02, 空压机, 28800, 0.05, 8]
          - [G-03, 商务车, 216000, 0.04, 6]
          - [G-04, 服务器, 45000, 0.03, 5]
          - [G-05, 除尘设备, 64000, 0.05, 8]
        说明:
          - [口径]
          - [采用年限平均法，不足一年的按月计提]
  expect:
    files:
      - format: xlsx
        cells: { 资产!F1: 年折旧额, 资产!C2: 186000, 资产!E6: 8, 说明!A2: 采用年限平均法，不足一年的按月计提 }
        rows:
          - [激光切割机, 186000, 17670]
          - [空压机, 28800, 3420]
          - [商务车, 216000, 34560]
          - [服务器, 45000, 8730]
          - [除尘设备, 64000, 7600]
          - [539800, 71980]

- id: en-v-survey-scope
  kind: edit
  request: 'Few changes to the scope doc before it goes out, clean copy please. The client has renamed from Marlowe Estates to Tidewell Property, so change that everywhere (Marlowe Street is the address, leave that alone). Drop the Drone imagery line from the fee table and correct the total. And add a section headed Exclusions just before Payment, saying: "Asbestos testing is not included."'
  files:
    scope.docx:
      markdown: |
        # Building survey: scope of work

        This scope is prepared for Marlowe Estates and covers the warehouse at 28 Marlowe Street.

        ## Access

        Marlowe Estates will arrange access to all floors and to the roof.

        ## Fees

        | Item | Fee (£) |
        |---|---|
        | Site inspection | 2,350 |
        | Drone imagery | 775 |
        | Damp readings | 640 |
        | Written report | 1,750 |
        | Total | 5,515 |

        ## Payment

        Marlowe Estates will pay within 21 days of receiving the report.
  expect:
    files:
      - format: docx
        has:
          [
            prepared for Tidewell Property,
            Tidewell Property will arrange,
            Tidewell Property will pay,
            "28 Marlowe Street",
          ]
        lacks: [Marlowe Estates, Drone imagery, "5,515"]
        rows:
          - [Site inspection, 2350]
          - [Damp readings, 640]
          - [Written report, 1750]
          - [Total, 4740]
        headings: [Exclusions, Access, Payment]
        in_order: [Written report, Exclusions, Asbestos testing is not included, within 21 days]

- id: en-v-risk-register
  kind: edit
  request: "Tidy the risk register: delete the closed ones, add a Score column on the end (likelihood x impact), sort highest score first."
  files:
    risk-register.xlsx:
      sheets:
        Risks:
          - [Ref, Risk, Owner, Likelihood, Impact, Status]
          - [R1, Key supplier fails, Dunstan, 2, 5, Open]
          - [R2, Data migration overruns, Meera, 4, 4, Open]
          - [R3, Venue double-booked, Dunstan, 3, 3, Closed]
          - [R4, Staff not trained in time, Callum, 3, 4, Open]
          - [R5, Budget cut, Meera, 1, 4, Open]
          - [R6, Legacy scanner unsupported, Callum, 5, 3, Closed]
          - [R7, Testing window too short, Ines, 5, 4, Open]
  expect:
    files:
      - format: xlsx
        rows:
          - [Testing window too short, Ines, 20]
          - [Data migration overruns, Meera, 16]
          - [Staff not trained in time, Callum, 12]
          - [Key supplier fails, Dunstan, 10]
          - [Budget cut, Meera, 4]
        cells: { Risks!G1: Score, Risks!A2: R7, Risks!A3: R2, Risks!A4: R4, Risks!A5: R1, Risks!A6: R5 }
        lacks: [Venue double-booked, Legacy scanner unsupported]

- id: en-v-merch-quantities
  kind: edit
  request: "Hi, the printer has just come back to us: banners are now 72.50 each, and we want 650 brochures rather than 400. Could you put those into the attached and rename the tab from Draft to Final? Please don't flatten my formulas, I'll be fiddling with it again."
  files:
    merchandise.xlsx:
      sheets:
        Draft:
          - [Item, Quantity, Unit price, Cost]
          - - Pull-up banner
            - 6
            - 68
            - { formula: B2*C2, value: 408 }
          - - Brochure
            - 400
            - 1.35
            - { formula: B3*C3, value: 540 }
          - - Lanyard
            - 250
            - 0.9
            - { formula: B4*C4, value: 225 }
          - - Table cloth
            - 3
            - 54
            - { formula: B5*C5, value: 162 }
          - - Total
            - ""
            - ""
            - { formula: "SUM(D2:D5)", value: 1335 }
  expect:
    files:
      - format: xlsx
        cells:
          Final!C2: 72.5
          Final!B2: 6
          Final!B3: 650
          Final!B4: 250
          Final!D2: "=B2*C2"
          Final!D3: "=B3*C3"
          Final!D6: "=SUM(D2:D5)"
        rows:
          - [Total, 1699.5]
