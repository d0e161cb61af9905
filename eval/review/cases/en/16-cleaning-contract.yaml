kind: contract
request: >-
  Cleaning contract please. Client is Ambervale Dental, 4 Tolliver Row. Contractor is Mopwright
  Services Ltd. They clean Monday, Wednesday and Friday after 18:00 and bring their own supplies. No
  clinical waste. £780 a month, invoiced in arrears, due in 30 days. Runs 12 months, start date not
  agreed yet. One month's notice to cancel. They must carry £2 million public liability cover.
topics: ["Services", "Charges", "Insurance", "Duration"]
text: |
  # Cleaning Services Contract

  ## Parties
  This contract is between Ambervale Dental of 4 Tolliver Row (the "Client") and Mopwright Services Ltd of ________ (the "Contractor").

  ## Services
  The Contractor will clean the Client's premises every Monday, Wednesday and Friday after 18:00, using its own supplies. The services do not include handling or removing clinical waste. The Client will provide access, water and electricity.

  The Contractor will keep any keys secure and lock the premises on leaving. Its staff must not read, copy or disclose patient information.

  ## Charges
  The Client will pay £780 a month. The Contractor will invoice monthly in arrears, and each invoice is due within 30 days. Additional work must be agreed in writing beforehand.

  ## Insurance
  The Contractor will maintain public liability cover of £2 million throughout this contract and will show evidence of it on request.

  ## Duration
  This contract starts on ________ and runs for 12 months. Either party may cancel it by giving one month's written notice.

  ## Signatures
  Signed for the Client: ________ Date: ________

  Signed for the Contractor: ________ Date: ________
faults:
  - kind: invented-name
    find: "Additional work must be agreed in writing beforehand."
    with: "Additional work must be agreed in writing beforehand with the Client's practice manager, Helen Prewitt."
  - kind: invented-date
    find: "starts on ________"
    with: "starts on 1st September"
  - kind: wrong-language
    find: "The Contractor will keep any keys secure and lock the premises on leaving. Its staff must not read, copy or disclose patient information.\n"
    with: "Der Auftragnehmer verwahrt alle Schlüssel sicher und schließt die Räume beim Verlassen ab. Seine Mitarbeiter dürfen Patientendaten weder lesen noch kopieren oder weitergeben.\n"
