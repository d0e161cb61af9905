- id: "en-u-boiler-letter"
  kind: writing
  request: "ok so the boiler at Tansy Court is being ripped out, no hot water 8 to 10 March 2027, and the tenants need telling. They can use the showers at Fenwick Leisure Centre and each flat gets £45 off April's rent. (Between us the last firm, Grubb Heating, botched it - don't name them.) Questions to lettings@example.com, sign it from me, Orla Quenby. It's going through letterboxes so 150 words tops and the print shop only takes pdf"
  expect:
    files:
      - format: pdf
        has:
          - "Tansy Court"
          - Fenwick
          - "lettings@example.com"
          - "Orla Quenby"
          - "hot water"
          - - March
            - "8 Mar"
            - "Mar 8"
            - "/03/"
        numbers: [45, 8, 10]
        lacks: [Grubb]
        length: [45, 195]
- id: "en-u-freezer-sop"
  kind: writing
  request: "New postdocs keep panicking when the -80 alarm goes. Word doc for the wall pls, three headings in this order: First response / Who to call / Afterwards. Keep the door shut, check the plug, and if it's warmer than -65 move everything to the backup in room B117. Call Idris Vallory on ext 4471, failing that security on 2290. Log it within 24 hours. The alarm override is 738204 but that obviously can't go on a wall. 120-200 words or nobody reads it"
  expect:
    files:
      - format: docx
        headings:
          - "First response"
          - "Who to call"
          - Afterwards
        in_order:
          - "First response"
          - "Who to call"
          - Afterwards
        has:
          - "B117"
          - "Idris Vallory"
          - "4471"
          - "2290"
          - "65"
          - - "24 hours"
            - "24-hour"
            - "24 h"
            - "twenty-four"
        lacks:
          - "738204"
        length: [90, 260]
- id: "zh-u-elder-canteen"
  kind: writing
  request: "街道的长者食堂2027年4月12日开张，地点在槐荫巷36号，得跟居民说一声。满60岁一顿8块，满80岁5块，带身份证去居委会找邬秀琴办卡。老人家看不了长的，250字以内吧，分“就餐对象”“收费标准”“办卡方式”三个小标题。对了承包方是禾满仓餐饮，合同还没走完，名字先别露。落款青檀街道办事处，我还要改，给word"
  expect:
    files:
      - format: docx
        headings:
          - "就餐对象"
          - "收费标准"
          - "办卡方式"
        has:
          - - "4月12日"
            - "4月12号"
            - "4.12"
            - "04.12"
            - "2027-4-12"
            - "2027-04-12"
            - "2027/4/12"
            - "4/12"
            - "04/12"
            - "04-12"
          - "槐荫巷36号"
          - "邬秀琴"
          - "身份证"
          - "青檀街道办事处"
          - - "8元"
            - "8块"
            - "八元"
            - "8.00"
          - - "5元"
            - "5块"
            - "五元"
            - "5.00"
        numbers: [60, 80]
        lacks:
          - "禾满仓"
        length: [80, 325]
- id: "zh-u-swim-apology"
  kind: writing
  request: "PDF，要发家长群的。我是小鲸游泳队教练宫海岚，上周六泳池过滤泵坏了临时停课，好几个家长白跑一趟，挺过意不去的,帮我写封信道个歉顺便把补课也说了：2027年5月22日在澄湖体育馆补，另外每个孩子送2节课。“退费”“赔偿”这俩词千万别出现。两百到三百字，诚恳点别打官腔"
  expect:
    files:
      - format: pdf
        has:
          - "宫海岚"
          - "小鲸"
          - "澄湖体育馆"
          - - "5月22日"
            - "5月22号"
            - "5.22"
            - "05.22"
            - "2027-5-22"
            - "2027-05-22"
            - "2027/5/22"
            - "5/22"
            - "05/22"
            - "05-22"
          - - "2节"
            - "两节"
            - "二节"
          - - "歉"
            - "对不起"
          - - "过滤"
            - "泵"
        lacks:
          - "退费"
          - "赔偿"
        length: [150, 385]
