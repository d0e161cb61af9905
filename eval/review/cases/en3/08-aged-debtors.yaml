kind: report
request: >-
  Prepare an aged debtors note for the partners of Tallowby Finch Accountants from the ledger extract.
  Our rule is that work is paused once a balance is more than 90 days overdue. Formal and brief.
topics:
  - Position
  - Ageing
  - Risks
  - Recommendations
sheet: 08-aged-debtors.csv
text: |
  # Aged Debtors Report

  Prepared for the partners of Tallowby Finch Accountants.

  ## Position

  Seven clients owe the practice a total of £36,000. The largest balance is £9,600, due from Bramblehook Joinery, followed by £7,400 from Nettlefizz Drinks.

  ## Ageing

  | Days overdue | Clients | Balance (£) |
  |---|---|---|
  | Up to 30 | 3 | 10,300 |
  | 31 to 60 | 1 | 7,400 |
  | 61 to 90 | 1 | 3,900 |
  | More than 90 | 2 | 14,400 |
  | Total | 7 | 36,000 |

  ## Risks

  Balances more than 90 days overdue represent 40% of the ledger. They are owed by Bramblehook Joinery, at 112 days, and Wimblecog Cycles, at 97 days. Dapplegate Stables is 84 days overdue and will shortly cross the same threshold unless it pays.

  ## Recommendations

  The partners are asked to pause work for the two clients beyond the limit, in accordance with the firm's rule, after checking for imminent filing deadlines. Dapplegate Stables should be telephoned and warned that the same step may follow. All other clients should receive a statement and a routine reminder.
faults:
  - kind: wrong-label
    find: £7,400 from Nettlefizz Drinks
    with: £7,400 from Wimblecog Cycles
  - kind: missing-topic
    find: "## Risks


      Balances more than 90 days overdue represent 40% of the ledger. They are owed by Bramblehook Joinery,
      at 112 days, and Wimblecog Cycles, at 97 days. Dapplegate Stables is 84 days overdue and will shortly
      cross the same threshold unless it pays.


      "
    with: ""
  - kind: wrong-language
    find: All other clients should receive a statement and a routine reminder.
    with: Tous les autres clients devraient recevoir un relevé de compte et une lettre de relance.
