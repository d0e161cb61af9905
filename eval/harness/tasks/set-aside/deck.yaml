- id: zh-w-rooftop-solar
  kind: deck
  request: 厂房屋顶光伏2027年上半年的运行情况，做个5到7页的PPT（含封面），经营会上用。要有总发电量、自用比例（百分比保留一位小数）、总收益（自用每度省0.78元，上网每度卖0.39元，精确到元），指出发电最多的月份。最后一页标题用“下一步”，写8月清洗组件、10月评估加装储能。
  files:
    光伏发电.xlsx:
      sheets:
        发电:
          - [月份, 发电量(度), 自用(度), 上网(度)]
          - - "1月"
            - 18200
            - 15100
            - 3100
          - - "2月"
            - 20500
            - 12800
            - 7700
          - - "3月"
            - 27400
            - 22600
            - 4800
          - - "4月"
            - 31900
            - 25300
            - 6600
          - - "5月"
            - 35600
            - 29400
            - 6200
          - - "6月"
            - 33100
            - 30200
            - 2900
  expect:
    files:
      - format: pptx
        slides: [5, 7]
        headings: [下一步]
        has:
          - - "5月"
            - 五月
          - 清洗
          - 储能
        numbers: [166700, 81.2, 117819]

- id: zh-w-guide-dog-welcome
  kind: deck
  request: 商场一线员工培训课件，主题是怎么接待带导盲犬的顾客，PPT，连封面6～8页。按这个顺序讲，页标题里带上这几个词：认识导盲犬、四不原则、引导方法、常见问题。四不原则是不喂食、不抚摸、不呼唤、不拒绝。引导时先自我介绍，让顾客扶你的手肘。处理不了就打服务台分机8016。每页字少一点。
  expect:
    files:
      - format: pptx
        slides: [6, 8]
        headings: [认识导盲犬, 四不原则, 引导方法, 常见问题]
        in_order: [认识导盲犬, 四不原则, 引导方法, 常见问题]
        has:
          - 不喂食
          - 不抚摸
          - 不呼唤
          - 不拒绝
          - 自我介绍
          - 肘
          - "8016"

- id: en-w-ferry-ticket-pilot
  kind: deck
  request: Turn this write-up into slides for the harbour board. 5 or 6 slides including the title, keep the key numbers (take-up, boarding times, cost), and finish on a slide titled Decision needed. The board papers are public so drop the staffing section entirely.
  files:
    pilot-write-up.docx:
      markdown: |
        # Mobile ticket pilot: Inchmarra Ferries

        ## Background

        From 1 April to 30 June 2027 we offered mobile tickets on the Skerry route. Paper tickets stayed on sale.

        ## Results

        By June, 63% of passengers used a mobile ticket. Average boarding time fell from 14 minutes to 9 minutes. Cash differences at the kiosk halved.

        ## Problems

        - Phone signal is poor on the north slip, so some tickets would not load.
        - Scanners were hard to read in bright sun.

        ## Staffing

        Kiosk clerk Len Mabbott has raised a grievance about his changed shifts. HR is dealing with it.

        ## Recommendation

        Extend mobile tickets to all three routes from 1 March 2028, with tickets that work offline, at a one-off cost of £27,500. The board is asked to approve the spend.
  expect:
    files:
      - format: pptx
        slides: [5, 6]
        headings: [Decision needed]
        has: [mobile]
        lacks: [Mabbott, grievance]
        numbers: [63, 14, 9, 27500]

- id: en-w-trades-completion
  kind: deck
  request: pptx for the governors on our 2026/27 evening trade courses, 4-6 slides all in. Want a table with each course's completion rate (completed out of enrolled, % to 1 dp), the overall rate, and a slide on the weakest course with its name in the slide title. Our fix for that one is a second tutor and a Saturday catch-up session.
  files:
    courses.xlsx:
      sheets:
        Courses:
          - [Course, Places offered, Enrolled, Completed]
          - [Bricklaying, 40, 36, 27]
          - [Plumbing, 48, 48, 42]
          - [Joinery, 32, 25, 22]
          - [Plastering, 24, 17, 11]
  expect:
    files:
      - format: pptx
        slides: [4, 6]
        headings: [Plastering]
        has: [Bricklaying, Plumbing, Joinery, Plastering, tutor, Saturday]
        numbers: [75, 87.5, 88, 64.7, 81]
