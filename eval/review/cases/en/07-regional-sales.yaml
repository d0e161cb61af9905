kind: report
request: >-
  Short report for the directors of Brindlewick Teas comparing Q1 and Q2 sales by region, from the
  attached sheet. Amounts are in pounds.
topics: ["Summary", "Regional results", "Next steps"]
sheet: 07-regional-sales.csv
text: |
  # Brindlewick Teas: Q2 Sales Report

  ## Summary
  Sales rose from £250,000 in Q1 to £270,000 in Q2, an increase of £20,000 or 8%. Four of the six regions grew. South remains the largest region and accounted for 25% of Q2 sales.

  ## Regional results
  | Region | Q1 (£) | Q2 (£) | Change |
  |---|---|---|---|
  | North | 40,000 | 46,000 | +15% |
  | South | 62,500 | 67,500 | +8% |
  | East | 35,000 | 32,900 | -6% |
  | West | 50,000 | 56,000 | +12% |
  | Central | 37,500 | 43,500 | +16% |
  | Islands | 25,000 | 24,100 | -3.6% |
  | Total | 250,000 | 270,000 | +8% |

  Central grew fastest, reaching £43,500. North and West matched its gain in cash terms, each adding £6,000. East had the largest fall, down £2,100, while Islands slipped by £900. The sheet records sales only, so it does not show whether prices or volumes caused these movements.

  ## Next steps
  - Review the East and Islands accounts to find where orders were lost.
  - Ask the Central team what worked and whether other regions could repeat it.
  - Check again after the next quarter before moving any resources.
faults:
  - kind: false-growth
    find: "and accounted for 25% of Q2 sales"
    with: "and its sales grew by 25% in Q2"
  - kind: wrong-label
    find: "East had the largest fall, down £2,100, while Islands slipped by £900."
    with: "Islands had the largest fall, down £2,100, while East slipped by £900."
  - kind: ungrounded-figure
    find: "Four of the six regions grew."
    with: "Four of the six regions grew, and gross margin reached 41.7%."
