- id: zh-v-probation-review
  kind: deck
  request: "2027年7月13日转正答辩，照我的草稿做个PPT，连封面6到8页。要有标题分别带“工作成果”“不足”“下一步”的页，数字别改。草稿里吐槽的那句别放进去哈。"
  files:
    草稿.md:
      text: |
        # 转正答辩草稿

        游星野，客户服务部，客服专员，2027年4月12日入职，导师是茅一苇。

        做了什么：三个月处理工单1284件，客户满意度96.4%；整理知识库条目58条；首次响应时间从入职时的9分钟降到4分钟。

        一个案例：有位客户的净化器连续两次发错滤芯，我查出是两个型号的条码贴反了，推动仓库重新贴标，之后没再发生。

        不足：退换货政策还不够熟，碰到特殊情况要问同事；电话里安抚情绪的经验少。

        （吐槽：工单系统卡得要命。）

        接下来：2027年9月底前通过二级客服认证；每月补充知识库15条；开始独立值晚班。
  expect:
    files:
      - format: pptx
        slides: [6, 8]
        headings: [工作成果, 不足, 下一步]
        has: [游星野, 知识库, 退换货]
        numbers: [1284, 96.4, 58]
        lacks: [卡得要命]

- id: zh-v-livestream-recap
  kind: deck
  request: 把2027年5月这四场直播做成复盘PPT，总共5～7页，给运营总监看。每场的转化率（下单人数÷观看人数，百分数一位小数）和净成交额（成交额减退款）都要有，再给四场净成交额的合计。金额用元写全，别折成万。最后一页标题叫“改进建议”。
  files:
    直播数据.xlsx:
      sheets:
        直播:
          - [场次, 观看人数, 下单人数, 成交额（元）, 退款额（元）]
          - [家纺专场, 18400, 552, 96300, 8700]
          - [厨具专场, 12600, 504, 71800, 3900]
          - [小家电专场, 25200, 630, 158400, 41200]
          - [清仓专场, 9800, 588, 43500, 2100]
  expect:
    files:
      - format: pptx
        slides: [5, 7]
        headings: [改进建议]
        has: [家纺, 厨具, 小家电, 清仓]
        numbers: [3.0, 4.0, 2.5, 6.0, 87600, 67900, 117200, 41400, 314100]

- id: en-v-desk-booking-briefing
  kind: deck
  request: Can you knock together 5 or 6 slides (title slide included) for the all-hands on desk booking? It starts 19 April 2027. We're going from 140 fixed desks to 95 bookable ones. You book in the Perchly app, up to 14 days ahead, and if you haven't checked in by 10:15 the desk is released. Anyone with an adapted workstation keeps it. Clear your desk by 16 April, crates are by the post room. Finish on a slide titled "Questions" with facilities@norrowgate.example on it. Friendly tone, people are twitchy about this.
  expect:
    files:
      - format: pptx
        slides: [5, 6]
        headings: [Questions]
        has:
          - [
              "19 Apr",
              "19th Apr",
              "19th of Apr",
              April 19,
              Apr 19,
              Apr. 19,
              "19-Apr",
              "04-19",
              "19/04",
              "19/4/",
              "4/19",
            ]
          - [
              "16 Apr",
              "16th Apr",
              "16th of Apr",
              April 16,
              Apr 16,
              Apr. 16,
              "16-Apr",
              "04-16",
              "16/04",
              "16/4/",
              "4/16",
            ]
          - Perchly
          - ["10:15", "10.15"]
          - ["14 days", "14-day", two weeks, fourteen days, "2 weeks"]
          - adapted
          - facilities@norrowgate.example
        numbers: [95]

- id: en-v-accounts-software-options
  kind: deck
  request: Board deck from my notes, 7 slides max and at least 5. I need one table comparing the three systems that shows each one's full three-year cost (setup plus 36 months, exact pounds), a slide with Risks in the title, and one with Recommendation in the title. Recommend the cheapest over three years and say how much it saves against the next cheapest.
  files:
    notes.docx:
      markdown: |
        # Replacing the accounts system

        For the board of Sedgemoor Tile Company. Support for the present system ends on 31 March 2028. Month-end close takes nine working days and we want five.

        ## Options

        | System | Setup (£) | Monthly fee (£) | Weeks to go live |
        |---|---|---|---|
        | Ledgerline | 4,200 | 690 | 8 |
        | Tallyhouse | 11,500 | 410 | 12 |
        | Countwise | 0 | 845 | 6 |

        All three meet our requirements, and all three hold their prices for three years.

        ## Worries

        - Old supplier records are full of duplicates and need cleaning first.
        - Only one person knows the stock interface.
        - Going live near the year end would clash with the audit.
  expect:
    files:
      - format: pptx
        slides: [5, 7]
        headings: [Risks, Recommendation]
        has: [Ledgerline, Tallyhouse, Countwise]
        numbers: [29040, 26260, 30420, 2780]
        in_order: [Recommendation, Tallyhouse]
