- id: zh-s-metrology-contact
  kind: look_up
  request: 查下公司通讯录，计量室的那个覃海（不是销售的）分机和邮箱是多少
  directory:
    - [姓名, 部门, 分机, 邮箱]
    - - 覃海
      - 销售部
      - "8112"
      - qinhai@example.com
    - - 覃海
      - 计量室
      - "8346"
      - qinhai2@example.com
    - - 覃海燕
      - 财务部
      - "8205"
      - qhy@example.com
    - - 鄢立
      - 计量室
      - "8341"
      - yanli@example.com
  expect:
    answer:
      has:
        - "8346"
        - qinhai2@example.com
- id: zh-s-glaze-order
  kind: look_up
  request: 要订青瓷釉14桶、匣钵35个。单价和供应商你去公司名录里查，做一张Word订货单，写上供应商名称、联系人、每项金额和合计。
  directory:
    - [产品, 单位, 单价(元), 供应商, 联系人]
    - [青瓷釉, 桶, 186, 窑湾陶材, 仲秋实]
    - [白瓷釉, 桶, 152, 南岭矿料, 欧阳芷]
    - [匣钵, 个, 47, 窑湾陶材, 仲秋实]
    - [高岭土, 袋, 63, 南岭矿料, 欧阳芷]
  expect:
    files:
      - format: docx
        has: [窑湾陶材, 仲秋实]
        numbers: [2604, 1645, 4249]
        lacks: [南岭矿料]
- id: en-s-manager-chain
  kind: look_up
  request: Who signs off Tobias Wrenn's training request? It's his line manager - look them up in the directory and give me their name and email.
  directory:
    - [Name, Role, Line manager, Email]
    - [Tobias Wrenn, Survey technician, Halcyon Obi, t.wrenn@example.com]
    - [Tobias Renshaw, Draughtsman, Petra Lindqvist, t.renshaw@example.com]
    - [Halcyon Obi, Survey lead, Petra Lindqvist, h.obi@example.com]
    - [Petra Lindqvist, Director, "", p.lindqvist@example.com]
  expect:
    answer:
      has: [Halcyon Obi, h.obi@example.com]
- id: en-s-site-call-sheet
  kind: look_up
  request: Need an Excel call sheet for the festival build. For each firm in the attached, pull the contact name and email from our directory and put them next to the gate they use.
  files:
    build.csv:
      text: "Firm,Gate\nGannet Marquees,North\nPipistrelle Sound,River\nTolland Fencing,Orchard\n"
  directory:
    - [Company, Type, Contact, Email]
    - [Gannet Marquees, Supplier, Rhoda Finch, rhoda@example.com]
    - [Gannet Print, Supplier, Lewis Amory, lewis@example.com]
    - [Pipistrelle Sound, Supplier, Emeka Vance, emeka@example.com]
    - [Tolland Fencing, Supplier, Marit Soames, marit@example.com]
    - [Oxbow Catering, Supplier, Jun Halloran, jun@example.com]
  expect:
    files:
      - format: xlsx
        rows:
          - [Gannet Marquees, North, Rhoda Finch, rhoda@example.com]
          - [Pipistrelle Sound, River, Emeka Vance, emeka@example.com]
          - [Tolland Fencing, Orchard, Marit Soames, marit@example.com]
        lacks: [Lewis Amory, Jun Halloran]
