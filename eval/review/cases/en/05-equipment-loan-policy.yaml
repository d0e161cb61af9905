kind: policy
request: >-
  I run the media store at Hollowbeck College. Write a policy for staff borrowing cameras,
  microphones and projectors. Loans last 7 days and can be renewed once if nobody is waiting. Max 3
  items at a time. Book through mediastore@example.com. Don't use the word 'penalty', we don't
  charge for lateness.
topics: ["Who may borrow", "Loan periods", "Care of equipment", "Loss and damage", "Returns"]
text: |
  # Media Store Loan Policy

  ## Who may borrow
  Any member of staff at Hollowbeck College may borrow cameras, microphones and projectors for college work. To book, email mediastore@example.com with the items and dates you need. You may hold up to 3 items at a time.

  ## Loan periods
  A loan lasts 7 days. It can be renewed once, provided nobody else is waiting for the item. Please ask for a renewal before the due date.

  ## Care of equipment
  Check each item when you collect it, and carry it in its case. Lock it away when it is not in use, and never leave it in an unattended vehicle. The loan is in your name, so do not pass equipment on to a colleague or student.

  ## Loss and damage
  Tell the media store within one working day if anything is lost, stolen or broken. Do not attempt a repair. Accidents happen, and a prompt report helps us find a replacement for the next borrower.

  ## Returns
  Bring equipment back in person with all its cables and accessories. Copy your recordings and clear any memory cards first. There is no charge for late returns, but a colleague may be relying on the item, so let us know if you are delayed.
faults:
  - kind: missing-topic
    find: "## Loss and damage\nTell the media store within one working day if anything is lost, stolen or broken. Do not attempt a repair. Accidents happen, and a prompt report helps us find a replacement for the next borrower.\n\n"
    with: ""
  - kind: repeated-text
    find: "let us know if you are delayed.\n"
    with: "let us know if you are delayed.\n\nCheck each item when you collect it, and carry it in its case. Lock it away when it is not in use, and never leave it in an unattended vehicle. The loan is in your name, so do not pass equipment on to a colleague or student.\n"
