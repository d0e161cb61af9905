- id: en-t-phishing-deck
  kind: deck
  request: '5 slides INCLUDING the title slide, for a ten minute staff briefing on phishing. After the title: Warning signs, A real example, What to do, Who to contact - use those as the slide titles. The example is last month''s fake invoice for £3,870 from "Brightwater Couriers". Suspicious mail gets forwarded to phish@example.com, helpdesk is ext 2290.'
  expect:
    files:
      - format: "pptx"
        slides: [5, 5]
        headings:
          - "Warning signs"
          - "A real example"
          - "What to do"
          - "Who to contact"
        has:
          - "Brightwater Couriers"
          - "phish@example.com"
          - "2290"
        numbers: [3870]

- id: en-t-dissertation-deck
  kind: deck
  request: "hiya, ive got to present my project to my seminar group, can u make my summary into a powerpoint, 4 to 6 slides. has to have the number of participants, all three recall scores and the limitations. skip the thank-yous"
  files:
    summary.docx:
      markdown: |
        # Background Music and Word Recall

        ## Question

        Many students revise with music on. I asked whether it changes how much they remember.

        ## Method

        I randomly assigned 84 undergraduates to three equal groups. Each studied a word list for five minutes and was tested after a short break.

        ## Results

        | Condition | Mean recall (%) |
        |---|---|
        | Silence | 71.4 |
        | Instrumental music | 66.8 |
        | Music with lyrics | 58.3 |

        ## Limitations

        Everyone came from one campus, and word lists are simpler than real revision.

        ## Conclusion

        Recall was lowest with lyrics. Students who want music should choose instrumental tracks.

        ## Acknowledgements

        Thanks to Dr Wojcik for supervising and to Tamsin for lending the headphones.
  expect:
    files:
      - format: "pptx"
        slides: [4, 7]
        numbers: [84, 71.4, 66.8, 58.3]
        has:
          - - "silence"
            - "silent"
          - "instrumental"
          - "lyric"
          - - "limitation"
            - "limits"
            - "caveat"
          - "campus"
        lacks:
          - "Wojcik"
          - "Tamsin"

- id: zh-t-service-review-deck
  kind: deck
  request: "下周部门例会我要讲客服上半年的情况，用这张表做4页PPT：总体情况、月度走势、存在问题、下半年打算，页标题就用这几个。上半年工单总数和投诉总数一定要有，工单最多的那个月和它的工单数也点出来。问题主要是夜班人手不够，下半年打算上线自助查询。"
  files:
    客服上半年.xlsx:
      sheets:
        工单:
          - - "月份"
            - "工单数"
            - "投诉数"
          - - "1月"
            - 1260
            - 38
          - - "2月"
            - 940
            - 21
          - - "3月"
            - 1485
            - 52
          - - "4月"
            - 1372
            - 44
          - - "5月"
            - 1618
            - 29
          - - "6月"
            - 1793
            - 33
  expect:
    files:
      - format: "pptx"
        slides: [4, 5]
        headings:
          - "总体情况"
          - "月度走势"
          - "存在问题"
          - "下半年打算"
        has:
          - "夜班"
          - "自助查询"
          - - "6月"
            - "六月"
        numbers: [8468, 217, 1793]

- id: zh-t-elder-fraud-deck
  kind: deck
  request: "社区要给老人讲防诈骗，做个ppt，连封面一共6页，不要多。冒充公检法、保健品骗局、养老投资这三种各一页，标题里写上骗局名字；再一页讲怎么防；最后一页留反诈专线96110和社区民警郝立民的电话0512-55503917。老人眼神不好，字少点，全部加起来别超过350字"
  expect:
    files:
      - format: "pptx"
        slides: [6, 6]
        headings:
          - "公检法"
          - "保健品"
          - "养老投资"
        has:
          - "96110"
          - "郝立民"
          - "55503917"
        length: [70, 440]
