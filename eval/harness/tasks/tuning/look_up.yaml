- id: en-t-payroll-contact
  kind: look_up
  request: "Who handles payroll at the Leeds office? Need their name, extension and email from the directory"
  directory:
    - - "Name"
      - "Role"
      - "Office"
      - "Extension"
      - "Email"
    - - "Dev Marwick"
      - "Payroll officer"
      - "Bristol"
      - "5217"
      - "d.marwick@example.com"
    - - "Hamish Okonedo"
      - "Recruiter"
      - "Leeds"
      - "5342"
      - "h.okonedo@example.com"
    - - "Rosalind Achterberg"
      - "Payroll officer"
      - "Leeds"
      - "5384"
      - "r.achterberg@example.com"
    - - "Yusuf Brannigan"
      - "Facilities lead"
      - "Leeds"
      - "5309"
      - "y.brannigan@example.com"
    - - "Petra Lindqvist"
      - "Finance manager"
      - "Bristol"
      - "5260"
      - "p.lindqvist@example.com"
  expect:
    answer:
      has:
        - "Rosalind Achterberg"
        - "5384"
        - "r.achterberg@example.com"

- id: en-t-chair-quote
  kind: look_up
  request: "Do a quote in Word for Fennimore Dental: 6 of CH-210 and 3 of DK-455. Prices are in the company directory, and so is their contact person and address, which should go at the top. Show line totals and the overall total, no VAT or delivery."
  directory:
    - - "Type"
      - "Name"
      - "Code"
      - "Contact"
      - "Address"
      - "Unit price (GBP)"
    - - "Customer"
      - "Fennimore Dental"
      - "C-118"
      - "Odile Garraway"
      - "27 Cobble Row, Eastmere"
      - ""
    - - "Customer"
      - "Fennimore Legal"
      - "C-119"
      - "Lucan Pryce"
      - "4 Assize Court, Eastmere"
      - ""
    - - "Product"
      - "Mesh task chair"
      - "CH-210"
      - ""
      - ""
      - 139.5
    - - "Product"
      - "Leather task chair"
      - "CH-220"
      - ""
      - ""
      - 198
    - - "Product"
      - "Standing desk"
      - "DK-455"
      - ""
      - ""
      - 284
    - - "Product"
      - "Fixed desk"
      - "DK-450"
      - ""
      - ""
      - 172
  expect:
    files:
      - format: "docx"
        has:
          - "Fennimore Dental"
          - "Odile Garraway"
          - "27 Cobble Row"
        numbers: [837, 852, 1689]
        lacks:
          - "Lucan Pryce"

- id: zh-t-training-contacts
  kind: look_up
  request: "名单上这几个人要参加消防培训，帮我从公司通讯录里查下每个人的分机和邮箱，做成一张Excel联系表。注意有重名的，看部门"
  files:
    培训名单.txt:
      text: |
        消防培训名单
        宋知远（工程部）
        陈静（质检部）
        霍青禾（仓储部）
  directory:
    - - "姓名"
      - "部门"
      - "岗位"
      - "分机"
      - "邮箱"
    - - "宋知远"
      - "工程部"
      - "电气工程师"
      - "8216"
      - "songzy@example.com"
    - - "陈静"
      - "财务部"
      - "出纳"
      - "8305"
      - "chenjing.cw@example.com"
    - - "陈静"
      - "质检部"
      - "质检员"
      - "8472"
      - "chenjing.zj@example.com"
    - - "温若谷"
      - "采购部"
      - "采购专员"
      - "8139"
      - "wenrg@example.com"
    - - "霍青禾"
      - "仓储部"
      - "仓管员"
      - "8558"
      - "huoqh@example.com"
    - - "米振东"
      - "工程部"
      - "机修工"
      - "8227"
      - "mizd@example.com"
  expect:
    files:
      - format: "xlsx"
        rows:
          - - "宋知远"
            - 8216
            - "songzy@example.com"
          - - "陈静"
            - 8472
            - "chenjing.zj@example.com"
          - - "霍青禾"
            - 8558
            - "huoqh@example.com"
        lacks:
          - "wenrg@example.com"
          - "mizd@example.com"

- id: zh-t-supplier-letter
  kind: look_up
  request: "给供我们瓦楞纸箱的那家写个催货函，Word。公司全称和联系人我记不清了，你在供应商名录里查一下写在抬头。订单号CG-27031，3000只，原定2027年3月5日交，到现在没到，要求最迟3月12日送到。落款：禾丰食品采购部"
  directory:
    - - "类型"
      - "名称"
      - "供应品类"
      - "联系人"
      - "邮箱"
    - - "供应商"
      - "嘉兴榆海包装有限公司"
      - "塑料托盒"
      - "简丽华"
      - "yuhai@example.com"
    - - "供应商"
      - "嘉兴榆川包装有限公司"
      - "瓦楞纸箱"
      - "屠建岳"
      - "yuchuan@example.com"
    - - "供应商"
      - "湖州墨岚印务有限公司"
      - "不干胶标签"
      - "练秀峰"
      - "molan@example.com"
    - - "供应商"
      - "绍兴谷泉粮油有限公司"
      - "面粉"
      - "苗长青"
      - "guquan@example.com"
  expect:
    files:
      - format: "docx"
        has:
          - "嘉兴榆川包装有限公司"
          - "屠建岳"
          - "CG-27031"
          - - "3月12"
            - "03-12"
            - "2027-3-12"
            - "3/12"
            - "03/12"
            - "2027.3.12"
            - "03.12"
          - "禾丰食品"
        numbers: [3000]
        lacks:
          - "榆海"
          - "简丽华"
