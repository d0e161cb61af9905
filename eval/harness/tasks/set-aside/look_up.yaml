- id: zh-w-branch-cashier
  kind: look_up
  request: 泉州分公司的出纳是谁？分机和邮箱给我一下
  directory:
    - [姓名, 单位, 岗位, 分机, 邮箱]
    - - 祁若川
      - 泉州分公司
      - 会计
      - "6421"
      - qirc@hailan.example
    - - 厉秋禾
      - 漳州分公司
      - 出纳
      - "6538"
      - liqh@hailan.example
    - - 鄢小满
      - 泉州分公司
      - 出纳
      - "6427"
      - yanxm@hailan.example
    - - 宿文昭
      - 泉州分公司
      - 经理
      - "6400"
      - suwz@hailan.example
    - - 贝知遥
      - 总部
      - 出纳
      - "6112"
      - beizy@hailan.example
  expect:
    answer:
      has:
        - 鄢小满
        - "6427"
        - yanxm@hailan.example

- id: zh-w-sample-mailing
  kind: look_up
  request: 这三家的样品要寄出去，帮我到公司名录里查一下收件人、电话和地址，连同样品和件数做成一张Excel寄件表，一家一行。
  files:
    待寄样品.csv:
      text: |
        客户,样品,件数
        沐野户外,防水吊牌,40
        橙屿母婴,圆角纸盒,15
        砚山文具,烫金腰封,25
  directory:
    - [客户名称, 收件人, 电话, 地址]
    - - 沐野户外用品有限公司
      - 寇立
      - "0574-5550231"
      - 宁波市澄波路18号
    - - 沐野食品有限公司
      - 蓝茜
      - "0512-5550877"
      - 苏州市采菱街205号
    - - 砚山文具有限公司
      - 裘一鸣
      - "0551-5550342"
      - 合肥市松烟路66号
    - - 橙屿母婴有限公司
      - 苗可
      - "0592-5550619"
      - 厦门市白鹭洲巷9号
    - - 铎声乐器有限公司
      - 巩川
      - "0531-5550954"
      - 济南市听泉路47号
  expect:
    files:
      - format: xlsx
        rows:
          - - 寇立
            - "0574-5550231"
            - 宁波市澄波路18号
            - 防水吊牌
            - 40
          - - 苗可
            - "0592-5550619"
            - 厦门市白鹭洲巷9号
            - 圆角纸盒
            - 15
          - - 裘一鸣
            - "0551-5550342"
            - 合肥市松烟路66号
            - 烫金腰封
            - 25

- id: en-w-spares-lead-time
  kind: look_up
  request: "We need 6 of part HX-220 and 4 of GS-75. Look them up in the directory: what does that come to altogether, and which of the two takes longer to arrive and how many days?"
  directory:
    - [Code, Product, Unit price (£), Lead time (days)]
    - [HX-220, Drive belt, 38.4, 5]
    - [HX-220L, "Drive belt, long", 46.9, 12]
    - [GS-75, Guide shoe, 112.75, 21]
    - [GS-57, Guide roller, 64.2, 9]
    - [PB-10, Push button, 7.85, 3]
  expect:
    answer:
      has:
        - [GS-75, guide shoe]
      numbers: [681.4, 21]

- id: en-w-account-handover-letter
  kind: look_up
  request: Write a short Word letter to our contact at Thistlewood Opticians telling them that from 1 September 2027 their account passes to Noor Haldane. Get the contact's name, postal address and account number from the directory and put them on the letter, along with Noor's direct line and email. From me, Gil Prentice, Sales Director, Lumen Lens Supply. Date it 16 August 2027.
  directory:
    - [Name, Type, Contact, Address, Account, Phone, Email]
    - - Thistlewood Opticians
      - Customer
      - Celia Ambrey
      - "27 Weir Parade, Norbeck"
      - AC-5083
      - "01632 960112"
      - celia@thistlewood.example
    - - Thistledown Eyecare
      - Customer
      - Hugo Strake
      - "3 Minster Row, Alderby"
      - AC-5119
      - "01632 960590"
      - hugo@thistledown.example
    - - Noor Haldane
      - Staff, account manager
      - ""
      - ""
      - ""
      - "01632 960274"
      - n.haldane@lumenlens.example
    - - Noor Hallam
      - Staff, warehouse
      - ""
      - ""
      - ""
      - "01632 960851"
      - n.hallam@lumenlens.example
    - - Gil Prentice
      - Staff, sales director
      - ""
      - ""
      - ""
      - "01632 960200"
      - g.prentice@lumenlens.example
  expect:
    files:
      - format: docx
        has:
          - Ambrey
          - "27 Weir Parade"
          - AC-5083
          - Noor Haldane
          - "01632 960274"
          - n.haldane@lumenlens.example
          - - "1 Sep"
            - "1st Sep"
            - "1st of Sep"
            - September 1
            - Sep 1
            - Sep 01
            - "1-Sep"
            - "09-01"
            - "01/09"
            - "1/9/"
            - "9/1/"
          - Gil Prentice
        lacks:
          - AC-5119
          - "960851"
