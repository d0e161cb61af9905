- id: zh-w-tender-clarification
  kind: writing
  request: 帮我拟一份招标澄清函，Word。我们是澜渚交通建设有限公司，发给各投标人，项目是“芦湾公交首末站雨棚工程”，招标编号LZ-2027-036。要澄清三点：工期由90日历天改为105日历天；投标保证金仍为48000元，可以用银行保函；投标截止时间顺延到2027年4月16日9:30。请各家在2027年4月2日前盖章回传确认，联系人邬工，电话0571-5550186。落款日期2027年3月30日。公文口吻，全文别超过600字。
  expect:
    files:
      - format: docx
        has:
          - 澜渚交通建设有限公司
          - 芦湾公交首末站雨棚工程
          - LZ-2027-036
          - 保函
          - - "4月16日"
            - "4月16号"
            - "04-16"
            - "4/16"
            - "04/16"
            - "4.16"
          - - "4月2日"
            - "4月2号"
            - "4月02日"
            - "04-02"
            - "4/2"
            - "04/02"
            - "4.2"
          - - "9:30"
            - "9时30"
            - "9点30"
          - 邬工
          - "5550186"
        numbers: [105, 48000]
        length: [130, 600]

- id: zh-w-pet-boarding
  kind: writing
  request: 店里要给寄养的客人发一份须知，出PDF。店名“尾巴尖宠物生活馆”。分四块写，小标题就用：入住条件、收费标准、接送时间、生病处理。内容：必须带疫苗本，发情期的不收；猫每天65元，小型犬每天85元，大型犬每天130元，连住满7天打九折；接送只在10:00到19:00；不舒服先打主人电话，30分钟联系不上就送禾安动物医院，费用主人承担。语气亲切点，别像霸王条款
  expect:
    files:
      - format: pdf
        headings: [入住条件, 收费标准, 接送时间, 生病处理]
        has:
          - 尾巴尖
          - 疫苗
          - 发情
          - 禾安动物医院
          - - 九折
            - "9折"
            - "90%"
          - - "30分钟"
            - 半小时
            - 半个小时
            - 三十分钟
        numbers: [65, 85, 130]

- id: zh-w-flooded-samples
  kind: writing
  request: 把群聊记录整理成一份给总经理看的情况报告（docx），要有“事件经过”“损失情况”“整改措施”三部分。记录里前后说法不一样的以最后核实的为准，报错的数就别写了。报告里不要出现那位保洁的姓名。
  files:
    群聊记录.txt:
      text: |
        行政部工作群 2027年6月8日
        08:12 蒯宁：三楼样品间进水了，保洁宓桂香7:40开门时发现的，她马上关了总阀。
        08:31 蒯宁：粗看泡了五十来本色卡，估计损失9800元。
        09:05 仲原：维修看过了，是隔壁茶水间净水器的进水软管老化裂开，已经换新。
        10:20 仲原：积水清完了，没有人受伤，电路没问题。
        14:45 蒯宁：更正一下，逐本清点完，报废色卡37本，财务核定损失合计7420元，上午那个数作废。
        15:30 阙经理：整改两条。一，仲原在6月18日前把全楼净水器软管换成金属的；二，蒯宁在6月25日前给样品间装好漏水报警器。
  expect:
    files:
      - format: docx
        headings: [事件经过, 损失情况, 整改措施]
        has:
          - - "6月8日"
            - "6月8号"
            - "6月08日"
            - "06-08"
            - "6/8"
            - "06/08"
            - "6.8"
          - 软管
          - [报警, 告警]
          - - "6月18日"
            - "6月18号"
            - "06-18"
            - "6/18"
            - "06/18"
            - "6.18"
          - - "6月25日"
            - "6月25号"
            - "06-25"
            - "6/25"
            - "06/25"
            - "6.25"
        lacks:
          - 宓桂香
          - "9800"
          - "9,800"
        numbers: [37, 7420]

- id: en-w-sesame-recall
  kind: writing
  request: Need a product recall notice as a PDF for shops to put by the till, 250 words max. We're Harrowdene Pantry. Product is Roasted Pepper Dip 200g, batch codes RP4471 and RP4472 only, use by 19 May 2027. It contains sesame and the label doesn't say so. Anyone with a sesame allergy must not eat it; take it back to the shop for a full refund, no receipt needed. Careline 01632 960418. Say sorry once, no waffle.
  expect:
    files:
      - format: pdf
        has:
          - Harrowdene Pantry
          - Roasted Pepper Dip
          - RP4471
          - RP4472
          - - "19 May"
            - "19th May"
            - "19th of May"
            - May 19
            - "19-May"
            - "05-19"
            - "19/05"
            - "19/5/"
            - "5/19/"
          - sesame
          - refund
          - receipt
          - "01632 960418"
          - [sorry, apolog]
        length: [45, 250]

- id: en-w-award-nomination
  kind: writing
  request: "Could you turn my scribbles into a nomination for the Quiet Achiever Award? Word doc. The panel wants exactly these headings: The nominee, What changed, Evidence, Why now. They bin anything over 450 words, and I'd like at least 250. Leave out the bit I've marked private, obviously."
  files:
    scribbles.txt:
      text: |
        Ottoline Marsh, post room supervisor, Brackwater Housing, with us since 2019
        - tenants' letters used to sit in trays, nobody knew where anything was
        - she set up same-day scanning with a barcode log, taught herself, no budget
        - average time for a letter to reach the case officer: was 46 hours, now 12
        - courier spend down £18,400 a year
        - trained the team at the Tollgate office, who now do it her way
        - housing officer Ben Quaife: "I stopped apologising for lost letters."
        - why now: first full year of the system finished on 31 March 2027 and she has never been put up for anything
        - PRIVATE: did all this in the middle of her divorce
        nominated by me, Idris Fenwick, Head of Facilities
  expect:
    files:
      - format: docx
        headings: [The nominee, What changed, Evidence, Why now]
        has: [Ottoline Marsh]
        lacks: [divorce]
        numbers: [46, 12, 18400]
        length: [240, 450]

- id: en-w-loading-bay-objection
  kind: writing
  request: "write a formal objection letter (docx) to Cawdle District Council, Highways Team, about traffic order TRO/27/114 which would remove the loading bay outside our shop, Pell & Daughter Pianos, 8 Ferrier Street. Points in this order: uprights weigh up to 240 kg so can't be wheeled far; the nearest other bay is 310 metres away on Gaunt Hill; we have 14 deliveries a week. Ask them to keep the bay from 7am to 10am as a compromise. Date it 9 February 2027, from Rosalind Pell, Director. Firm but polite, ready to sign, no blanks to fill in."
  expect:
    files:
      - format: docx
        has:
          - Cawdle District Council
          - TRO/27/114
          - Ferrier Street
          - Rosalind Pell
          - - "9 Feb"
            - "9th Feb"
            - "9th of Feb"
            - February 9
            - Feb 9
            - Feb 09
            - "9-Feb"
            - "02-09"
            - "09/02"
            - "9/2/"
            - "2/9/"
          - - "10am"
            - "10 a.m"
            - "10:00"
            - "10.00"
        in_order:
          - "240"
          - Gaunt Hill
          - - "14"
            - fourteen
        numbers: [240, 310]
