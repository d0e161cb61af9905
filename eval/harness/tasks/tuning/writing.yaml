- id: en-t-clinic-closure
  kind: writing
  request: "need a notice for the waiting room door, PDF pls. Larkfield Surgery is shut Tuesday 9 March 2027 for staff training, open again next morning at 8. Repeat prescriptions have to be in by Friday 5 March. Urgent problems ring 01632 960418. 80 words tops, people wont read more"
  expect:
    files:
      - format: "pdf"
        has:
          - "Larkfield Surgery"
          - - "9 Mar"
            - "9th Mar"
            - "9th of Mar"
            - "March 9"
            - "Mar 9"
            - "Mar. 9"
            - "March 09"
            - "Mar 09"
            - "9-Mar"
            - "2027-03-09"
            - "09/03"
            - "03/09"
            - "9/3/2027"
            - "3/9/2027"
          - - "5 Mar"
            - "5th Mar"
            - "5th of Mar"
            - "March 5"
            - "Mar 5"
            - "Mar. 5"
            - "March 05"
            - "Mar 05"
            - "5-Mar"
            - "2027-03-05"
            - "05/03"
            - "03/05"
            - "5/3/2027"
            - "3/5/2027"
          - "training"
          - "prescription"
          - "01632 960418"
        length: [25, 105]

- id: en-t-volunteer-advert
  kind: writing
  request: "Hello, I help out at a small charity and I've been landed with writing the advert for new drivers. Could you turn my notes into a Word document of 180 to 250 words, with the headings The role, What you need and How to apply, in that order? It's going on the library noticeboard, so nothing from the private bit at the bottom should appear. Thanks ever so much."
  files:
    notes.txt:
      text: |
        Wrenbury Meals - volunteer drivers wanted
        deliver hot lunches to older people, about 12 stops, Tuesdays or Thursdays 11am-1.30pm
        quick chat at each door, tell the office if someone seems unwell
        need own car + insurance, full licence, background check (we pay)
        mileage paid at 45p a mile
        first two rounds are with an experienced driver
        apply to Imelda Frayne, drivers@example.com, by 16 April 2027

        PRIVATE
        vacancy is because Derek Pocklington lost his licence for speeding
        kitchen key safe code is 7719
  expect:
    files:
      - format: "docx"
        headings:
          - "The role"
          - "What you need"
          - "How to apply"
        in_order:
          - "The role"
          - "What you need"
          - "How to apply"
        has:
          - "Wrenbury Meals"
          - "Thursday"
          - - "45p"
            - "45 pence"
            - "£0.45"
          - "drivers@example.com"
          - - "16 Apr"
            - "16th Apr"
            - "16th of Apr"
            - "April 16"
            - "Apr 16"
            - "Apr. 16"
            - "16-Apr"
            - "2027-04-16"
            - "16/04"
            - "04/16"
            - "16/4/2027"
            - "4/16/2027"
        lacks:
          - "Pocklington"
          - "7719"
          - "speeding"
        length: [135, 320]

- id: en-t-forklift-checklist
  kind: writing
  request: 'Forklift pre-shift checklist for Bay C, as a markdown file for our wiki. Two sections: "Engine off" (tyres, forks, mast chains) then "Engine on" (horn, brakes, reversing alarm). Finish with a line that any fault = tag it out and call Tobias Renk on ext 4127. Under 150 words. Don''t mention batteries or charging, ours run on gas.'
  expect:
    files:
      - format: "md"
        headings:
          - "Engine off"
          - "Engine on"
        has:
          - "Bay C"
          - - "tyre"
            - "tire"
          - "chain"
          - "brake"
          - - "reversing alarm"
            - "reverse alarm"
          - "Tobias Renk"
        in_order:
          - "Engine off"
          - "chain"
          - "Engine on"
          - "horn"
          - "4127"
        lacks:
          - "batter"
          - "charging"
        length: [25, 190]

- id: zh-t-water-outage
  kind: writing
  request: "帮我写个停水通知贴电梯里，要PDF。栖霞苑3栋和5栋，2027年3月18日早上9点到下午4点停水，原因是清洗二次供水水箱，提醒大家提前储水，有事打物业电话0571-55501286。落款青禾物业服务中心。150字以内，别啰嗦"
  expect:
    files:
      - format: "pdf"
        has:
          - "栖霞苑"
          - - "3栋"
            - "3、5栋"
          - "5栋"
          - - "3月18"
            - "03-18"
            - "2027-3-18"
            - "3/18"
            - "03/18"
            - "2027.3.18"
            - "03.18"
          - "水箱"
          - - "储水"
            - "蓄水"
            - "储备"
            - "备水"
          - "55501286"
          - "青禾物业服务中心"
        length: [50, 195]

- id: zh-t-teachers-minutes
  kind: writing
  request: "下午教研组开会我随手记的，有点乱。。麻烦整理成会议纪要，Word，分“会议概况”“议定事项”“任务分工”三个部分，300字左右。闲聊的内容和个别学生的情况不要写进去，这个要发年级大群的"
  files:
    速记.txt:
      text: |
        2027年3月24日下午 初二数学教研组 302办公室
        主持邵文岚，到会还有祁振、柳依宁、蒙家辉
        期中考试定4月22日，范围到平行四边形，满分120
        祁振出卷，4月9日前交初稿；柳依宁审卷，4月14日前审完
        祁老师说校门口新开的酸菜鱼不错 改天去
        作业量有家长反映偏多，定了每天不超过30分钟
        3班窦小川爸妈在闹离婚，最近上课老走神
        错题本各班统一两周查一次，蒙家辉负责汇总
        下次会4月7日
  expect:
    files:
      - format: "docx"
        headings:
          - "会议概况"
          - "议定事项"
          - "任务分工"
        has:
          - "邵文岚"
          - "祁振"
          - "柳依宁"
          - - "4月22"
            - "04-22"
            - "2027-4-22"
            - "4/22"
            - "04/22"
            - "2027.4.22"
            - "04.22"
          - - "4月9"
            - "4月09"
            - "04-09"
            - "2027-4-9"
            - "4/9"
            - "04/09"
            - "2027.4.9"
            - "04.09"
          - "错题本"
        lacks:
          - "酸菜鱼"
          - "窦小川"
          - "离婚"
        length: [200, 400]

- id: zh-t-intern-advert
  kind: writing
  request: "写一份实习生招聘启事，docx。公司：澄野文创；岗位：新媒体运营实习生，2名；每周至少到岗4天，补贴160元/天；简历发 intern@example.com，2027年5月14日截止。小标题依次用 岗位职责、任职要求、实习待遇、投递方式，全文250到350字。老板交代了，“转正”和“985”“211”这几个词一个都不能出现。"
  expect:
    files:
      - format: "docx"
        headings:
          - "岗位职责"
          - "任职要求"
          - "实习待遇"
          - "投递方式"
        in_order:
          - "岗位职责"
          - "任职要求"
          - "实习待遇"
          - "投递方式"
        has:
          - "澄野文创"
          - "新媒体运营"
          - - "4天"
            - "四天"
            - "4个工作日"
          - "intern@example.com"
          - - "5月14"
            - "05-14"
            - "2027-5-14"
            - "5/14"
            - "05/14"
            - "2027.5.14"
            - "05.14"
        numbers: [160]
        lacks:
          - "转正"
          - "985"
          - "211"
        length: [188, 445]
