kind: contract
request: >-
  Draft a simple haulage agreement. Carrier is Rumblestone Haulage Ltd, customer is Pippinfold Orchards
  Ltd. Chilled apples from the customer's packhouse to its nominated depots, £385 a load plus VAT, invoiced
  monthly, 30 days to pay. Starts 1 September 2026 for 12 months. Liability capped at £20,000 a load and
  carrier insures for that. 60 days' notice to end early. English law.
topics:
  - Parties
  - Services
  - Charges
  - Liability
  - Term and termination
text: |
  # Haulage Agreement

  ## 1. Parties

  This agreement is between Rumblestone Haulage Ltd, of ________ (the Carrier), and Pippinfold Orchards Ltd, of ________ (the Customer).

  ## 2. Services

  The Carrier shall collect chilled apples from the Customer's packhouse and deliver them to the depots the Customer nominates. It shall use clean refrigerated vehicles, maintain the temperature stated in each booking and obtain a signed delivery note for every load.

  ## 3. Charges

  The Customer shall pay £385 plus VAT for each load. The Carrier shall invoice monthly, and each invoice is payable within 30 days.

  ## 4. Liability

  The Carrier is liable for loss of or damage to goods in its care, up to £20,000 a load, and shall maintain insurance for that amount. Nothing in this agreement limits a liability that cannot lawfully be limited.

  ## 5. Term and termination

  This agreement starts on 1 September 2026 and runs for 12 months. Either party may end it earlier by giving 60 days' written notice.

  ## 6. Governing law

  English law governs this agreement.

  ## Signatures

  For the Carrier: ________ Date: ________

  For the Customer: ________ Date: ________
faults:
  - kind: invented-name
    find: shall maintain insurance for that amount
    with: shall maintain insurance with Goldenmarch Assurance Ltd for that amount
  - kind: invented-date
    find: This agreement is between
    with: This agreement is made on 14 August 2026 between
  - kind: missing-topic
    find: "## 4. Liability


      The Carrier is liable for loss of or damage to goods in its care, up to £20,000 a load, and shall
      maintain insurance for that amount. Nothing in this agreement limits a liability that cannot lawfully
      be limited.


      "
    with: ""
