kind: table
request: >-
  From the stock sheet make one table for our buyer, sorted alphabetically by item. Show stock on
  hand, the minimum, the shortfall and a short action. We reorder anything below its minimum.
topics: []
sheet: 27-stock-reorder-table.csv
text: |
  # Office Supplies Reorder List

  | Item | On hand | Minimum | Shortfall | Action |
  |---|---|---|---|---|
  | Archive boxes | 14 | 30 | 16 | Reorder enough to bring stock up to the minimum |
  | Ballpoint pens | 220 | 100 | 0 | No order needed at present |
  | Copier paper | 35 | 60 | 25 | Reorder enough to bring stock up to the minimum |
  | Desk pads | 18 | 10 | 0 | No order needed at present |
  | Envelopes | 450 | 500 | 50 | Reorder enough to bring stock up to the minimum |
  | Flip charts | 6 | 6 | 0 | At the minimum, so check again soon |
  | Highlighters | 48 | 24 | 0 | No order needed at present |
  | Lanyards | 12 | 40 | 28 | Reorder enough to bring stock up to the minimum |
  | Notebooks | 75 | 50 | 0 | No order needed at present |
  | Postage labels | 90 | 200 | 110 | Reorder enough to bring stock up to the minimum |
  | Staplers | 9 | 5 | 0 | No order needed at present |
  | Toner cartridges | 0 | 8 | 8 | Out of stock, so order first |
  | Whiteboard markers | 21 | 36 | 15 | Reorder enough to bring stock up to the minimum |
faults:
  - kind: wrong-order
    find: "| Envelopes | 450 | 500 | 50 | Reorder enough to bring stock up to the minimum |\n| Flip charts | 6 | 6 | 0 | At the minimum, so check again soon |\n| Highlighters | 48 | 24 | 0 | No order needed at present |\n| Lanyards | 12 | 40 | 28 | Reorder enough to bring stock up to the minimum |\n"
    with: "| Lanyards | 12 | 40 | 28 | Reorder enough to bring stock up to the minimum |\n| Flip charts | 6 | 6 | 0 | At the minimum, so check again soon |\n| Envelopes | 450 | 500 | 50 | Reorder enough to bring stock up to the minimum |\n| Highlighters | 48 | 24 | 0 | No order needed at present |\n"
  - kind: wrong-label
    find: "| Notebooks | 75 |"
    with: "| Notebooks | 220 |"
