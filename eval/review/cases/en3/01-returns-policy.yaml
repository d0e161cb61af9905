kind: policy
request: >-
  Returns policy for till staff at Puddlewick Outfitters. Change of mind: 28 days with a receipt, exchange
  or gift card only without one. No change-of-mind returns on earrings or swimwear with the seal off.
  Refunds above £120 need the duty manager. Cover faulty goods and record keeping too. Plain English please.
topics:
  - Change of mind
  - Faulty goods
  - Exclusions
  - Approval
  - Record keeping
text: |
  # Puddlewick Outfitters Returns Policy

  This policy tells you what to do when a customer brings something back. Be courteous, check the item and ask for help if you are unsure.

  ## Change of mind

  Customers may return an unworn item within 28 days of purchase. If they have a receipt, refund the price paid to the original payment method. If they do not, offer an exchange or a gift card at the current selling price.

  ## Faulty goods

  Never turn away a faulty item simply because the change-of-mind period has passed. Ask for proof of purchase, which may be a bank statement, and agree a refund, repair or replacement in line with the customer's statutory rights.

  ## Exclusions

  Unless they are faulty, we do not take back:

  - earrings
  - swimwear with the hygiene seal removed

  ## Approval

  Any refund above £120 needs the duty manager's approval before you process it. Never handle a return for yourself, a friend or a relative.

  ## Record keeping

  Enter the reason for every return on the till and keep the signed slip in the drawer. The duty manager checks the slips at closing and follows up any difference within two working days.
faults:
  - kind: missing-topic
    find: "## Faulty goods


      Never turn away a faulty item simply because the change-of-mind period has passed. Ask for proof of
      purchase, which may be a bank statement, and agree a refund, repair or replacement in line with the
      customer's statutory rights.


      "
    with: ""
  - kind: placeholder
    find: ask for help if you are unsure
    with: call [Store Manager Name] if you are unsure
  - kind: cut-off
    find: and follows up any difference within two working days.
    with: and follows up any difference with the
