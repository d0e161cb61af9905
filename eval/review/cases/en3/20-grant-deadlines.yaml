kind: table
request: >-
  Put our grant applications for Kitewillow Youth Trust in a table, earliest deadline first, and suggest
  a next step for each. Oakenpurse Foundation, £18,000, youth worker hours, 12 June, Mina. Starlingale
  Fund, £4,500, summer camp, 6 March, Joss. Copperkettle Trust, £9,000, minibus, 30 September, Mina. Fernwhistle
  Charity, £2,200, music equipment, 17 April, Arlo. Bellwhether Giving, £12,000, mentoring, 9 February,
  Joss. Dewdrop Hill Fund, £6,800, kitchen refit, 24 July, Arlo.
topics: []
text: |
  # Kitewillow Youth Trust: Grant Applications by Deadline

  | Deadline | Funder | Amount | Purpose | Lead | Suggested next step |
  |---|---|---|---|---|---|
  | 9 February | Bellwhether Giving | £12,000 | Mentoring | Joss | Gather evidence of need and agree how to measure young people's progress over the life of the project |
  | 6 March | Starlingale Fund | £4,500 | Summer camp | Joss | Confirm that a venue is available and draft the budget for each place, including food and travel |
  | 17 April | Fernwhistle Charity | £2,200 | Music equipment | Arlo | Ask young people what they would use, then price the list |
  | 12 June | Oakenpurse Foundation | £18,000 | Youth worker hours | Mina | Work out the full employment cost and check whether salaries are eligible |
  | 24 July | Dewdrop Hill Fund | £6,800 | Kitchen refit | Arlo | Obtain written quotes and check what permissions the work would need |
  | 30 September | Copperkettle Trust | £9,000 | Minibus | Mina | Compare vehicles and show how running costs would be met after purchase, including insurance, fuel and driver training |
faults:
  - kind: wrong-order
    find: "| 17 April | Fernwhistle Charity | £2,200 | Music equipment | Arlo | Ask young people what they
      would use, then price the list |

      | 12 June | Oakenpurse Foundation | £18,000 | Youth worker hours | Mina | Work out the full employment
      cost and check whether salaries are eligible |"
    with: "| 12 June | Oakenpurse Foundation | £18,000 | Youth worker hours | Mina | Work out the full employment
      cost and check whether salaries are eligible |

      | 17 April | Fernwhistle Charity | £2,200 | Music equipment | Arlo | Ask young people what they would
      use, then price the list |"
  - kind: repeated-text
    find: "| 30 September |"
    with: "| 24 July | Dewdrop Hill Fund | £6,800 | Kitchen refit | Arlo | Obtain written quotes and check
      what permissions the work would need |

      | 30 September |"
