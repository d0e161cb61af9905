kind: deck
request: >-
  Five slides, not counting the cover, for the leadership team at Bumblecroft Stores on last year's staff
  turnover. Data attached. Turnover is leavers over average headcount. End on the decisions we need from
  them.
topics: []
sheet: 16-turnover-deck.csv
text: |
  # Staff Turnover at Bumblecroft Stores

  ## One in five people left last year

  - 100 people left, against an average headcount of 500
  - Company turnover was therefore 20%
  - We hired 108 people, 8 more than we lost

  ## Turnover by department

  | Department | Average headcount | Leavers | Turnover |
  |---|---|---|---|
  | Warehouse | 100 | 32 | 32% |
  | Customer care | 40 | 10 | 25% |
  | Shops | 250 | 45 | 18% |
  | Transport | 50 | 7 | 14% |
  | Buying | 25 | 3 | 12% |
  | Finance | 35 | 3 | 8.6% |

  ## Where the pressure is

  - Shops accounted for 45% of all leavers, but are also our largest department
  - Warehouse hired 29 people and lost 32
  - Customer care is the only other department above the company rate

  ## What the data cannot tell us

  - Why people chose to go, or how many were dismissed
  - How long leavers had worked for us
  - Whether last year was typical

  ## Decisions we need today

  - Approve exit interviews for every leaver
  - Name a sponsor for a review of warehouse shifts and induction
  - Agree to review turnover each quarter
faults:
  - kind: wrong-count
    find: "## What the data cannot tell us


      - Why people chose to go, or how many were dismissed

      - How long leavers had worked for us

      - Whether last year was typical


      "
    with: ""
  - kind: false-growth
    find: Company turnover was therefore 20%
    with: Company turnover therefore rose by 20%
  - kind: wrong-label
    find: Warehouse hired 29 people and lost 32
    with: Transport hired 29 people and lost 32
