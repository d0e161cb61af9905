kind: deck
request: >-
  Make a short deck for the members' meeting of Turniptop Growers Co-operative on the first six months
  of our veg box scheme, from the sheet. Our goal was 3,000 boxes. Finish with exactly three proposals
  for the vote.
topics:
  - Results
  - Proposals
sheet: 18-veg-box-deck.csv
text: |
  # Turniptop Growers Co-operative: Six Months of Veg Boxes

  ## Results at a glance

  - We sold 3,300 boxes between April and September
  - That beat our goal of 3,000 by 10%
  - Sales of £52,800 less costs of £42,400 left a surplus of £10,400

  ## Month by month

  | Month | Boxes | Sales (£) | Costs (£) |
  |---|---|---|---|
  | April | 320 | 5,120 | 5,400 |
  | May | 450 | 7,200 | 6,300 |
  | June | 580 | 9,280 | 7,300 |
  | July | 660 | 10,560 | 7,900 |
  | August | 590 | 9,440 | 7,400 |
  | September | 700 | 11,200 | 8,100 |

  ## What we learned

  - April made a loss of £280, but every later month covered its costs
  - Orders dipped in August before recovering
  - September was our best month, with a surplus of £3,100
  - Sales averaged £16 a box in every month
  - These figures end in September, so they say nothing about winter demand

  ## Proposals for the vote

  1. Continue the scheme through the winter
  2. Agree a shared planting plan for next season
  3. Survey customers on box sizes and holiday pauses
faults:
  - kind: wrong-count
    find: 3. Survey customers on box sizes and holiday pauses
    with: "3. Survey customers on box sizes and holiday pauses

      4. Offer eggs and honey as optional extras

      5. Introduce a reward for referring a neighbour"
  - kind: ungrounded-figure
    find: Orders dipped in August before recovering
    with: Orders dipped in August, though 87% of customers renewed
