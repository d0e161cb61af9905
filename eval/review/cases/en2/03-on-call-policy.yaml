kind: policy
request: >-
  Draft an on-call policy for engineers at Quillbyte Software. Shifts are one week, handover Monday 10:00,
  allowance $300 per shift. Pages must be acknowledged in 15 minutes. List exactly five responsibilities.
  Also cover escalation and rest; propose what's reasonable.
topics:
  - Rotation
  - Responsibilities
  - Escalation
  - Compensation
  - Rest
text: |
  # Quillbyte Software On-Call Policy

  On-call exists to restore service quickly without wearing out the people who run it.

  ## Rotation
  Each shift lasts one week, with handover on Monday at 10:00. The schedule names a primary and a backup engineer and is published six weeks ahead. Swaps are fine as long as both people agree and update the schedule.

  ## Responsibilities
  1. Acknowledge every page within 15 minutes.
  2. Stay within reach of a laptop and a reliable connection.
  3. Restore service first and investigate the cause afterward.
  4. Record each action in the incident log.
  5. Brief the next engineer on anything still open.

  ## Escalation
  An unacknowledged page goes to the backup engineer, then to the engineering manager. Escalate at once if customer data may be at risk. Nobody will be criticized for asking for help.

  ## Compensation
  Engineers receive $300 for each shift, whether or not they are paged. The allowance is paid in the next regular payroll.

  ## Rest
  Anyone who handles an incident overnight may take 11 hours of uninterrupted rest before returning to work, with no loss of pay. Managers must not schedule the same person for consecutive shifts.
faults:
  - kind: wrong-count
    find: |
      5. Brief the next engineer on anything still open.
    with: ""
  - kind: markdown
    find: Escalate at once
    with: \*\*Escalate at once\*\*
  - kind: missing-topic
    find: |+
      ## Compensation
      Engineers receive $300 for each shift, whether or not they are paged. The allowance is paid in the next regular payroll.

    with: ""
