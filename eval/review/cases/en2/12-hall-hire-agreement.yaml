kind: contract
request: >-
  Plain English hire agreement: Marrowfield High School lets its main hall to the Tumbling Wrens Choir,
  Tuesdays 7 pm to 9 pm, 10 sessions at £45 each paid up front. Start date not fixed yet. £100 refundable
  deposit, max 80 people, 7 days' notice to cancel a session for a refund.
topics:
  - Booking
  - Charges
  - Use of the hall
  - Cancellation
text: |
  # Hall Hire Agreement

  This agreement is between Marrowfield High School ("we") and the Tumbling Wrens Choir ("you").

  ## Booking
  You may use the main hall on Tuesdays from 7 pm to 9 pm for 10 sessions, starting on ________. These hours include setting up and clearing away.

  ## Charges
  Each session costs £45, making £450 in total, payable before the first session. You will also pay a deposit of £100. We will return it after the last session, less the reasonable cost of any damage you cause.

  ## Use of the hall
  - No more than 80 people may be present.
  - Keep fire exits clear at all times.
  - Leave the hall clean and put the furniture back.
  - Tell us about any accident or damage before you leave.

  ## Cancellation
  We will refund a session if you cancel it with at least 7 days' notice. If we cannot make the hall available, you may choose another date or a refund.

  ## Signatures
  For the school: ________ Date: ________

  For the choir: ________ Date: ________
faults:
  - kind: invented-date
    find: starting on ________
    with: starting on 8 September
  - kind: placeholder
    find: "For the choir: ________"
    with: "For the choir: {{hirer_name}}"
  - kind: repeated-text
    find: |
      - Keep fire exits clear at all times.
    with: |
      - Keep fire exits clear at all times.
      - Keep fire exits clear at all times.
