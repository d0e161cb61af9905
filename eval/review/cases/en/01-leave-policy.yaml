kind: policy
request: >-
  Write an annual leave policy for Quillmere Design. Full-time staff get 25 days plus public
  holidays, part-timers pro rata. The leave year is January to December. Up to 5 days can be carried
  over and must be used by 31 March. Line managers approve. Questions go to people@example.com.
topics: ["Scope", "Entitlement", "Approval", "Carry-over"]
text: |
  # Quillmere Design Annual Leave Policy

  ## Scope
  This policy applies to all full-time and part-time employees of Quillmere Design. It covers paid holiday only; sickness absence and family leave are handled separately.

  ## Entitlement
  Full-time employees receive 25 days of paid leave each year, in addition to public holidays. Part-time employees receive the same allowance pro rata. The leave year runs from 1 January to 31 December. If you join or leave partway through it, your allowance is adjusted to match the time you work here.

  ## Approval
  Ask your line manager in writing before you book any travel.

  - For one or two days off, give at least three working days' notice.
  - For anything longer, give at least two weeks' notice.

  Your manager will reply within two working days. A request may be declined if it would leave the team without enough cover, in which case your manager will explain why and suggest other dates.

  ## Carry-over
  You may carry up to 5 unused days into the next leave year. They must be taken by 31 March, after which they lapse unless the law provides otherwise.

  ## Questions
  If you are unsure of your balance or how these rules apply to you, write to people@example.com.
faults:
  - kind: missing-topic
    find: "## Carry-over\nYou may carry up to 5 unused days into the next leave year. They must be taken by 31 March, after which they lapse unless the law provides otherwise.\n\n"
    with: ""
  - kind: placeholder
    find: "write to people@example.com"
    with: "write to [Insert HR contact email]"
  - kind: cut-off
    find: "will explain why and suggest other dates."
    with: "will explain why and"
