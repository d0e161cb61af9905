kind: letter
request: >-
  Write a polite but firm reminder to Mr Osric Pembleton at Gallowmere Interiors. Invoice 4471 for
  £2,340 was due on 10 March and is unpaid. It was for oak shelving. Ask for payment within 7 days
  of the letter. We're Hazelrigg Joinery, accounts@example.com. Don't threaten legal action. I'll
  add my name myself.
topics: []
text: |
  # Payment Reminder: Invoice 4471

  Hazelrigg Joinery

  Date: ________

  Mr Osric Pembleton, Gallowmere Interiors

  Dear Mr Pembleton,

  I am writing about invoice 4471 for the oak shelving we supplied to Gallowmere Interiors. Payment of £2,340 was due on 10 March, and our records show that it has not yet reached us.

  Please pay the full amount within 7 days of the date of this letter, quoting the invoice number so that we can match it to your account. If you need another copy of the invoice, we will gladly send one.

  Should you have a query about the work, or if something is holding up payment, please tell us straight away at accounts@example.com. We would much rather hear from you and resolve it together. If you have paid in the last few days, let us know the date and accept our thanks.

  We value your business and look forward to having this settled promptly.

  Yours sincerely,

  ________

  Hazelrigg Joinery
faults:
  - kind: invented-date
    find: "shelving we supplied to Gallowmere Interiors."
    with: "shelving we supplied to Gallowmere Interiors on 8 February."
  - kind: placeholder
    find: "Dear Mr Pembleton,"
    with: "Dear [Client Name],"
  - kind: invented-name
    find: "Yours sincerely,\n\n________"
    with: "Yours sincerely,\n\nMargaret Ellwood"
