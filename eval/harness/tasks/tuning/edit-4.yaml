- id: zh-s-darkroom-rules
  kind: edit
  request: 这份暗房规定里，负责人从“卞思远”换成“阙晓楠”，全文都换；每次预约上限改成4小时。其他别动
  files:
    暗房规定.docx:
      markdown: "# 摄影协会暗房使用规定\n\n## 预约\n\n每次预约不超过3小时，每周最多预约3次。钥匙向卞思远领取。\n\n## 药液\n\n废定影液须倒入蓝色回收桶，不得倒入水槽。\n\n## 收费\n\n| 设备 | 每次收费（元） |\n| --- | --- |\n| 放大机 | 12 |\n| 冲洗罐 | 5 |\n\n设备损坏请当天告知卞思远。\n"
  expect:
    files:
      - format: docx
        has:
          [每次预约不超过4小时, 每周最多预约3次, 废定影液须倒入蓝色回收桶, 钥匙向阙晓楠领取, 设备损坏请当天告知阙晓楠]
        lacks: [卞思远, 不超过3小时]
        headings: [预约, 药液, 收费]
        rows:
          - [放大机, 12]
          - [冲洗罐, 5]
- id: zh-s-mounting-price
  kind: edit
  request: 装裱材料表里绫绢单价涨到72了，轴头数量应该是48，帮我改一下，公式和供货商那页都留着
  files:
    装裱材料.xlsx:
      sheets:
        材料:
          - [品名, 数量, 单价, 金额]
          - - 宣纸
            - 40
            - 26
            - { formula: B2*C2, value: 1040 }
          - - 浆糊
            - 15
            - 18
            - { formula: B3*C3, value: 270 }
          - - 绫绢
            - 22
            - 65
            - { formula: B4*C4, value: 1430 }
          - - 轴头
            - 60
            - 7
            - { formula: B5*C5, value: 420 }
        供货商:
          - [名称, 联系人]
          - [墨缘纸行, 尚可]
          - [吴绫坊, 祁兰]
  expect:
    files:
      - format: xlsx
        cells:
          {
            材料!C4: 72,
            材料!B5: 48,
            材料!B4: 22,
            材料!C5: 7,
            材料!C2: 26,
            材料!B3: 15,
            材料!D2: =B2*C2,
            材料!D4: =B4*C4,
            材料!D5: =B5*C5,
            供货商!A2: 墨缘纸行,
            供货商!B3: 祁兰,
          }
- id: zh-s-trail-guide
  kind: edit
  request: 越野赛手册改两处：“摆渡车”那一节整个删掉（今年没有了），强制装备最后加一条“救生毯”。别的保持原样，谢谢啦
  files:
    参赛手册.docx:
      markdown: "# 苍耳山越野赛参赛手册\n\n## 强制装备\n\n- 头灯\n- 口哨\n- 防水外套\n\n## 摆渡车\n\n早上五点半在体育馆南门发车，凭号码布上车。\n\n## 补给点\n\n| 位置 | 距起点（公里） |\n| --- | --- |\n| 竹溪村 | 9 |\n| 望云亭 | 21 |\n\n## 退赛\n\n退赛须向最近的工作人员交还计时芯片。\n"
  expect:
    files:
      - format: docx
        headings: [强制装备, 补给点, 退赛]
        in_order: [头灯, 口哨, 防水外套, 救生毯, 补给点]
        has: [退赛须向最近的工作人员交还计时芯片]
        lacks: [摆渡车, 体育馆南门]
        rows:
          - [竹溪村, 9]
          - [望云亭, 21]
- id: en-s-cello-loan
  kind: edit
  request: In the attached, the cello deposit should be 175 (cello only!) and rename the "Damage" heading to "Care and Repairs". Leave everything else as is.
  files:
    loan-terms.docx:
      markdown: "# Wrenfield Youth Orchestra Instrument Loans\n\n## Deposits\n\n| Instrument | Deposit | Termly fee |\n| --- | --- | --- |\n| Viola | 90 | 19 |\n| Cello | 150 | 28 |\n| Bassoon | 150 | 34 |\n\n## Damage\n\nNever attempt to glue a crack yourself. A lost case is charged at 150 pounds.\n\n## Returns\n\nInstruments are due back on the last Friday of the summer term.\n"
  expect:
    files:
      - format: docx
        headings: [Deposits, Care and Repairs, Returns]
        rows:
          - [Cello, 175, 28]
          - [Bassoon, 150, 34]
          - [Viola, 90, 19]
        has:
          [
            Never attempt to glue a crack yourself.,
            A lost case is charged at 150 pounds.,
            Instruments are due back on the last Friday of the summer term.,
          ]
        lacks: [Damage]
- id: en-s-lamb-sort
  kind: edit
  request: sort the Lambs tab heaviest first, dont touch the other tab
  files:
    flock.xlsx:
      sheets:
        Lambs:
          - [Tag, Breed, Weight kg]
          - [E114, Texel, 38.5]
          - [E127, Suffolk, 44.2]
          - [E131, Lleyn, 33.9]
          - [E140, Texel, 46.7]
          - [E152, Lleyn, 36.1]
          - [E166, Suffolk, 41.3]
        Fields:
          - [Field, Hectares]
          - [Long Acre, 4.2]
          - [Brook Piece, 6.8]
  expect:
    files:
      - format: xlsx
        cells:
          {
            Lambs!A1: Tag,
            Fields!A2: Long Acre,
            Fields!B3: 6.8,
            Lambs!A2: E140,
            Lambs!C2: 46.7,
            Lambs!A3: E127,
            Lambs!C3: 44.2,
            Lambs!A4: E166,
            Lambs!C4: 41.3,
            Lambs!A5: E114,
            Lambs!C5: 38.5,
            Lambs!A6: E152,
            Lambs!C6: 36.1,
            Lambs!A7: E131,
            Lambs!C7: 33.9,
          }
        rows:
          - [E114, Texel, 38.5]
          - [E127, Suffolk, 44.2]
          - [E131, Lleyn, 33.9]
          - [E140, Texel, 46.7]
          - [E152, Lleyn, 36.1]
          - [E166, Suffolk, 41.3]
- id: en-s-leave-column
  kind: edit
  request: 'Please add a "Remaining" column at the end of this leave tracker (column E): entitlement plus carried over, less taken. Existing data should stay exactly where it is.'
  files:
    leave.xlsx:
      sheets:
        Leave:
          - [Name, Entitlement, Carried over, Taken]
          - [Anouk Ferris, 25, 3, 11]
          - [Dele Marsh, 28, 0, 19]
          - [Ivo Kestrel, 22, 5, 4]
          - [Suri Pell, 30, 2, 26]
  expect:
    files:
      - format: xlsx
        cells:
          {
            Leave!E1: Remaining,
            Leave!A1: Name,
            Leave!B1: Entitlement,
            Leave!C1: Carried over,
            Leave!D1: Taken,
            Leave!A2: Anouk Ferris,
            Leave!B2: 25,
            Leave!C2: 3,
            Leave!D2: 11,
            Leave!A3: Dele Marsh,
            Leave!B3: 28,
            Leave!C3: 0,
            Leave!D3: 19,
            Leave!A4: Ivo Kestrel,
            Leave!B4: 22,
            Leave!C4: 5,
            Leave!D4: 4,
            Leave!A5: Suri Pell,
            Leave!B5: 30,
            Leave!C5: 2,
            Leave!D5: 26,
          }
        rows:
          - [Anouk Ferris, 17]
          - [Dele Marsh, 9]
          - [Ivo Kestrel, 23]
          - [Suri Pell, 6]
