- id: "en-u-pipette-drift"
  kind: condition
  request: "Pipette checks are back. We tolerate 2% off nominal either way. If they're all inside that, a pass certificate called cert.pdf. Otherwise what I need is service.docx asking Brightwell Metrology to collect the offenders - only list those, they bill for every ID on the page."
  files:
    "checks.xlsx":
      sheets:
        Checks:
          - - ID
            - "Nominal (uL)"
            - "Measured (uL)"
          - - "PIP-201"
            - 200
            - 201.1
          - - "PIP-202"
            - 200
            - 195.2
          - - "PIP-305"
            - 1000
            - 1012
          - - "PIP-306"
            - 1000
            - 991
          - - "PIP-410"
            - 20
            - 20.7
          - - "PIP-411"
            - 20
            - 19.9
  expect:
    files:
      - format: docx
        name: service
        has:
          - "PIP-202"
          - "PIP-410"
          - Brightwell
        lacks:
          - "PIP-201"
          - "PIP-305"
          - "PIP-306"
          - "PIP-411"
    no_other_files: true
- id: "en-u-tour-budget"
  kind: condition
  request: "Do I have to go begging to the committee? They gave the under-15s £2,800 for the tour. If we're over (ignore anything cancelled) draft them a Word letter asking for the difference. If not, no files, just say what we've got left."
  files:
    "tour.csv":
      text: |
        Item,Cost (£),Status
        Coach hire,640,Booked
        Hostel,1185,Booked
        Entry fee,220,Booked
        Warm-up tops,475,Cancelled
        Meals,362,Booked
        Physio,140,Booked
  expect:
    answer:
      numbers: [253]
- id: "zh-u-rent-arrears"
  kind: condition
  request: "翠微里8栋502的租客滕子昂，交租记录在表里。累计欠的要是还不到一个月房租就算了，跟我说一声就行；够一个月了就出个催缴函，写清一共欠多少、限7天内补齐，落款安栖房产，PDF的免得他改"
  files:
    "交租记录.xlsx":
      sheets:
        "记录":
          - - "月份"
            - "应交（元）"
            - "实交（元）"
          - - "1月"
            - 4200
            - 4200
          - - "2月"
            - 4200
            - 4200
          - - "3月"
            - 4200
            - 2500
          - - "4月"
            - 4200
            - 0
          - - "5月"
            - 4200
            - 3350
          - - "6月"
            - 4200
            - 4200
  expect:
    files:
      - format: pdf
        has:
          - "滕子昂"
          - "502"
          - "安栖房产"
          - - "7天"
            - "7日"
            - "七天"
            - "七日"
            - "7个自然日"
        numbers: [6750]
- id: "zh-u-cup-breakage"
  kind: condition
  request: "陶然瓷业这五批杯子合起来算，破损率过了2%就写一份Word，文件名叫“索赔函”；没过的话咱就接着合作，文件名改叫“续订函”，也是Word，再订1800只。不管哪种都把总破损率写上（两位小数），只要该出的那一份。我们是半亩咖啡"
  files:
    "验收.csv":
      text: |
        批次,到货数,破损数
        第1批,400,5
        第2批,650,9
        第3批,120,6
        第4批,830,11
        第5批,500,7
  expect:
    files:
      - format: docx
        name: "续订"
        has:
          - "陶然瓷业"
          - "半亩咖啡"
        numbers: [1.52, 1800]
    no_other_files: true
