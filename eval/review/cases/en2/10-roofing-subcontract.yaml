kind: contract
request: >-
  Short subcontract: Brindlestone Construction Ltd hires Slatewing Roofing Ltd to re-roof the pavilion
  at 8 Cobbler's Reach. Fixed £36,000 plus VAT, materials included. Start 6 April 2026, finish by 29 May
  2026. Monthly invoices paid in 30 days, 5% retention released after a 12-month defects period. Public
  liability cover of £2 million.
topics:
  - Works
  - Programme
  - Payment
  - Insurance
  - Defects
text: |
  # Roofing Subcontract

  This agreement is made on ________ between Brindlestone Construction Ltd (the Contractor) and Slatewing Roofing Ltd (the Subcontractor).

  ## 1. Works
  The Subcontractor shall re-roof the pavilion at 8 Cobbler's Reach, supplying all labour and materials. Any variation must be agreed in writing before it is carried out.

  ## 2. Programme
  Work shall start on 6 April 2026 and be complete by 29 May 2026. The Subcontractor shall promptly report anything likely to cause delay.

  ## 3. Payment
  The fixed price is £36,000 plus VAT. The Subcontractor shall invoice monthly for completed work, and the Contractor shall pay within 30 days, less a retention of 5%.

  ## 4. Insurance
  The Subcontractor shall maintain public liability cover of £2 million and produce evidence of it on request.

  ## 5. Defects
  The Subcontractor shall remedy at its own cost any defect notified within 12 months of completion. The retention shall be released when that period ends.

  ## Signatures
  For the Contractor: ________ Date: ________

  For the Subcontractor: ________ Date: ________
faults:
  - kind: invented-name
    find: "For the Contractor: ________"
    with: "For the Contractor: Gareth Pellowby, Managing Director"
  - kind: invented-date
    find: is made on ________
    with: is made on 17 March 2026
  - kind: cut-off
    find: and produce evidence of it on request.
    with: and produce evidence of
