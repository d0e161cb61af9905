kind: letter
request: >-
  Offer letter to Tamsin Okoro-Vale for Logistics Coordinator at Northquill Freight. $54,000 a year,
  full time, 20 days' paid vacation, reports to Devrin Halloway. Starts April 6, 2026. Subject to
  satisfactory references. She should reply within five business days. From me, Priya Castellune, HR
  Manager, hr@example.com. Include the phrase 'we are delighted'.
topics: []
text: |
  # Offer of Employment

  Date: ________

  Dear Tamsin Okoro-Vale,

  On behalf of everyone at Northquill Freight, we are delighted to offer you the position of Logistics Coordinator. The main terms are as follows:

  - **Start date:** April 6, 2026
  - **Status:** Full time
  - **Salary:** $54,000 a year
  - **Paid vacation:** 20 days a year
  - **Manager:** Devrin Halloway

  This offer is subject to satisfactory references. If you have not already done so, please send us the contact details of the people we may approach.

  To accept, sign below and return a copy to hr@example.com within five business days. You are welcome to write to me at the same address if you would like to talk through any of the terms before you decide.

  Thank you for the time you have given to the hiring process. We very much hope that you will join us.

  Sincerely,

  Priya Castellune, HR Manager

  I accept this offer on the terms above.

  Signature: ________ Date: ________
faults:
  - kind: invented-date
    find: "Thank you for the time you have given to the hiring process."
    with: "Thank you for the time you gave us at your interview on February 19, 2026."
  - kind: markdown
    find: "I accept this offer on the terms above."
    with: "\\#\\#\\# Acceptance\n\nI accept this offer on the terms above."
