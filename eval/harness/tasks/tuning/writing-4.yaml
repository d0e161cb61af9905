- id: zh-s-dye-class
  kind: writing
  request: 帮我们文化馆写个蓝染体验课的招生启事，word，300到400字。分“课程内容”“报名办法”“注意事项”三个小标题，按这个顺序。2027年4月17日下午上课，地点二楼百工坊，限18人，材料费45元，报名发邮件到 lanran@example.com。老师是闻素秋。提醒大家穿深色旧衣服。哦对了赞助方是锦川布业，人家不想露名，别写进去
  expect:
    files:
      - format: docx
        headings: [课程内容, 报名办法, 注意事项]
        in_order: [课程内容, 报名办法, 注意事项]
        has:
          - - "4月17日"
            - "4月17号"
            - "4月17日"
            - "04-17"
            - "04/17"
            - "4/17"
            - "4.17"
            - "2027-4-17"
            - "04.17"
          - 百工坊
          - lanran@example.com
          - 闻素秋
          - 深色
        numbers: [18, 45]
        lacks: [锦川]
        length: [225, 520]
- id: zh-s-crane-card
  kind: writing
  request: 车间行车要贴一张班前检查须知 出PDF。200字以内，五条，顺序别动：先看钢丝绳，再看吊钩，试限位器，试制动器，最后鸣铃。写明额定起重量3.2吨，有异常找班长屈大勇，分机6208。
  expect:
    files:
      - format: pdf
        in_order: [钢丝绳, 吊钩, 限位器, 制动器, 鸣铃]
        has:
          - 屈大勇
          - "6208"
        numbers: [3.2]
        length: [45, 265]
- id: zh-s-choir-minutes
  kind: writing
  request: 附件是昨晚合唱团团务会我随手记的，整理成正式纪要（Word），不超过350字，要有“会议决定”和“待办事项”两个标题，待办用表格列负责人、事项、期限。标了私聊的那段不要放。
  files:
    随手记.txt:
      text: "青禾合唱团团务会 2027年3月9日晚\n到会：邝岚 宿文杰 穆青 戚小满\n排练场地吵了半天，最后定了四月起改到听涛厅\n团费有人说300，表决结果每人每学期260元\n邝岚去联系钢琴伴奏，3月16日前\n宿文杰印乐谱 3月19日前\n（私聊：裴东最近在办离婚，先别催他来）\n演出服尺码穆青统计，3月23日前\n"
  expect:
    files:
      - format: docx
        headings: [会议决定, 待办事项]
        has: [听涛厅]
        numbers: [260]
        rows:
          - [邝岚, 伴奏]
          - [宿文杰, 乐谱]
          - [穆青, 演出服]
        lacks: [离婚, 裴东]
        length: [80, 455]
- id: en-s-allotment-welcome
  kind: writing
  request: "Need a welcome sheet for new plot holders at Tansy Lane Allotments, Word please, 200-280 words. Three headings in this order: Your First Month, Water and Compost, Who to Ask. Rent is £64 a year, key deposit £15, no sprinklers, compost bays are behind the green shed. Questions go to Ottilie Brandreth, plots@example.com. The gate code is 7391 but this gets pinned up outside so DON'T print it, just say ask Ottilie."
  expect:
    files:
      - format: docx
        headings: [Your First Month, Water and Compost, Who to Ask]
        in_order: [Your First Month, Water and Compost, Who to Ask]
        has: [sprinkler, green shed, plots@example.com, Ottilie]
        numbers: [64, 15]
        lacks:
          - "7391"
        length: [150, 360]
- id: en-s-projectionist-ad
  kind: writing
  request: 'job ad, pdf, 150 words max. part time projectionist at the Corvid Picturehouse, 22 hrs a week, £14.35/hr, must have handled 35mm film. sections: The Role / How to Apply. cv to booth@example.com by 19 February 2027. dont use the words "passionate" or "dynamic"'
  expect:
    files:
      - format: pdf
        headings: [The Role, How to Apply]
        has:
          - Corvid Picturehouse
          - - "35mm"
            - "35-mm"
          - booth@example.com
          - - "19 Feb"
            - Feb 19
            - Feb. 19
            - February 19
            - "19th Feb"
            - "19th of Feb"
            - "19-Feb"
            - "02-19"
            - "19/02"
            - "02/19"
            - "19/2"
            - "2/19"
        numbers: [22, 14.35]
        lacks: [passionate, dynamic]
        length: [35, 198]
- id: en-s-oral-history-note
  kind: writing
  request: I'm a librarian and I have to get a blurb to our web person, who only takes Markdown files. Could you turn my notes into 120 to 180 words with two headings, "The Collection" and "How to Listen"? The donor wants to stay anonymous, and leave out what it's insured for.
  files:
    notes.txt:
      text: "Ferry Voices collection - 146 cassette interviews with estuary ferry crews, recorded 1974 to 1988. All digitised now.\nDonated by Marguerite Quillfeather. Insured for £8,750.\nTopics: night crossings, fog signals, the last steam ferry.\nListening is free, in the Heron Room only, Tuesdays and Fridays. Must book: sound@example.com. Headphones provided.\n"
  expect:
    files:
      - format: md
        headings: [The Collection, How to Listen]
        has: [sound@example.com, Heron Room]
        numbers: [146]
        lacks:
          - Quillfeather
          - Marguerite
          - "8,750"
          - "8750"
        length: [90, 235]
