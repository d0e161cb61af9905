- id: "zh-writing-water-outage"
  kind: "writing"
  request: "帮我们物业写个停水通知，要PDF，贴单元门口的。栖澜苑3栋和7栋，2027年3月18日上午9点到下午4点清洗二次供水水箱，提醒大家提前储水，临时取水点设在南门岗亭，有事打0571-5550 2863找管家小阚。落款栖澜苑物业服务中心。200字以内，别写“敬请谅解”这四个字，业主都看烦了"
  expect:
    files:
      - format: "pdf"
        has:
          - "栖澜苑物业服务中心"
          - - "3栋"
            - "3、7栋"
            - "三栋"
          - - "7栋"
            - "七栋"
          - - "3月18日"
            - "3月18号"
            - "03月18日"
            - "03-18"
            - "3/18"
            - "03/18"
            - "2027-3-18"
            - "3.18"
            - "03.18"
          - "水箱"
          - - "储水"
            - "蓄水"
            - "储备"
            - "储存"
          - "南门岗亭"
          - "2863"
          - "小阚"
        lacks:
          - "敬请谅解"
        length: [60, 260]

- id: "zh-writing-barista-ad"
  kind: "writing"
  request: "根据店长发我的这段话整理一份招聘启事，word，300字左右。分“岗位职责”“任职要求”“薪资福利”“应聘方式”四个小标题，就按这个顺序。这是要对外发的,他说的内部那些事儿别写进去哈"
  files:
    "店长留言.txt":
      text: |
        半坡谷雨咖啡梧桐路店要招2个全职咖啡师。平时就是做咖啡、收银、开店打烊、每周盘一次豆子。要一年以上经验，必须有健康证，能接受早晚班轮换，会拉花的优先。工资对外写每月5200到6400元，交五险，月休6天，包一顿午饭。
        内部说一下：特别好的我最多能给到7100，这个别往外讲。这次招人是因为郗磊月底要被辞退，他本人还不知道。
        简历发 hr.banpo@example.com，2027年4月20日截止。
  expect:
    files:
      - format: "docx"
        headings:
          - "岗位职责"
          - "任职要求"
          - "薪资福利"
          - "应聘方式"
        in_order:
          - "岗位职责"
          - "任职要求"
          - "薪资福利"
          - "应聘方式"
        has:
          - "半坡谷雨"
          - "咖啡师"
          - "健康证"
          - "hr.banpo@example.com"
        numbers: [5200, 6400]
        lacks:
          - "7100"
          - "7,100"
          - "郗磊"
        length: [210, 395]

- id: "zh-writing-lab-rules"
  kind: "writing"
  request: "给研一新生写一份细胞房使用须知，存成markdown文件。三个小标题：进入前、操作中、离开时。必须提到：紫外灯照射30分钟、用75%酒精擦台面、培养箱报警马上找逯师姐（分机6027）。250到350字，不要出现“罚款”字样，我们组不搞这个。"
  expect:
    files:
      - format: "md"
        headings:
          - "进入前"
          - "操作中"
          - "离开时"
        has:
          - "紫外"
          - - "30分钟"
            - "三十分钟"
            - "30min"
            - "半小时"
          - - "酒精"
            - "乙醇"
          - "培养箱"
          - "逯师姐"
          - "6027"
        numbers: [75]
        lacks:
          - "罚款"
        length: [187, 450]

- id: "en-writing-trip-letter"
  kind: "writing"
  request:
    "Hi, I need a letter home to Year 5 parents at Thornwick Vale Primary, as a Word doc please. Trip to Pellam Quarry Museum on 12 May\
    \ 2027, costs £13.50, consent slips back by 28 April 2027. Packed lunch + waterproof coat needed, and no nuts. Sign it from me, Odile Farrant,\
    \ School Office. Keep it to 150-200 words. Oh and the head doesn't want the word \"compulsory\" anywhere in it"
  expect:
    files:
      - format: "docx"
        has:
          - "Thornwick Vale"
          - "Pellam Quarry Museum"
          - - "12 May"
            - "May 12"
            - "May. 12"
            - "12th May"
            - "12th of May"
            - "12-May"
            - "05-12"
            - "12/5"
            - "12/05"
            - "5/12"
            - "05/12"
          - - "28 Apr"
            - "Apr 28"
            - "April 28"
            - "Apr. 28"
            - "28th Apr"
            - "28th of Apr"
            - "28-Apr"
            - "04-28"
            - "28/4"
            - "28/04"
            - "4/28"
            - "04/28"
          - "packed lunch"
          - "waterproof"
          - - "nuts"
            - "nut-free"
            - "nut free"
          - "Odile Farrant"
        numbers: [13.5]
        lacks:
          - "compulsory"
        length: [112, 260]

- id: "en-writing-outage-notice"
  kind: "writing"
  request:
    "turn my notes into a customer-facing incident summary, PDF, max 220 words. headings: What happened, Impact, Next steps. dont name\
    \ our engineer or the hosting vendor"
  files:
    "notes.txt":
      text: |
        Slotwren booking app outage, 9 Feb 2027
        - down 14:05 to 14:52 UTC, 47 minutes
        - cause: security certificate expired. Tobiah Renske had muted the renewal alert
        - Cloudmarrow (hosting) slow to answer our ticket
        - 312 bookings failed, nobody was charged, no data lost
        - customers need to be told the date, cause, how many minutes it lasted and how many bookings failed
        - fix: automatic renewal by 26 Feb 2027, plus a second on-call alert
        - questions to help@example.com
  expect:
    files:
      - format: "pdf"
        headings:
          - "What happened"
          - "Impact"
          - "Next steps"
        has:
          - "Slotwren"
          - - "9 Feb"
            - "Feb 9"
            - "February 9"
            - "Feb 09"
            - "February 09"
            - "Feb. 9"
            - "9th Feb"
            - "9th of Feb"
            - "9-Feb"
            - "02-09"
            - "9/2"
            - "09/02"
            - "2/9"
            - "02/09"
          - "certificate"
        numbers: [47, 312]
        lacks:
          - "Tobiah"
          - "Renske"
          - "Cloudmarrow"
        length: [60, 285]

- id: "en-writing-bike-scheme"
  kind: "writing"
  request:
    "Could you draft a staff FAQ on our new cycle allowance at Harrowby Instruments? About 300 words, Word. Use three section headings,\
    \ in this order: Who qualifies, How to claim, Leaving the company. Facts: staff qualify after 6 months of service; we refund up to $640 once\
    \ every three years; e-bikes are covered, scooters are not; receipts go to benefits@example.com within 45 days of purchase; anyone who leaves\
    \ within 12 months of a claim repays half. Please say \"staff\" throughout, never \"employee\" or \"employees\"."
  expect:
    files:
      - format: "docx"
        headings:
          - "Who qualifies"
          - "How to claim"
          - "Leaving the company"
        in_order:
          - "Who qualifies"
          - "How to claim"
          - "Leaving the company"
        has:
          - "benefits@example.com"
          - "scooter"
          - - "e-bike"
            - "electric bi"
            - "ebike"
            - "e‑bike"
          - - "half"
            - "50%"
            - "50 percent"
        numbers: [640, 45]
        lacks:
          - "employee"
        length: [215, 390]
