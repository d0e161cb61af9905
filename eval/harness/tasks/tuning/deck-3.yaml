- id: "zh-deck-proposal"
  kind: "deck"
  request: "开题答辩PPT，帮我按附件做一下，连封面一共6页，不能多不能少。封面后面五页的标题依次是：研究背景、研究问题、研究方法、进度安排、预期成果。样本数量要写上"
  files:
    "开题要点.md":
      text: |
        题目：社区食堂老年用户满意度研究
        答辩人：暨小禾　导师：邴文渊

        背景：不少社区食堂开业后客流下滑，已有研究多谈补贴，少谈用餐体验。
        问题：哪些因素影响老人的满意度？距离和价格哪个更重要？
        方法：发放问卷360份，深度访谈24人，做回归分析。
        进度：2027年3月设计问卷，4至6月调研，9月完成初稿，11月定稿。
        成果：硕士论文一篇，给街道的改进建议一份。
  expect:
    files:
      - format: "pptx"
        slides: [6, 6]
        headings:
          - "研究背景"
          - "研究问题"
          - "研究方法"
          - "进度安排"
          - "预期成果"
        in_order:
          - "研究背景"
          - "研究问题"
          - "研究方法"
          - "进度安排"
          - "预期成果"
        has:
          - "社区食堂"
          - "暨小禾"
        numbers: [360, 24]

- id: "zh-deck-gym-renewals"
  kind: "deck"
  request: "周一店务会用，做个4页左右的ppt讲会员续费（最多5页）。要有各项目的续费率（续费÷到期，百分比取整）、全店一共续了多少人，最后一页标题叫“下一步”，写老带新送周卡和到期前电话回访这两条"
  files:
    "续费.xlsx":
      sheets:
        "续费":
          - - "项目"
            - "到期人数"
            - "续费人数"
          - - "瑜伽"
            - 240
            - 192
          - - "动感单车"
            - 175
            - 112
          - - "游泳"
            - 320
            - 272
          - - "搏击"
            - 80
            - 44
  expect:
    files:
      - format: "pptx"
        slides: [3, 6]
        headings:
          - "下一步"
        has:
          - "瑜伽"
          - "动感单车"
          - "游泳"
          - "搏击"
          - "老带新"
          - "回访"
        numbers: [80, 64, 85, 55, 620]

- id: "en-deck-phishing"
  kind: "deck"
  request:
    "4 slide powerpoint on phishing for our hotel front desk staff. Titles: Warning signs, A real example, What to do, Who to call. The\
    \ example is the fake booking refund email that cost us $1,860 last spring. They should forward anything suspicious to phish@example.com and\
    \ ring Anselm in IT on ext 4419. keep it light on text, under 220 words in all"
  expect:
    files:
      - format: "pptx"
        slides: [4, 5]
        headings:
          - "Warning signs"
          - "A real example"
          - "What to do"
          - "Who to call"
        has:
          - "refund"
          - "phish@example.com"
          - "Anselm"
          - "4419"
        numbers: [1860]
        length: [35, 280]

- id: "en-deck-van-proposal"
  kind: "deck"
  request:
    "Can you make slides out of this proposal for the co-op board? 5 or 6 slides including the cover. Keep the purchase price, the yearly\
    \ saving and the decision deadline. The staffing note at the bottom is confidential so that must stay out."
  files:
    "van-proposal.docx":
      markdown: |
        # An electric van for Millrace Food Co-op

        ## The problem

        Our diesel van is eleven years old. It broke down four times last year, and we missed 73 deliveries.

        ## The proposal

        Buy one electric van for $38,400 and charge it overnight at the depot. Its range of 170 miles covers our longest route twice.

        ## Savings

        Fuel and repairs would fall by $6,150 a year.

        ## Risks

        - Range drops in cold weather.
        - Delivery of the van takes about ten weeks.

        ## Decision

        The board must decide by 15 October 2027, when the quote expires.

        ## Staffing note

        Driver Lorcan Whitlow faces a disciplinary hearing next month.
  expect:
    files:
      - format: "pptx"
        slides: [5, 6]
        has:
          - "electric"
          - - "15 Oct"
            - "Oct 15"
            - "October 15"
            - "Oct. 15"
            - "15th Oct"
            - "15th of Oct"
            - "15-Oct"
            - "10-15"
            - "15/10"
            - "10/15"
        numbers: [38400, 6150]
        lacks:
          - "Lorcan"
          - "Whitlow"
          - "disciplinary"
