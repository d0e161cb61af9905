kind: contract
request: >-
  Draft a simple freelance agreement between Thistlecombe Press Ltd and illustrator Imara Voskell.
  She does 12 illustrations for £3,600, half on signing and half on acceptance, invoices payable in
  14 days. Delivery by 15 May 2026. Two rounds of revisions. Copyright passes to us on full payment.
  Either side can end it on 10 days' written notice. English law.
topics: ["Services", "Fees", "Copyright", "Termination", "Governing law"]
text: |
  # Freelance Illustration Agreement

  This Agreement is made on ________ between Thistlecombe Press Ltd (the "Publisher") and Imara Voskell (the "Illustrator").

  ## 1. Services
  The Illustrator shall create 12 original illustrations to the Publisher's brief and deliver them by 15 May 2026. The work includes two rounds of revisions. The Illustrator acts as an independent contractor.

  ## 2. Fees
  The Publisher shall pay a total fee of £3,600, of which £1,800 may be invoiced on signing and £1,800 on acceptance of the illustrations. Each invoice is payable within 14 days.

  ## 3. Copyright
  Copyright in the illustrations passes to the Publisher once the fee has been paid in full. Until then it remains with the Illustrator.

  ## 4. Termination
  Either party may end this Agreement by giving 10 days' written notice. The Publisher shall pay for work completed up to the end of the notice period, and the Illustrator shall refund any amount received beyond that.

  ## 5. Governing law
  This Agreement is governed by English law.

  ## Signatures
  For the Publisher: ________ Name: ________ Date: ________

  Imara Voskell: ________ Date: ________
faults:
  - kind: invented-name
    find: "Name: ________"
    with: "Name: Gerald Ashwick"
  - kind: invented-date
    find: "is made on ________"
    with: "is made on 2 February 2026"
  - kind: missing-topic
    find: "## 4. Termination\nEither party may end this Agreement by giving 10 days' written notice. The Publisher shall pay for work completed up to the end of the notice period, and the Illustrator shall refund any amount received beyond that.\n\n## 5. Governing law\nThis Agreement is governed by English law.\n\n"
    with: "## 4. Governing law\nThis Agreement is governed by English law.\n\n"
