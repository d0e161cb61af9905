kind: report
request: >-
  I need a status report on fire safety training at Corvane Foods using the attached numbers.
  Everyone has to finish by 28 November. It goes to department heads, so be direct but not rude.
topics: ["Current position", "Departments", "Actions"]
sheet: 10-training-report.csv
text: |
  # Fire Safety Training Status at Corvane Foods

  ## Current position
  Of our 200 staff, 158 have completed fire safety training, a completion rate of 79%. The remaining 42 must finish by 28 November.

  ## Departments
  Finance is the only department that has finished. Production has the most people still to train, at 18, while Warehouse has the lowest completion rate, at 65%. Together those two departments account for 32 of the outstanding staff.

  | Department | Staff | Completed | Outstanding |
  |---|---|---|---|
  | Production | 80 | 62 | 18 |
  | Warehouse | 40 | 26 | 14 |
  | Sales | 25 | 20 | 5 |
  | Quality | 20 | 18 | 2 |
  | Engineering | 20 | 17 | 3 |
  | Finance | 15 | 15 | 0 |

  ## Actions
  Please identify who in your department has yet to complete the course and set aside working time for them to do it. Production and Warehouse should build sessions into their schedules now, as they have the most to do.

  If absence or workload puts the deadline at risk, raise it early so that another session can be considered. Thank you to everyone who has already finished.
faults:
  - kind: ungrounded-figure
    find: "a completion rate of 79%"
    with: "a completion rate of 86%"
  - kind: wrong-language
    find: "If absence or workload puts the deadline at risk, raise it early so that another session can be considered. Thank you to everyone who has already finished.\n"
    with: "Si des absences ou la charge de travail compromettent le délai, signalez-le rapidement afin qu'une autre séance puisse être envisagée. Merci à tous ceux qui ont déjà terminé.\n"
