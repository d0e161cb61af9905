- id: zh-s-germination
  kind: condition
  request: 看下发芽试验。要是有品种发芽率低于85%（正好85%算合格），就写一份Word叫“退种函”，给禾源种业，只写不合格的品种和各自的发芽率（一位小数），合格的不要提；都合格的话回我一句就行。
  files:
    发芽试验.xlsx:
      sheets:
        试验:
          - [品种, 播种粒数, 发芽粒数]
          - [金穗七号, 200, 183]
          - [丰糯二号, 250, 204]
          - [早珍珠, 150, 131]
          - [晚香玉, 300, 249]
          - [青秆黄, 100, 85]
  expect:
    files:
      - format: docx
        name: 退种函
        has: [禾源种业, 丰糯二号, 晚香玉]
        numbers: [81.6, 83.0]
        lacks: [金穗七号, 早珍珠, 青秆黄]
- id: zh-s-planetarium
  kind: condition
  request: 天文馆研学，球幕厅150个座。学生加家长，取消的班不算，如果超了就帮我写个加场申请（Word）；没超就别出文件，告诉我总共多少人、还剩几个座。
  files:
    报名.xlsx:
      sheets:
        报名:
          - [班级, 学生, 家长, 状态]
          - [一班, 31, 6, 确认]
          - [二班, 28, 9, 确认]
          - [三班, 34, 5, 取消]
          - [四班, 29, 7, 确认]
          - [五班, 26, 4, 确认]
  expect:
    answer:
      numbers: [140, 10]
- id: en-s-library-vans
  kind: condition
  request: Check the mobile library vans. If any has done more miles since its last service than its interval, make garage-booking.docx naming only those vans and how many miles over the interval each one is. If none has, just say so.
  files:
    vans.xlsx:
      sheets:
        Vans:
          - [Van, Odometer, Last service at, Service interval]
          - [Bramble, 48210, 39500, 10000]
          - [Juniper, 73940, 61200, 12000]
          - [Teasel, 25600, 16100, 10000]
          - [Foxglove, 91385, 82900, 8000]
          - [Sorrel, 55050, 44000, 12000]
  expect:
    files:
      - format: docx
        name: garage-booking
        has: [Juniper, Foxglove]
        numbers: [740, 485]
        lacks: [Bramble, Teasel, Sorrel]
- id: en-s-kiln-fund
  kind: condition
  request: Our pottery club needs £5,000 for the new kiln. Only count money marked paid. If we're there, write a short thankyou.docx for members; if we aren't, write a short appeal.docx instead saying exactly how much we've got and how much is still needed. Just the one file.
  files:
    pledges.csv:
      text: "Pledger,Amount,Status\nAshgrove Bakery,1250,paid\nI. Tremlett,480,paid\nNoakes Joinery,2100,withdrawn\nP. Osei,735,paid\nQuiz night,1618,paid\nR. Valdane,900,pending\nPlant sale,342,paid\n"
  expect:
    files:
      - format: docx
        name: appeal
        has: [kiln]
        numbers: [4425, 575]
    no_other_files: true
