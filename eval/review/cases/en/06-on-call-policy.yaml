kind: policy
request: >-
  Write our on-call policy. Company is Veldrin Hosting. Engineers rotate weekly, handover Monday
  09:00. Allowance is €250 per week on call. Critical alerts must be acknowledged in 15 minutes,
  otherwise they go to the backup engineer and then the head of operations. Propose something
  sensible for rest after night call-outs and for swaps.
topics: ["Rota", "Response and escalation", "Compensation", "Rest"]
text: |
  # Veldrin Hosting On-Call Policy

  ## Purpose
  On-call cover keeps our services running outside office hours. This policy sets out what is expected of the engineer on duty and what the company provides in return.

  ## Rota
  Engineers rotate weekly, with handover on Monday at 09:00. The outgoing engineer briefs the incoming one on open incidents and planned changes. Shifts may be swapped if both engineers agree and the rota is updated at least 24 hours beforehand.

  ## Response and escalation
  Critical alerts must be acknowledged within 15 minutes. An unacknowledged alert passes to the backup engineer and then to the head of operations. While on duty, engineers must remain fit to work and within reach of a laptop and a reliable connection.

  ## Compensation
  An allowance of €250 is paid for each week on call, whether or not any alerts occur. Where a week is shared, the allowance is divided in proportion to the days covered.

  ## Rest
  An engineer who works on an incident between midnight and 06:00 should take 11 consecutive hours of rest before returning to normal duties, with no loss of pay. Anyone too tired to work safely should hand over to the backup engineer.
faults:
  - kind: empty-section
    find: "## Compensation\nAn allowance of €250 is paid for each week on call, whether or not any alerts occur. Where a week is shared, the allowance is divided in proportion to the days covered.\n\n"
    with: "## Compensation\nThis section covers compensation.\n\n"
  - kind: cut-off
    find: "Anyone too tired to work safely should hand over to the backup engineer."
    with: "Anyone too tired to work safely should hand ov"
