kind: contract
request: >-
  Please write a bookkeeping services agreement between us, Abacus Wren LLP, and Toffeecrumb Bakery Ltd.
  Monthly bank recs, quarterly VAT returns, payroll for up to 15 staff. £460 a month plus VAT by direct
  debit. They send records by the 5th of each month. No audit work. Rolling, one month's notice. Start
  date not agreed yet.
topics:
  - Services
  - Client duties
  - Fees
  - Confidentiality
  - Termination
text: |
  # Bookkeeping Services Agreement

  Abacus Wren LLP ("we") and Toffeecrumb Bakery Ltd ("you") agree the following terms, with effect from ________.

  ## Services

  We will use reasonable skill and care to:

  - reconcile your bank accounts each month;
  - prepare and submit your quarterly VAT returns; and
  - run payroll for up to 15 staff.

  We will not carry out an audit.

  ## Client duties

  You will send us complete records by the 5th of each month and approve each return before it is submitted. You remain responsible for the accuracy of your records and for paying tax on time.

  ## Fees

  Our fee is £460 a month plus VAT, collected by direct debit. We will agree the price of any additional work with you in writing before starting it.

  ## Confidentiality

  We will keep your information confidential and use it only to provide these services, except where the law requires disclosure. This duty continues after the agreement ends.

  ## Termination

  This agreement continues until either party gives one month's written notice. We will then return your records and cooperate with your new bookkeeper.

  Signed for Abacus Wren LLP: ________

  Signed for Toffeecrumb Bakery Ltd: ________
faults:
  - kind: invented-name
    find: "Signed for Toffeecrumb Bakery Ltd: ________"
    with: "Signed for Toffeecrumb Bakery Ltd: Marigold Pennywhistle, Director"
  - kind: placeholder
    find: with effect from ________
    with: with effect from {{start_date}}
  - kind: repeated-text
    find: "## Termination"
    with: "## Confidentiality


      We will keep your information confidential and use it only to provide these services, except where
      the law requires disclosure. This duty continues after the agreement ends.


      ## Termination"
