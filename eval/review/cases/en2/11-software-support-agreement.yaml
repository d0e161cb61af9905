kind: contract
request: >-
  Need a support agreement between Pixelmoth Systems Inc. (us) and Juniper Gable Dental LLC for our scheduling
  software. $850 a month, due 15 days from invoice. 12 months from July 1, 2026. Support weekdays 8 am
  to 6 pm via help@example.com, outages answered in 2 hours. Either side can end it with 60 days' notice.
  Include confidentiality. Leave the governing state blank.
topics:
  - Services
  - Fees
  - Confidentiality
  - Term and termination
  - Governing law
text: |
  # Software Support Agreement

  This Agreement is between Pixelmoth Systems Inc. ("Provider") and Juniper Gable Dental LLC ("Customer").

  ## Services
  Provider will support its scheduling software on weekdays from 8 am to 6 pm. Customer will send requests to help@example.com. During those hours, Provider will respond to a reported outage within 2 hours and work diligently to restore service.

  ## Fees
  Customer will pay $850 per month. Each invoice is due 15 days after its date. Additional work requires a written quote accepted by Customer.

  ## Confidentiality
  Each party will protect the other's nonpublic information and use it only to perform this Agreement. Provider will access patient records only as needed to resolve a request. These duties survive termination.

  ## Term and termination
  This Agreement runs for 12 months from July 1, 2026. Either party may end it by giving 60 days' written notice. Fees earned before termination remain payable.

  ## Governing law
  The laws of the State of ________ govern this Agreement.

  ## Signatures
  Provider: ________ Date: ________

  Customer: ________ Date: ________
faults:
  - kind: invented-name
    find: and work diligently to restore service.
    with: and work with its hosting partner, Cloudthimble Networks Inc., to restore service.
  - kind: ungrounded-figure
    find: Customer will pay $850 per month.
    with: Customer will pay $850 per month, plus a one-time setup fee of $1,275.
  - kind: missing-topic
    find: |+
      ## Confidentiality
      Each party will protect the other's nonpublic information and use it only to perform this Agreement. Provider will access patient records only as needed to resolve a request. These duties survive termination.

    with: ""
