kind: report
request: >-
  Turn these weighbridge totals into a harvest report for the partners at Owlpenny Farm. I want yields
  per hectare by crop and anything we should look at before drilling.
topics:
  - Harvest totals
  - Yields
  - Before drilling
sheet: 07-harvest.csv
text: |
  # Owlpenny Farm Harvest Report

  ## Harvest totals

  We brought in 800 tonnes from 110 hectares across seven fields. Wheat made up 60% of the tonnage, at 480 tonnes. Barley contributed 236 tonnes and oats the remaining 84 tonnes.

  ## Yields

  | Crop | Area (ha) | Harvest (t) | Yield (t/ha) |
  |---|---|---|---|
  | Wheat | 56 | 480 | 8.6 |
  | Barley | 38 | 236 | 6.2 |
  | Oats | 16 | 84 | 5.3 |

  Long Acre was the best wheat field, at 9.5 tonnes a hectare. Church Piece gave 8.5 and Rushy Bottom only 7.1. In the barley, Windmill Bank reached 6.5 tonnes a hectare against 5.8 at Stony Close.

  These figures cover a single harvest, so they do not tell us whether the weaker fields are consistently poor.

  ## Before drilling

  Rushy Bottom deserves the first look, as it trailed our best wheat by 2.4 tonnes a hectare. Walk the drains, dig for compaction and take soil samples before ordering seed. It would also be worth checking earlier field records before changing the rotation.
faults:
  - kind: false-growth
    find: Wheat made up 60% of the tonnage, at 480 tonnes.
    with: Wheat tonnage was up 60% on last harvest, at 480 tonnes.
  - kind: ungrounded-figure
    find: Barley contributed 236 tonnes
    with: Barley contributed 263 tonnes
  - kind: repeated-text
    find: before ordering seed.
    with: before ordering seed. Walk the drains, dig for compaction and take soil samples before ordering
      seed.
