- id: zh-v-hiring-shortlist
  kind: outputs
  request: 采购专员招聘出结果了，总分=笔试40%+面试60%，取前两名。要两个文件：①“成绩汇总.xlsx”，所有人的总分（一位小数），从高到低排；②“录用公示.pdf”，只写录用的两个人和岗位，公示期2027年5月17日至5月21日，有异议找人力资源部，分机8106。公示里不能有手机号，也不要出现没录上的人。
  files:
    考试成绩.xlsx:
      sheets:
        成绩:
          - [姓名, 应聘岗位, 笔试, 面试, 手机]
          - [尉迟岚, 采购专员, 82, 90, "19900000411"]
          - [印子衿, 采购专员, 91, 78, "19900000422"]
          - [辛少白, 采购专员, 74, 93, "19900000433"]
          - [滕悦, 采购专员, 88, 81, "19900000444"]
          - [梅知远, 采购专员, 69, 76, "19900000455"]
  expect:
    files:
      - format: xlsx
        name: 成绩汇总
        rows:
          - [尉迟岚, 86.8]
          - [辛少白, 85.4]
          - [滕悦, 83.8]
          - [印子衿, 83.2]
          - [梅知远, 73.2]
        in_order: [尉迟岚, 辛少白, 滕悦, 印子衿, 梅知远]
      - format: pdf
        name: 录用公示
        has:
          - 尉迟岚
          - 辛少白
          - 采购专员
          - ["5月17日", "5月17号", "05-17", "5/17", "05/17", "5.17", "05.17"]
          - [
              "5月21日",
              "5月21号",
              "05-21",
              "5/21",
              "05/21",
              "5.21",
              "05.21",
              至21日,
              到21日,
              "-21日",
              —21日,
              –21日,
              ~21日,
            ]
          - "8106"
        lacks: [滕悦, 印子衿, 梅知远, "19900000411", "19900000422", "19900000433", "19900000444", "19900000455"]

- id: zh-v-uniform-order
  kind: outputs
  request: 工服登记完了。给厂家织锦坊制衣写一份“订货函.docx”，用表格列出各尺码的总件数，单价86元，写明总价，要求2027年3月26日前交货，里面别带员工姓名，落款峻岭机电行政部，日期2027年3月10日。另外给我一份“领用签收表.xlsx”，一人一行，有姓名、部门、尺码、件数，再留一列“签字”。
  files:
    工服登记.csv:
      text: |
        姓名,部门,尺码,件数
        艾青禾,装配,M,2
        步云,装配,L,3
        池见山,喷涂,XL,2
        戴小舟,喷涂,L,4
        鄂晴,仓储,M,3
        符远,仓储,XL,5
        甘雨,装配,M,1
        杭一鸣,仓储,L,4
  expect:
    files:
      - format: docx
        name: 订货函
        has:
          - 织锦坊制衣
          - 峻岭机电
          - ["3月26日", "3月26号", "03-26", "3/26", "03/26", "3.26", "03.26"]
        rows:
          - [M, 6]
          - [L, 11]
          - [XL, 7]
        numbers: [86, 2064]
        lacks: [艾青禾, 步云, 池见山, 戴小舟, 鄂晴, 符远, 甘雨, 杭一鸣]
      - format: xlsx
        name: 领用签收表
        has: [签字]
        rows:
          - [艾青禾, 装配, M, 2]
          - [步云, 装配, L, 3]
          - [池见山, 喷涂, XL, 2]
          - [戴小舟, 喷涂, L, 4]
          - [鄂晴, 仓储, M, 3]
          - [符远, 仓储, XL, 5]
          - [甘雨, 装配, M, 1]
          - [杭一鸣, 仓储, L, 4]

- id: en-v-trade-price-pack
  kind: outputs
  request: "Two files from the attached please. stockist-prices.pdf goes to shops: product, trade price and the bulk price (15% off trade, for orders of 50 or more), valid from 13 September 2027, under our name Emberlow Candles. Our costs must not be anywhere in it. Then margins.xlsx just for me, with each product's cost, bulk price and the profit per unit in pounds at the bulk price."
  files:
    range.xlsx:
      sheets:
        Range:
          - [Code, Product, Cost to us, Trade price]
          - [CN-10, Beeswax pillar, 3.17, 7.6]
          - [CN-20, Taper pair, 1.93, 4.8]
          - [CN-30, Storm lantern, 11.42, 24]
          - [CN-40, Tealight tray, 2.61, 6.2]
  expect:
    files:
      - format: pdf
        name: stockist-prices
        has:
          - Emberlow Candles
          - [
              "13 Sep",
              "13th Sep",
              "13th of Sep",
              September 13,
              Sep 13,
              Sep. 13,
              "13-Sep",
              "09-13",
              "13/09",
              "13/9/",
              "9/13",
            ]
          - Beeswax pillar
          - Taper pair
          - Storm lantern
          - Tealight tray
        numbers: [50, 7.6, 6.46, 4.8, 4.08, 24, 20.4, 6.2, 5.27]
        lacks: ["3.17", "1.93", "11.42", "2.61"]
      - format: xlsx
        name: margins
        rows:
          - [Beeswax pillar, 3.17, 6.46, 3.29]
          - [Taper pair, 1.93, 4.08, 2.15]
          - [Storm lantern, 11.42, 20.4, 8.98]
          - [Tealight tray, 2.61, 5.27, 2.66]

- id: en-v-grant-decisions
  kind: outputs
  request: "The panel has met. I need a separate Word letter for each of the three applicants, with the applicant's name in the file name, from Philippa Stroud at the Averill Community Fund, dated 14 June 2027. Name their project. Winners: say how much they're getting and that they must accept by 12 July 2027. Declined: be kind, and say the next round opens on 10 January 2028. Don't mention the other applicants or pass on the panel's comments."
  files:
    decisions.xlsx:
      sheets:
        Decisions:
          - [Applicant, Project, Requested, Decision, Awarded, Panel comment]
          - [Larkfield Rowing Club, New oars, 2400, Awarded, 1850, Strong case]
          - [Copperhill Players, Stage lighting, 3100, Declined, 0, Accounts were a shambles]
          - [Nettlebed Toy Library, Shelving, 920, Awarded, 920, Easy yes]
  expect:
    files:
      - format: docx
        name: Larkfield
        has:
          - Larkfield Rowing Club
          - oars
          - ["12 Jul", "12th Jul", "12th of Jul", July 12, Jul 12, Jul. 12, "12-Jul", "07-12", "12/07", "12/7/", "7/12"]
          - Philippa Stroud
        numbers: [1850]
        lacks: [Copperhill, Nettlebed]
      - format: docx
        name: Copperhill
        has:
          - Copperhill Players
          - lighting
          - [
              "10 Jan",
              "10th Jan",
              "10th of Jan",
              January 10,
              Jan 10,
              Jan. 10,
              "10-Jan",
              "01-10",
              "10/01",
              "10/1/",
              "1/10",
            ]
          - Philippa Stroud
        lacks: [Larkfield, Nettlebed, shambles, "12 July", July 12]
      - format: docx
        name: Nettlebed
        has:
          - Nettlebed Toy Library
          - shelv
          - ["12 Jul", "12th Jul", "12th of Jul", July 12, Jul 12, Jul. 12, "12-Jul", "07-12", "12/07", "12/7/", "7/12"]
          - Philippa Stroud
        numbers: [920]
        lacks: [Larkfield, Copperhill, Easy yes]
