- id: zh-w-concrete-cubes
  kind: condition
  request: 看下试块强度表（单位MPa）。按我们项目部的内控要求，哪个部位三块的平均值低于30，就出一份“复检通知.docx”给岩川建筑劳务公司，只列这些部位和平均值（一位小数），合格的部位不要提；要是平均值都够，回我一句就行。
  files:
    试块强度.xlsx:
      sheets:
        强度:
          - [浇筑部位, 试块1, 试块2, 试块3]
          - [一层柱, 33.4, 31.8, 34.1]
          - [二层梁板, 29.1, 31.6, 32.0]
          - [地下室外墙, 28.2, 30.4, 27.5]
          - [楼梯间, 35.0, 32.6, 33.2]
          - [屋面板, 30.3, 28.1, 29.2]
  expect:
    files:
      - format: docx
        name: 复检通知
        has: [岩川建筑劳务公司, 地下室外墙, 屋面板]
        lacks: [一层柱, 二层梁板, 楼梯间]
        numbers: [28.7, 29.2]

- id: zh-w-rafting-minimum
  kind: condition
  request: 亲子漂流团是已缴费满20人成团（算人数，不是算几家）。你看看报名表，不够的话写一份取消通知Word；够了就先别写任何文件，告诉我已缴费多少人、按每人268元收了多少钱。
  files:
    报名表.csv:
      text: |
        家庭,状态,人数
        晏家,已缴费,3
        屠家,已缴费,4
        简家,已退费,3
        荀家,已缴费,2
        蔺家,待缴费,4
        滕家,已缴费,5
        郗家,已缴费,3
        桑家,已缴费,4
        邴家,待缴费,2
        卞家,已缴费,2
  expect:
    answer:
      numbers: [23, 6164]

- id: en-w-copier-overcharge
  kind: condition
  request: Inkwell Systems have billed us £521.45 for January to March 2027 (invoice IS-7730). Check it against the terms and our meter counts. If they're more than £10 over, draft dispute.docx to them giving the invoice number, the right total and the overcharge. If not, write approval.docx for Accounts instead. Only the one that applies, please. It's from me, Maud Elphick at Stannard Surveyors.
  files:
    meter.xlsx:
      sheets:
        Counts:
          - [Month, Mono pages, Colour pages]
          - [January, 8200, 1150]
          - [February, 7650, 1420]
          - [March, 9100, 980]
    terms.txt:
      text: |
        Inkwell Systems copier agreement: charges
        Rental: £55 a month.
        Mono pages: £0.006 each.
        Colour pages: £0.045 each.
        All charges include VAT. Billed quarterly in arrears.
  expect:
    files:
      - format: docx
        name: dispute
        has: [Inkwell, IS-7730]
        numbers: [474.45, 47]
    no_other_files: true

- id: en-w-coach-driver-hours
  kind: condition
  request: Our limit is 90 driving hours per driver across the fortnight (other work doesn't count). Anyone over, make me a breach report PDF. If nobody is, no file, just say who came closest and their total.
  files:
    fortnight.xlsx:
      sheets:
        Hours:
          - [Driver, Week, Driving hours, Other work hours]
          - [Anselm Roke, Week 1, 44, 8]
          - [Bryony Tace, Week 1, 51.5, 3]
          - [Corin Vale, Week 1, 38, 14]
          - [Delphine Oke, Week 1, 47, 6]
          - [Anselm Roke, Week 2, 42.5, 9]
          - [Bryony Tace, Week 2, 37, 7]
          - [Corin Vale, Week 2, 45, 12]
          - [Delphine Oke, Week 2, 40.5, 5]
  expect:
    answer:
      has:
        - [Bryony, Tace]
      numbers: [88.5]
