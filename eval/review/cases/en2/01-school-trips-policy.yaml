kind: policy
request: >-
  Write a school trips policy for Puddlewick Primary School. The headteacher approves every trip. We need
  one adult to 6 pupils in Reception and one to 10 in the other years. No child should miss out because
  the family can't pay. Suggest sensible deadlines.
topics:
  - Scope
  - Approval
  - Supervision
  - Consent
  - Costs
text: |
  # Puddlewick Primary School: School Trips Policy

  ## Scope
  This policy applies whenever staff take pupils off the school site, whether for a short walk or an overnight stay. It binds volunteers as well as employees.

  ## Approval
  The headteacher approves every trip. The trip leader submits an itinerary, a budget and a risk assessment at least four weeks before a day visit, or twelve weeks before a residential one. Nothing may be booked until approval is given in writing.

  ## Supervision
  - Reception classes need one adult for every 6 pupils.
  - All other years need one adult for every 10 pupils.
  - A trained first aider travels with each group.

  Staff count pupils at every departure and arrival. Volunteers work within sight of a member of staff.

  ## Consent
  Parents or carers must return a signed form five school days before departure, giving medical needs and an emergency contact. A pupil without consent stays in school and joins another class.

  ## Costs
  The school may ask for a voluntary contribution, which will never exceed the actual cost per pupil. No child will miss a trip because their family cannot pay. Families can speak to the school office in confidence.
faults:
  - kind: missing-topic
    find: |+
      ## Consent
      Parents or carers must return a signed form five school days before departure, giving medical needs and an emergency contact. A pupil without consent stays in school and joins another class.

    with: ""
  - kind: placeholder
    find: speak to the school office
    with: speak to [Name of staff contact]
  - kind: repeated-text
    find: Staff count pupils at every departure and arrival.
    with: Staff count pupils at every departure and arrival. Staff count pupils at every departure and arrival.
