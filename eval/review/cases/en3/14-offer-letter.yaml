kind: letter
request: >-
  Offer letter for Tobias Wintergrub, Warehouse Team Leader at Cratewhistle Logistics Ltd. £31,200 a year,
  40 hrs a week, 25 days holiday plus bank holidays, start 2 November 2026, reports to the shift manager.
  Conditional on two references and right to work. He should reply within seven days to jobs@example.com.
  Signed Philippa Larkspindle, HR Adviser.
topics: []
text: |
  # Offer of Employment

  Date: ________

  Dear Tobias Wintergrub,

  I am pleased to offer you the position of Warehouse Team Leader at Cratewhistle Logistics Ltd. We would like you to start on 2 November 2026, and you will report to the shift manager.

  The main terms of the offer are:

  - **Salary:** £31,200 a year
  - **Hours:** 40 a week
  - **Holiday:** 25 days a year, plus bank holidays

  This offer depends on our receiving two satisfactory references and evidence of your right to work. We suggest that you wait until we confirm both before giving notice to any current employer.

  To accept, please email jobs@example.com within seven days of the date of this letter, including contact details for your referees. You are welcome to use the same address for questions, or to tell us about any adjustments that would help you at work.

  We look forward to welcoming you to the team.

  Yours sincerely,

  Philippa Larkspindle

  HR Adviser
faults:
  - kind: invented-name
    find: report to the shift manager.
    with: report to the shift manager, Gideon Thrupwell.
  - kind: invented-date
    find: within seven days of the date of this letter
    with: by 9 October 2026
  - kind: placeholder
    find: welcoming you to the team
    with: welcoming you to the INSERT DEPARTMENT HERE team
