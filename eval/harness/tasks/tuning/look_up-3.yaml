- id: "zh-look-up-colleague"
  kind: "look_up"
  request: "通讯录里查一下，财务部那个覃思敏的分机和邮箱是啥？"
  directory:
    - - "姓名"
      - "部门"
      - "职务"
      - "分机"
      - "邮箱"
    - - "覃思敏"
      - "市场部"
      - "策划专员"
      - "8264"
      - "qinsm.sc@example.com"
    - - "覃思远"
      - "财务部"
      - "出纳"
      - "8152"
      - "qinsy@example.com"
    - - "覃思敏"
      - "财务部"
      - "应付会计"
      - "8137"
      - "qinsm.cw@example.com"
    - - "滕立新"
      - "财务部"
      - "经理"
      - "8101"
      - "tenglx@example.com"
    - - "岑晓"
      - "人事部"
      - "招聘主管"
      - "8319"
      - "cenx@example.com"
  expect:
    answer:
      has:
        - "8137"
        - "qinsm.cw@example.com"

- id: "zh-look-up-tea-order"
  kind: "look_up"
  request: "客户发来的订货单只有货号和数量，你到公司的产品目录里把品名和单价查出来，做个Excel报价表，每行算出金额，最后给总价"
  files:
    "订货单.csv":
      text: |
        货号,数量
        TB-204,35
        TB-311,120
        TB-118,16
  directory:
    - - "货号"
      - "品名"
      - "单价（元）"
    - - "TB-118"
      - "铸铁茶壶"
      - 168
    - - "TB-119"
      - "玻璃公道杯"
      - 24
    - - "TB-204"
      - "竹制茶盘"
      - 86
    - - "TB-240"
      - "乌金石茶盘"
      - 320
    - - "TB-311"
      - "青瓷品茗杯"
      - 12.5
  expect:
    files:
      - format: "xlsx"
        rows:
          - - "TB-204"
            - "竹制茶盘"
            - 35
            - 86
            - 3010
          - - "TB-311"
            - "青瓷品茗杯"
            - 120
            - 12.5
            - 1500
          - - "TB-118"
            - "铸铁茶壶"
            - 16
            - 168
            - 2688
        numbers: [7198]

- id: "en-look-up-supplier-letter"
  kind: "look_up"
  request:
    "Write a short Word letter to our contact at Fennick Packaging: 18 cartons on order PO-7741 turned up crushed and we want them replaced.\
    \ Get the contact's name, their postal address and our account number from the directory and put all three in. From Lucan Adair, Goods In,\
    \ Bellwether Preserves."
  directory:
    - - "Company"
      - "Type"
      - "Contact"
      - "Address"
      - "Our account number"
    - - "Fennick Haulage"
      - "Supplier"
      - "Jory Maddox"
      - "4 Dock Approach, Eastmere"
      - "FH-11457"
    - - "Fennick Packaging"
      - "Supplier"
      - "Ottoline Speke"
      - "27 Tanyard Lane, Wexcombe"
      - "FP-30982"
    - - "Garrow Glass"
      - "Supplier"
      - "Idris Pell"
      - "90 Furnace Road, Aldwick"
      - "GG-52016"
    - - "Hartsease Labels"
      - "Supplier"
      - "Mina Strand"
      - "12 Pound Street, Wexcombe"
      - "HL-77340"
  expect:
    files:
      - format: "docx"
        has:
          - "Ottoline Speke"
          - "27 Tanyard Lane"
          - "FP-30982"
          - "PO-7741"
          - "Lucan Adair"
        numbers: [18]
        lacks:
          - "Jory Maddox"
          - "FH-11457"

- id: "en-look-up-managers-email"
  kind: "look_up"
  request: "need to get Kester Imbrie's leave signed off - who's his manager and what's the manager's email? should be in the directory"
  directory:
    - - "Name"
      - "Role"
      - "Manager"
      - "Email"
    - - "Kester Imbrie"
      - "Warehouse planner"
      - "Saoirse Valland"
      - "kester@example.com"
    - - "Kester Ingham"
      - "Sales rep"
      - "Dov Marchetti"
      - "k.ingham@example.com"
    - - "Saoirse Valland"
      - "Operations lead"
      - "Thea Brannock"
      - "sv.ops@example.com"
    - - "Dov Marchetti"
      - "Sales lead"
      - "Thea Brannock"
      - "dov@example.com"
    - - "Thea Brannock"
      - "Managing director"
      - "None"
      - "thea@example.com"
  expect:
    answer:
      has:
        - "Saoirse Valland"
        - "sv.ops@example.com"
