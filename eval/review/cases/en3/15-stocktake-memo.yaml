kind: letter
request: >-
  Memo to all staff at Gingersnap Toys from Rafe Tumbleworth, store manager. Stocktake is on 31 January,
  we shut at 4pm and should finish by 9pm. Count in this order: stockroom, shop floor, window displays,
  returns cage. Work in pairs. Extra hours are time and a half, pizza provided. Tell me by 24 January
  if you can't stay.
topics: []
text: |
  # Memo: Stocktake on 31 January

  **To:** All Gingersnap Toys staff

  **From:** Rafe Tumbleworth, Store Manager

  We will close at 4pm on 31 January for the stocktake and expect to finish by 9pm. Extra hours will be paid at time and a half, and there will be pizza to keep us going.

  You will work in pairs, with one person counting and the other recording. We will take the areas in this order:

  1. **Stockroom.** Check inside any box that has been opened.
  2. **Shop floor.** Work along each shelf from left to right.
  3. **Window displays.** Put everything back as you found it.
  4. **Returns cage.** Record damaged items separately.

  Please do not move stock between areas once counting has begun, or it may be counted twice. If a barcode is missing, flag the item and ask me rather than guessing.

  If you cannot stay that evening, let me know by 24 January so that I can arrange the pairs. Thank you all for your help.
faults:
  - kind: wrong-order
    find: "1. **Stockroom.** Check inside any box that has been opened.

      2. **Shop floor.** Work along each shelf from left to right."
    with: "1. **Shop floor.** Work along each shelf from left to right.

      2. **Stockroom.** Check inside any box that has been opened."
  - kind: cut-off
    find: flag the item and ask me rather than guessing.
    with: flag the item and ask me rather th
