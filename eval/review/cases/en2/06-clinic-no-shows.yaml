kind: report
request: Summarise last quarter's missed appointments at Larkspindle Health Centre for the partners' meeting.
  Use the sheet, say where the problem is worst and what we should try.
topics:
  - Overview
  - Findings
  - Next steps
sheet: 06-clinic-no-shows.csv
text: |
  # Missed Appointments at Larkspindle Health Centre

  ## Overview
  Patients missed 320 of the 4,000 appointments booked last quarter, a rate of 8%. The problem is uneven: the service that loses the most appointments is not the one with the highest rate.

  ## Findings
  Counselling has the highest rate, with 45 of 250 appointments missed, or 18%. Physiotherapy follows at 12%, with 60 missed out of 500.

  General practice lost the most appointments, 120, but it is also by far the busiest service and its rate is only 6%. It accounts for 37.5% of all missed appointments.

  Among the remaining services, the diabetes clinic had a rate of 10%, blood tests 7.5% and vaccinations 4%. The sheet does not record why patients stayed away.

  ## Next steps
  1. Try personal reminder calls in counselling and physiotherapy, with the patient's agreement.
  2. Let general practice patients cancel by replying to a text.
  3. Record a reason for each missed visit and bring the results to the partners next quarter.
faults:
  - kind: wrong-label
    find: Physiotherapy follows at 12%
    with: The diabetes clinic follows at 12%
  - kind: false-growth
    find: It accounts for 37.5% of all missed appointments.
    with: Its missed appointments are up 37.5% on the previous quarter.
  - kind: cut-off
    find: does not record why patients stayed away.
    with: does not record the reasons for which the
