kind: report
request: >-
  Write a short report for the owner of Marrowby Homewares comparing Q2 with Q1 across our six shops.
  Use the attached sales sheet and finish with what we should do next.
topics:
  - Summary
  - Results by shop
  - Next steps
sheet: 05-shop-sales.csv
text: |
  # Marrowby Homewares: Q2 Sales Report

  ## Summary

  Sales across the six shops reached £400,000 in Q2, up from £380,000 in Q1. That is an increase of £20,000, or 5.3%. Four shops grew and two slipped back.

  ## Results by shop

  | Shop | Q1 (£) | Q2 (£) | Change (£) |
  |---|---|---|---|
  | Ashwhistle | 92,000 | 104,000 | +12,000 |
  | Brackenfold | 75,000 | 78,000 | +3,000 |
  | Cobbleton | 68,000 | 62,900 | -5,100 |
  | Dimmerby | 50,000 | 59,000 | +9,000 |
  | Elderwick | 54,000 | 56,700 | +2,700 |
  | Foxmarrow | 41,000 | 39,400 | -1,600 |

  Ashwhistle remains the largest shop and accounted for 26% of Q2 sales. Dimmerby grew fastest, at 18%, and overtook Elderwick. The steepest fall was at Cobbleton, where sales dropped by 7.5%.

  The sheet records sales only, so it cannot show whether footfall, prices or stock availability caused these movements.

  ## Next steps

  - Review stock levels and staffing at the two shops that declined.
  - Ask the Dimmerby manager what changed and whether other shops could copy it.
  - Compare the results with the same quarter last year to allow for seasonal trade.
faults:
  - kind: wrong-label
    find: The steepest fall was at Cobbleton
    with: The steepest fall was at Foxmarrow
  - kind: false-growth
    find: accounted for 26% of Q2 sales
    with: grew its sales by 26% in Q2
  - kind: ungrounded-figure
    find: Four shops grew and two slipped back.
    with: Four shops grew and two slipped back, while the average basket reached £34.60.
