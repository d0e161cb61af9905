kind: policy
request: >-
  I run HR at Quillfeather Distribution Ltd and need a short probation policy. Six months for all new
  hires, reviews at weeks 4, 12 and 22, one extension of up to three months. Notice is one week either
  side during probation. Questions go to people@example.com.
topics:
  - Scope
  - Reviews
  - Support
  - Extension
  - Outcome
text: |
  # Probation Policy

  ## Scope

  All new employees of Quillfeather Distribution Ltd serve a probationary period of six months. It gives the employee and the company time to decide whether the role is a good fit.

  ## Reviews

  The line manager holds a formal review in weeks 4, 12 and 22. Each meeting covers performance, conduct and attendance. The employee receives a written summary within five working days and may add comments to it.

  ## Support

  Managers agree clear objectives in the first week and arrange the training needed to meet them. Concerns must be raised as they arise, so that nothing at a review comes as a surprise. Reasonable adjustments will be made for employees with a disability.

  ## Extension

  Probation may be extended once, by up to three months, with the agreement of HR. The manager must explain in writing what has to improve and by when.

  ## Outcome

  Before probation ends, HR writes to confirm the appointment, extend the period or end the employment. An employee facing dismissal is first invited to a meeting and may bring a colleague. During probation, either side may give one week's notice.

  Send any questions to people@example.com.
faults:
  - kind: empty-section
    find: "## Support


      Managers agree clear objectives in the first week and arrange the training needed to meet them. Concerns
      must be raised as they arise, so that nothing at a review comes as a surprise. Reasonable adjustments
      will be made for employees with a disability.


      "
    with: "## Support


      "
  - kind: repeated-text
    find: Send any questions to
    with: "The line manager holds a formal review in weeks 4, 12 and 22. Each meeting covers performance,
      conduct and attendance.


      Send any questions to"
  - kind: wrong-language
    find: The manager must explain in writing what has to improve and by when.
    with: Die Führungskraft muss schriftlich erläutern, was sich bis wann verbessern muss.
