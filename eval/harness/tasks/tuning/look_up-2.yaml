- id: "en-u-quote-lookup"
  kind: look_up
  request: "Harlow Dental want 14 of the CX-40 stools. knock up a quote in Word, list price, no tax, marked for whoever our contact is there with their email on it. it's all in the directory"
  directory:
    - - Type
      - Name
      - Contact
      - Email
      - "List price (£)"
    - - Customer
      - "Harlow Dental"
      - "Bea Lindqvist"
      - "bea.l@example.com"
      - ""
    - - Customer
      - "Harlow Vets"
      - "Owen Tarrant"
      - "owen.t@example.com"
      - ""
    - - Product
      - "CX-40 saddle stool"
      - ""
      - ""
      - 186.5
    - - Product
      - "CX-45 saddle stool with back"
      - ""
      - ""
      - 229
    - - Product
      - "LM-10 task lamp"
      - ""
      - ""
      - 74
  expect:
    files:
      - format: docx
        has:
          - "Bea Lindqvist"
          - "bea.l@example.com"
          - "CX-40"
        numbers: [14, 186.5, 2611]
        lacks:
          - "Owen Tarrant"
- id: "en-u-managers-manager"
  kind: look_up
  request: "Sunil Marwick's boss is on leave and my form needs signing, so it has to go one level above her. who's that and what's their extension?"
  directory:
    - - Name
      - Role
      - "Reports to"
      - Extension
    - - "Sunil Marwick"
      - "Licensing officer"
      - "Freya Dunmore"
      - "5104"
    - - "Sunil Petrie"
      - Surveyor
      - "Hattie Oyelaran"
      - "5119"
    - - "Freya Dunmore"
      - "Licensing team lead"
      - "Gideon Achterberg"
      - "5172"
    - - "Hattie Oyelaran"
      - "Estates lead"
      - "Moira Kestrel"
      - "5186"
    - - "Gideon Achterberg"
      - "Head of regulation"
      - "Moira Kestrel"
      - "5238"
    - - "Moira Kestrel"
      - Director
      - ""
      - "5001"
  expect:
    answer:
      has:
        - "Gideon Achterberg"
        - "5238"
- id: "zh-u-supplier-contacts"
  kind: look_up
  request: "附件这几样明天得补货，每样是哪家供的、找谁、邮箱多少，通讯录里翻一下给我整成excel。已经停止合作的别往里放"
  files:
    "补货.txt":
      text: |
        鲜虾 20斤
        菜籽油 6桶
        打包盒 1000个
  directory:
    - - "供应商"
      - "供货"
      - "联系人"
      - "邮箱"
      - "状态"
    - - "老港水产"
      - "鲜虾"
      - "鲍大勇"
      - "laogang@example.com"
      - "停止合作"
    - - "汐湾海产"
      - "鲜虾"
      - "甄海生"
      - "zhen@example.com"
      - "合作中"
    - - "金垄粮油"
      - "菜籽油"
      - "仲丽"
      - "zhong@example.com"
      - "合作中"
    - - "简禾包装"
      - "打包盒"
      - "管小舟"
      - "guan@example.com"
      - "合作中"
    - - "青畦农场"
      - "叶菜"
      - "向春"
      - "xiang@example.com"
      - "合作中"
  expect:
    files:
      - format: xlsx
        rows:
          - - "鲜虾"
            - "汐湾海产"
            - "甄海生"
            - "zhen@example.com"
          - - "菜籽油"
            - "金垄粮油"
            - "仲丽"
            - "zhong@example.com"
          - - "打包盒"
            - "简禾包装"
            - "管小舟"
            - "guan@example.com"
        lacks:
          - "laogang@example.com"
          - "xiang@example.com"
- id: "zh-u-same-name"
  kind: look_up
  request: "质谱仪又报错了，想找陈屿，是仪器平台那个不是财务的。他邮箱和办公室在哪？顺便看下赛澜仪器的售后联系人叫啥"
  directory:
    - - "姓名"
      - "单位或部门"
      - "职务"
      - "办公室"
      - "邮箱"
    - - "陈屿"
      - "财务处"
      - "会计"
      - "行政楼A106"
      - "chenyu.fin@example.com"
    - - "陈屿"
      - "仪器平台"
      - "工程师"
      - "实验楼C412"
      - "chenyu.lab@example.com"
    - - "陈屿桐"
      - "仪器平台"
      - "助管"
      - "实验楼C208"
      - "yutong@example.com"
    - - "骆一帆"
      - "赛澜仪器"
      - "销售"
      - ""
      - "luo@example.com"
    - - "裴知秋"
      - "赛澜仪器"
      - "售后"
      - ""
      - "pei@example.com"
  expect:
    answer:
      has:
        - "chenyu.lab@example.com"
        - "C412"
        - "裴知秋"
