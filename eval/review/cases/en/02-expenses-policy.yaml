kind: policy
request: >-
  Need a travel expenses policy for Tarnwick Instruments. Hotel cap is £140 a night, £190 in London.
  Meals up to £35 a day. Mileage 45p a mile. Standard class rail only. Claims within 30 days with
  receipts, signed off by the budget holder and paid with the next payroll. We never pay for alcohol
  or fines. Keep it brisk.
topics: ["Limits", "Exclusions", "Making a claim", "Payment"]
text: |
  # Travel Expenses Policy

  Tarnwick Instruments repays the reasonable cost of travelling on company business. Spend as carefully as you would with your own money, and ask first if you are in doubt.

  ## Limits
  | Expense | What we pay |
  |---|---|
  | Hotel outside London | Up to £140 a night |
  | Hotel in London | Up to £190 a night |
  | Meals | Up to £35 a day |
  | Your own car | 45p a mile |
  | Rail | Standard class only |

  These limits are ceilings, not allowances. Claim what you actually spent.

  ## Exclusions
  We never pay for alcohol or fines, including parking and speeding penalties. Your ordinary commute and any private extension of a business trip are also at your own cost.

  ## Making a claim
  1. Keep an itemised receipt for every purchase.
  2. Record the date, destination and business reason. For car journeys, add the distance.
  3. Send the claim and receipts to your budget holder within 30 days of the expense.

  Nobody may sign off their own claim.

  ## Payment
  Once the budget holder has signed off your claim, it is paid with the next payroll. Incomplete claims are returned with a note of what is missing.
faults:
  - kind: ungrounded-figure
    find: "Up to £190 a night"
    with: "Up to £225 a night"
  - kind: empty-section
    find: "## Exclusions\nWe never pay for alcohol or fines, including parking and speeding penalties. Your ordinary commute and any private extension of a business trip are also at your own cost.\n\n"
    with: "## Exclusions\n\n"
