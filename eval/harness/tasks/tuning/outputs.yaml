- id: en-t-new-starter
  kind: outputs
  request: "Anouk Verhoeven starts as Accounts Assistant on Monday 12 April 2027, 9:30, reporting to Gideon Marsh at Tolliver & Finch. I need (1) a short welcome letter to her with those details as a PDF, from me, Bea Sandoval in HR, and (2) an Excel setup checklist with task and owner: laptop - Ravi; door badge - Colette; payroll form - Bea. The checklist is internal, so keep Ravi and Colette out of the letter."
  expect:
    files:
      - format: "pdf"
        has:
          - "Anouk"
          - "Accounts Assistant"
          - - "12 Apr"
            - "12th Apr"
            - "12th of Apr"
            - "April 12"
            - "Apr 12"
            - "Apr. 12"
            - "12-Apr"
            - "2027-04-12"
            - "12/04"
            - "04/12"
            - "12/4/2027"
            - "4/12/2027"
          - - "9:30"
            - "9.30"
          - "Gideon Marsh"
          - "Bea Sandoval"
        lacks:
          - "Colette"
      - format: "xlsx"
        has:
          - "laptop"
          - "Ravi"
          - "badge"
          - "Colette"
          - "payroll"
          - "Bea"

- id: en-t-lesson-statements
  kind: outputs
  request: "End of term again! From my lessons sheet make a separate Word statement for each pupil showing their lessons and the total they owe (lessons x rate), with the pupil's first name in the file name. They go to different families so no one should see another child's name."
  files:
    lessons.xlsx:
      sheets:
        Spring:
          - - "Pupil"
            - "Subject"
            - "Lessons"
            - "Rate (GBP)"
          - - "Isaac Penhale"
            - "Cello"
            - 6
            - 22
          - - "Maya Drummond"
            - "Piano"
            - 8
            - 24
          - - "Isaac Penhale"
            - "Theory"
            - 3
            - 15
          - - "Leo Vantongeren"
            - "Violin"
            - 7
            - 21
          - - "Maya Drummond"
            - "Theory"
            - 2
            - 15
  expect:
    files:
      - format: "docx"
        name: "Isaac"
        has:
          - "Isaac Penhale"
        numbers: [177]
        lacks:
          - "Drummond"
          - "Vantongeren"
      - format: "docx"
        name: "Maya"
        has:
          - "Maya Drummond"
        numbers: [222]
        lacks:
          - "Penhale"
          - "Vantongeren"
      - format: "docx"
        name: "Leo"
        has:
          - "Leo Vantongeren"
        numbers: [147]
        lacks:
          - "Penhale"
          - "Drummond"

- id: zh-t-spring-outing
  kind: outputs
  request: "幼儿园亲子春游，要两个文件：①给家长的通知，Word，2027年4月17日去云栖农场，早上8:20集合，大人85元/人、小孩45元/人，通知里不要出现报名名单；②我自己收钱用的Excel，按报名表算出每家应交多少，再来个总数。"
  files:
    报名表.csv:
      text: |
        家庭,上车点,大人数,小孩数
        艾晨,东门,2,1
        包文静,西门,1,1
        常乐,东门,2,2
        丁屿,南门,1,2
        方一禾,西门,2,1
        顾南星,东门,1,1
        韩小鹿,南门,2,1
  expect:
    files:
      - format: "docx"
        has:
          - - "4月17"
            - "04-17"
            - "2027-4-17"
            - "4/17"
            - "04/17"
            - "2027.4.17"
            - "04.17"
          - "云栖农场"
          - - "8:20"
            - "8点20"
            - "8时20"
        numbers: [85, 45]
        lacks:
          - "包文静"
          - "顾南星"
          - "韩小鹿"
      - format: "xlsx"
        rows:
          - - "艾晨"
            - 215
          - - "包文静"
            - 130
          - - "常乐"
            - 260
          - - "丁屿"
            - 175
          - - "方一禾"
            - 215
          - - "顾南星"
            - 130
          - - "韩小鹿"
            - 215
        numbers: [1340]

- id: zh-t-checkup-pack
  kind: outputs
  request: "体检安排在附件里。帮我出三样：员工体检通知的Word版（时间、地点、注意事项都要有），同样内容再来一份PDF，另外把分批安排单独做成Excel（部门、日期、人数）。谢谢啦"
  files:
    体检安排.txt:
      text: |
        松屿机电2027年员工体检
        地点：澜山体检中心（望湖路62号三楼），每天7:30到10:30
        生产部 46人 2027年5月11日
        物流部 23人 2027年5月12日
        销售部 18人 2027年5月12日
        职能部门 14人 2027年5月13日
        当天空腹，带身份证，前一天别喝酒；怀孕或备孕的不做胸片
        改期找人事部唐绮，分机6021
  expect:
    files:
      - format: "docx"
        has:
          - "澜山体检中心"
          - - "5月11"
            - "05-11"
            - "2027-5-11"
            - "5/11"
            - "05/11"
            - "2027.5.11"
            - "05.11"
          - - "5月13"
            - "05-13"
            - "2027-5-13"
            - "5/13"
            - "05/13"
            - "2027.5.13"
            - "05.13"
          - "空腹"
          - "身份证"
      - format: "pdf"
        has:
          - "澜山体检中心"
          - - "5月11"
            - "05-11"
            - "2027-5-11"
            - "5/11"
            - "05/11"
            - "2027.5.11"
            - "05.11"
          - - "5月13"
            - "05-13"
            - "2027-5-13"
            - "5/13"
            - "05/13"
            - "2027.5.13"
            - "05.13"
          - "空腹"
          - "身份证"
      - format: "xlsx"
        rows:
          - - "生产部"
            - 46
          - - "物流部"
            - 23
          - - "销售部"
            - 18
          - - "职能部门"
            - 14
