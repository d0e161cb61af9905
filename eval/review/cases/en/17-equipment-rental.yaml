kind: contract
request: >-
  Write a plain-English rental agreement: Kestrow Audio rents a PA system (2 speakers, 1 mixer, 4
  microphones) to Wrenfield Community Choir from June 5 to June 8, 2026. Flat fee $420 plus a
  refundable $200 deposit, both due at pickup. Late return is $60 a day. Deposit back within 7 days.
  The choir pays for damage beyond normal wear.
topics: ["Equipment", "Rental period", "Payment", "Damage"]
text: |
  # PA System Rental Agreement

  This agreement is between Kestrow Audio ("we") and Wrenfield Community Choir ("you").

  ## Equipment
  We will rent you a PA system made up of 2 speakers, 1 mixer and 4 microphones. We will check it with you at pickup and note any existing damage. It remains our property, and you may not lend it to anyone else.

  ## Rental period
  The rental begins on June 5, 2026 and ends on June 8, 2026. If you return the equipment late, you will pay $60 for each extra day.

  ## Payment
  The flat rental fee is $420. You will also pay a refundable deposit of $200, making $620 due at pickup. We will refund the deposit within 7 days of the equipment's return, less anything you owe under this agreement.

  ## Damage
  Keep the equipment dry and secure. You will pay for any damage beyond normal wear. If something stops working, turn it off and contact us before anyone tries to repair it.

  ## Signatures
  For Kestrow Audio: ________ Date: ________

  For Wrenfield Community Choir: ________ Date: ________
faults:
  - kind: invented-name
    find: "contact us before anyone"
    with: "contact our service partner, Brightline Sound Repairs, before anyone"
  - kind: cut-off
    find: "equipment's return, less anything you owe under this agreement."
    with: "equipment's return, less any amount that"
  - kind: ungrounded-figure
    find: "You will pay for any damage beyond normal wear."
    with: "You will pay for any damage beyond normal wear, up to its replacement value of $4,750."
