kind: table
request: Turn this into an order table for the science department at Gorsewick School. Work out line totals,
  sort most expensive line first, add a grand total and a column on what to check at delivery.
topics: []
sheet: 19-science-order-table.csv
text: |
  # Gorsewick School Science Equipment Order

  | Item | Quantity | Unit price | Line total | Check at delivery |
  |---|---|---|---|---|
  | Microscope | 8 | £145 | £1,160 | Lenses are clear, lamps work and the focus moves smoothly |
  | Power supply | 10 | £68 | £680 | Cases and leads are undamaged and each unit switches on |
  | Digital balance | 6 | £85 | £510 | Display returns to zero and reads a test mass correctly |
  | Lab coat | 30 | £14 | £420 | Sizes match the order and all fastenings close; seams and cuffs show no tears |
  | Bunsen burner | 15 | £18 | £270 | Collars turn freely and the gas inlets fit our tubing without any looseness |
  | Safety goggles | 60 | £4 | £240 | Lenses are free of scratches and the straps adjust to give a close fit |
  | Thermometer | 25 | £7 | £175 | Stems are intact and the scale is easy to read, with no breaks in the liquid column |
  | Beaker | 40 | £3 | £120 | Glass has no chips or cracks, especially at the rim |
  | **Grand total** | | | **£3,575** | |
faults:
  - kind: wrong-order
    find: |-
      | Microscope | 8 | £145 | £1,160 | Lenses are clear, lamps work and the focus moves smoothly |
      | Power supply | 10 | £68 | £680 | Cases and leads are undamaged and each unit switches on |
    with: |-
      | Power supply | 10 | £68 | £680 | Cases and leads are undamaged and each unit switches on |
      | Microscope | 8 | £145 | £1,160 | Lenses are clear, lamps work and the focus moves smoothly |
  - kind: ungrounded-figure
    find: £3,575
    with: £3,845
