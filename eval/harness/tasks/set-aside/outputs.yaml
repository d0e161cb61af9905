- id: zh-w-magazine-fees
  kind: outputs
  request: 内刊《灯塔》第42期的稿子定了。要两个文件：一个给财务的Excel稿费表，按作者汇总，每人一行加总计（甲等每千字180元，乙等每千字120元，按实际字数折算）；一个贴公告栏的PDF用稿通知，列出全部篇名和作者，上面不要出现稿费标准和金额。
  files:
    用稿清单.xlsx:
      sheets:
        用稿:
          - [作者, 篇名, 字数, 等级]
          - [闻溪, 夜班车, 2400, 甲]
          - [柏舟, 外婆的酱缸, 3100, 乙]
          - [闻溪, 旧站台, 1800, 乙]
          - [祝青, 雨季巡线记, 2750, 甲]
          - [柏舟, 师傅的扳手, 1500, 甲]
          - [岑野, 食堂二三事, 2200, 乙]
  expect:
    files:
      - format: xlsx
        rows:
          - [闻溪, 648]
          - [柏舟, 642]
          - [祝青, 495]
          - [岑野, 264]
        numbers: [2049]
      - format: pdf
        has: [灯塔, 夜班车, 外婆的酱缸, 旧站台, 雨季巡线记, 师傅的扳手, 食堂二三事, 闻溪, 柏舟, 祝青, 岑野]
        lacks:
          - 每千字
          - "648"
          - "642"
          - "495"
          - "264"

- id: zh-w-tasting-quiz
  kind: outputs
  request: 用这份资料给新店员出个小测验，5道题，一个知识点一道，做成两个Word：“试卷.docx”只有题目，用问答题，不能带答案；“答案.docx”给店长批改用。两份标题里都写上“米酒门店知识测验”。
  files:
    门店资料.md:
      text: |
        # 米酒门店应知应会

        - 招牌桂花米酒的酒精度是6.5度。
        - 未开封冷藏的保质期是45天。
        - 开封后须在72小时内喝完。
        - 糯米产地是蒲塘村。
        - 单笔消费满88元可免费办会员。
  expect:
    files:
      - format: docx
        name: 试卷
        has: [米酒门店知识测验, 酒精, 保质期, 会员]
        lacks:
          - "45天"
          - "72小时"
          - 蒲塘
      - format: docx
        name: 答案
        has: [米酒门店知识测验, 蒲塘]
        numbers: [6.5, 45, 72, 88]

- id: en-w-trustees-dinner
  kind: outputs
  request: Trustees' dinner is on 12 November 2027. From the guest list I need seating.pdf for the door (who is on which table, nothing about food or allergies) and kitchen.xlsx for the caterer with a count of each main, one row per dish, and a list of who is allergic to what.
  files:
    guests.csv:
      text: |
        Guest,Table,Main,Allergy
        Ivo Tranter,Oak,Beef,
        Mina Sorrel,Oak,Risotto,Walnuts
        Piers Adeyo,Elm,Hake,
        Lotte Garvie,Elm,Beef,Mustard
        Ravi Ketter,Oak,Beef,
        Una Blythe,Elm,Risotto,
        Caspar Nunn,Elm,Beef,
        Edie Farrow,Oak,Hake,
        Joss Wray,Elm,Hake,
        Thea Lomax,Oak,Beef,
  expect:
    files:
      - format: pdf
        name: seating
        has: [Oak, Elm, Tranter, Sorrel, Adeyo, Garvie, Ketter, Blythe, Nunn, Farrow, Wray, Lomax]
        lacks: [Walnuts, Mustard, Risotto]
      - format: xlsx
        name: kitchen
        rows:
          - [Beef, 5]
          - [Risotto, 2]
          - [Hake, 3]
          - [Mina Sorrel, Walnuts]
          - [Lotte Garvie, Mustard]

- id: en-w-royalty-statements
  kind: outputs
  request: "Royalty time at Pipit Press (six months to 30 June 2027). One Word statement per author with their surname in the file name, showing their titles and the total payable: rate x net receipts, less any advance still to earn. They mustn't see each other's details. Also a CSV for the bank run, one line per author with the amount."
  files:
    royalties.xlsx:
      sheets:
        Royalties:
          - [Author, Title, Copies sold, Net receipts (£), Royalty rate (%), Advance still to earn (£)]
          - [Wilma Achterberg, Salt Roads, 820, 6560, 10, 0]
          - [Dov Renshaw, The Ninth Lock, 1340, 9380, 12.5, 400]
          - [Wilma Achterberg, A Field in Winter, 310, 2790, 8, 0]
  expect:
    files:
      - format: docx
        name: Achterberg
        has: [Salt Roads, A Field in Winter]
        lacks: [Renshaw, Ninth Lock]
        numbers: [879.2]
      - format: docx
        name: Renshaw
        has: [The Ninth Lock]
        lacks: [Achterberg, Salt Roads]
        numbers: [772.5]
      - format: csv
        has: [Achterberg, Renshaw]
        numbers: [879.2, 772.5]
