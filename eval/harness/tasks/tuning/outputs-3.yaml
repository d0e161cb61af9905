- id: "zh-outputs-fire-training"
  kind: "outputs"
  request: "2027年6月16日在二号厂房会议室搞消防培训，上午场9点，下午场2点，讲师是应急站的缪教官。我要两个文件：①Word版培训通知，时间地点讲师写清楚；②Excel签到表，按报名表列出姓名、部门、场次，再留一列“签名”空着"
  files:
    "报名表.csv":
      text: |
        姓名,部门,场次
        苗可,质检部,上午
        凌志鹏,装配车间,下午
        单文静,仓储部,上午
        霍东来,装配车间,上午
        裘丽,质检部,下午
        竺海,仓储部,下午
  expect:
    files:
      - format: "docx"
        has:
          - "消防"
          - - "6月16日"
            - "6月16号"
            - "06月16日"
            - "06-16"
            - "6/16"
            - "06/16"
            - "2027-6-16"
            - "6.16"
            - "06.16"
          - "二号厂房会议室"
          - "缪教官"
      - format: "xlsx"
        has:
          - "签名"
        rows:
          - - "苗可"
            - "质检部"
            - "上午"
          - - "凌志鹏"
            - "装配车间"
            - "下午"
          - - "单文静"
            - "仓储部"
            - "上午"
          - - "霍东来"
            - "装配车间"
            - "上午"
          - - "裘丽"
            - "质检部"
            - "下午"
          - - "竺海"
            - "仓储部"
            - "下午"

- id: "zh-outputs-statements"
  kind: "outputs"
  request: "月底对账了。按送货记录给每个客户单独出一份PDF对账单，文件名带客户名字，列出货品和应付总额（数量乘单价）。各家只能看到自己的，千万别串了。我们是丰穗粮油"
  files:
    "送货记录.xlsx":
      sheets:
        "送货":
          - - "客户"
            - "货品"
            - "数量"
            - "单价"
          - - "禾木小馆"
            - "大米"
            - 12
            - 135
          - - "禾木小馆"
            - "菜籽油"
            - 5
            - 218
          - - "江畔食府"
            - "大米"
            - 26
            - 132
          - - "江畔食府"
            - "面粉"
            - 9
            - 96
          - - "老巷面庄"
            - "面粉"
            - 31
            - 94
          - - "老巷面庄"
            - "菜籽油"
            - 3
            - 221
  expect:
    files:
      - format: "pdf"
        name: "禾木小馆"
        has:
          - "禾木小馆"
          - "丰穗粮油"
          - "大米"
          - "菜籽油"
        numbers: [2710]
        lacks:
          - "江畔食府"
          - "老巷面庄"
      - format: "pdf"
        name: "江畔食府"
        has:
          - "江畔食府"
          - "丰穗粮油"
          - "大米"
          - "面粉"
        numbers: [4296]
        lacks:
          - "禾木小馆"
          - "老巷面庄"
      - format: "pdf"
        name: "老巷面庄"
        has:
          - "老巷面庄"
          - "丰穗粮油"
          - "面粉"
          - "菜籽油"
        numbers: [3577]
        lacks:
          - "禾木小馆"
          - "江畔食府"

- id: "en-outputs-new-starter"
  kind: "outputs"
  request:
    "Zadie Kroll starts as a Lab Technician at Orrin Analytical on 6 September 2027, reporting to Benedek Shaw. I need a welcome letter\
    \ to her in Word (role, start date, manager), the same letter as a PDF, and an Excel checklist for us with task + owner: Order laptop (Farid),\
    \ Issue door badge (Gwen), Book safety induction (Benedek). I'm Halina Roe, HR."
  expect:
    files:
      - format: "docx"
        has:
          - "Zadie"
          - "Lab Technician"
          - - "6 Sep"
            - "Sep 6"
            - "September 6"
            - "Sep 06"
            - "September 06"
            - "Sep. 6"
            - "6th Sep"
            - "6th of Sep"
            - "6-Sep"
            - "09-06"
            - "6/9"
            - "06/09"
            - "9/6"
            - "09/06"
          - "Benedek Shaw"
      - format: "pdf"
        has:
          - "Zadie"
          - "Lab Technician"
          - - "6 Sep"
            - "Sep 6"
            - "September 6"
            - "Sep 06"
            - "September 06"
            - "Sep. 6"
            - "6th Sep"
            - "6th of Sep"
            - "6-Sep"
            - "09-06"
            - "6/9"
            - "06/09"
            - "9/6"
            - "09/06"
          - "Benedek Shaw"
      - format: "xlsx"
        rows:
          - - "Order laptop"
            - "Farid"
          - - "Issue door badge"
            - "Gwen"
          - - "Book safety induction"
            - "Benedek"

- id: "en-outputs-box-office"
  kind: "outputs"
  request:
    "From the box office sheet give me 2 things: takings.csv with total takings per play (tickets x price), and trustees.docx, a note of\
    \ 120 words or less giving the season total and naming the play that took the most."
  files:
    "box-office.xlsx":
      sheets:
        "Season":
          - - "Play"
            - "Performance"
            - "Tickets"
            - "Price"
          - - "The Glass Orchard"
            - "Matinee"
            - 84
            - 12
          - - "The Glass Orchard"
            - "Evening"
            - 163
            - 18
          - - "Salt and Tin"
            - "Matinee"
            - 57
            - 11
          - - "Salt and Tin"
            - "Evening"
            - 141
            - 17
          - - "Moth Season"
            - "Matinee"
            - 96
            - 12
          - - "Moth Season"
            - "Evening"
            - 188
            - 19
  expect:
    files:
      - format: "csv"
        name: "takings"
        rows:
          - - "The Glass Orchard"
            - 3942
          - - "Salt and Tin"
            - 3024
          - - "Moth Season"
            - 4724
      - format: "docx"
        name: "trustees"
        has:
          - "Moth Season"
        numbers: [11690]
        length: [12, 160]
