- id: zh-s-lift-retrofit
  kind: deck
  request: 按附件做个给业主看的加装电梯说明PPT，连封面一共5页，后四页标题依次是：方案概况、费用分摊、施工安排、表决方式。各楼层出多少钱要写全。
  files:
    加梯要点.txt:
      text: "桂雨苑4号楼二单元，六层，每层两户。拟装630公斤外挂电梯，总价52万元，补贴20万元。\n一、二层不出钱。每户：三层21000元，四层34000元，五层47000元，六层58000元。\n2027年6月7日开工，工期75天，午间不施工。\n书面表决，每户一票，2027年4月25日前交到物业服务站。\n"
  expect:
    files:
      - format: pptx
        slides: [5, 5]
        headings: [方案概况, 费用分摊, 施工安排, 表决方式]
        in_order: [方案概况, 费用分摊, 施工安排, 表决方式]
        numbers: [21000, 34000, 47000, 58000]
- id: zh-s-florist-waste
  kind: deck
  request: 花店周会用，做3页ppt讲上月损耗：整体情况、各花材对比、改进建议。整体损耗率和每种花的损耗率都要写出来，保留一位小数
  files:
    损耗.xlsx:
      sheets:
        损耗:
          - [花材, 进货(枝), 损耗(枝)]
          - [洋桔梗, 800, 92]
          - [芍药, 450, 81]
          - [郁金香, 600, 39]
          - [绣球, 250, 56]
  expect:
    files:
      - format: pptx
        slides: [3, 4]
        has:
          - 洋桔梗
          - 芍药
          - 郁金香
          - 绣球
          - [建议, 改进]
        numbers: [11.5, 18.0, 6.5, 22.4, 12.8]
- id: en-s-toad-patrol
  kind: deck
  request: "Make a 4 slide briefing for new toad patrol volunteers from my notes. Slide titles: Why We Patrol, What to Bring, On the Road, Reporting Counts. Include last year's number and the email for counts. Keep the landowner's name out of it."
  files:
    patrol.md:
      text: "Toads cross Withy Lane to reach the pond on mild wet evenings. Last year we carried 1,873 across.\n\nBring a bucket, torch, hi-vis and unpowdered gloves.\n\nWork in pairs, face the traffic, never step out to stop a car. The pond belongs to Mr Haverstock.\n\nEmail counts to toads@example.com by noon next day.\n"
  expect:
    files:
      - format: pptx
        slides: [4, 5]
        headings: [Why We Patrol, What to Bring, On the Road, Reporting Counts]
        has: [bucket, toads@example.com]
        numbers: [1873]
        lacks: [Haverstock]
- id: en-s-climbing-channels
  kind: deck
  request: Deck for the climbing wall trustees, exactly 4 slides counting the cover. Show total marketing spend, the cost per new member for each channel (pounds and pence), and finish with a slide titled Recommendation.
  files:
    channels.csv:
      text: "Channel,Spend,New members\nRadio,1860,24\nLeaflets,742,35\nReferral,585,52\n"
  expect:
    files:
      - format: pptx
        slides: [4, 4]
        headings: [Recommendation]
        has: [Radio, Leaflet, Referral]
        numbers: [3187, 77.5, 21.2, 11.25]
