- id: zh-s-museum-volunteers
  kind: outputs
  request: 博物馆志愿者季度小结，要两个文件：一个Excel，按组别汇总服务小时；一个Word表扬信，200字左右，只表扬满35小时的人，写上各自的小时数，没满的不要出现名字。
  files:
    志愿时长.xlsx:
      sheets:
        时长:
          - [姓名, 组别, 服务小时]
          - [岑雨, 讲解组, 36]
          - [庞一舟, 引导组, 22]
          - [柯敏, 讲解组, 41]
          - [苗青川, 修复组, 28]
          - [江晚, 引导组, 47]
          - [鲁安, 修复组, 19]
  expect:
    files:
      - format: xlsx
        rows:
          - [讲解组, 77]
          - [引导组, 69]
          - [修复组, 47]
      - format: docx
        has: [岑雨, 柯敏, 江晚]
        numbers: [36, 41, 47]
        lacks: [庞一舟, 苗青川, 鲁安]
        length: [140, 270]
- id: zh-s-go-tournament
  kind: outputs
  request: 少儿围棋赛2027年5月22日在弈秋棋院办，报名费80元。给家长出一份简短的PDF通知；再做个Excel签到表，列是姓名、组别、签名，选手有：启蒙组 童乐乐、安小禾，段位组 石子墨、乔一诺。
  expect:
    files:
      - format: pdf
        has:
          - - "5月22日"
            - "5月22号"
            - "5月22日"
            - "05-22"
            - "05/22"
            - "5/22"
            - "5.22"
            - "2027-5-22"
            - "05.22"
          - 弈秋棋院
        numbers: [80]
      - format: xlsx
        has: [签名]
        rows:
          - [童乐乐, 启蒙组]
          - [安小禾, 启蒙组]
          - [石子墨, 段位组]
          - [乔一诺, 段位组]
- id: en-s-locker-lists
  kind: outputs
  request: Lockers have been reshuffled in the fab shop. Give me two Word docs to pin up, day-shift.docx and night-shift.docx, each with a table of names and locker numbers for that shift only.
  files:
    lockers.xlsx:
      sheets:
        Lockers:
          - [Name, Shift, Locker]
          - [Bex Harrow, Day, 214]
          - [Olu Stanmore, Night, 327]
          - [Kit Varga, Day, 219]
          - [Nia Colbeck, Night, 331]
          - [Ronan Pike, Night, 308]
  expect:
    files:
      - format: docx
        name: day-shift
        rows:
          - [Bex Harrow, 214]
          - [Kit Varga, 219]
        lacks: [Olu Stanmore, Nia Colbeck, Ronan Pike]
      - format: docx
        name: night-shift
        rows:
          - [Olu Stanmore, 327]
          - [Nia Colbeck, 331]
          - [Ronan Pike, 308]
        lacks: [Bex Harrow, Kit Varga]
- id: en-s-geology-trip
  kind: outputs
  request: "ok so geology soc trip to Skerrow Bay, 13 March 2027. costs: Minibus £385, Hostel £912, Hard hats £74. I need 3 things: an excel budget with the total, a short Word letter asking the Students' Union to fund that total, and a PDF flyer with place, date and rocks@example.com for signups (no costs on the flyer)"
  expect:
    files:
      - format: xlsx
        rows:
          - [Minibus, 385]
          - [Hostel, 912]
          - [Hard hats, 74]
        numbers: [1371]
      - format: docx
        has: [Skerrow Bay, Union]
        numbers: [1371]
      - format: pdf
        has:
          - Skerrow Bay
          - - "13 Mar"
            - Mar 13
            - Mar. 13
            - March 13
            - "13th Mar"
            - "13th of Mar"
            - "13-Mar"
            - "03-13"
            - "13/03"
            - "03/13"
            - "13/3"
            - "3/13"
          - rocks@example.com
        lacks:
          - "385"
          - "912"
          - "1371"
          - "1,371"
