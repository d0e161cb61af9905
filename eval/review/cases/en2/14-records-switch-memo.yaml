kind: letter
request: >-
  Memo to all staff at Willowmere Family Clinic from Tobias Quennelby, practice manager. We move to the
  new records system, ChartNest, on March 9. Old system is read-only from 6 pm on March 6. Everyone must
  do a 90-minute training by March 4, sign up at the front desk. We'll book 20% fewer appointments the
  first week.
topics:
  - What is changing
  - What you need to do
  - The first week
text: |
  # Memo: Our Move to ChartNest

  **To:** All staff, Willowmere Family Clinic

  **From:** Tobias Quennelby, Practice Manager

  **Date:** ________

  ## What is changing
  We switch to our new records system, ChartNest, on March 9. The old system becomes read-only at 6 pm on March 6. After that you will be able to look things up in it, but not add or edit anything.

  ## What you need to do
  Everyone must complete a 90-minute training session by March 4. Sign up at the front desk, and check with your team first so that patients are covered. Please also finish any open notes before the old system locks.

  ## The first week
  We will book 20% fewer appointments to give everyone time to adjust. Let patients know that check-in may be a little slower. If anything in a record looks wrong or missing, tell me right away rather than working around it.

  Thank you for helping to make this a smooth change.
faults:
  - kind: invented-date
    find: but not add or edit anything.
    with: but not add or edit anything. It will be shut down for good at the end of 2027.
  - kind: wrong-language
    find: Thank you for helping to make this a smooth change.
    with: Vielen Dank, dass Sie zu einer reibungslosen Umstellung beitragen.
  - kind: placeholder
    find: Sign up at the front desk,
    with: Sign up at INSERT SIGN-UP LOCATION HERE,
