kind: policy
request: >-
  I manage Fernhollow Physiotherapy Clinic. Need a patient-facing cancellation policy, friendly but firm.
  Cancel with 24 hours' notice or pay £25. First miss is waived. Patients contact desk@example.com. Cover
  cancelling, late arrival, fees and exceptions.
topics:
  - Cancelling
  - Late arrival
  - Fees
  - Exceptions
text: |
  # Cancellations and Missed Appointments

  At Fernhollow Physiotherapy Clinic we keep your appointment time just for you. If you let us know you can't come, we can offer it to someone else who is waiting for treatment.

  ## Cancelling
  Please give us at least 24 hours' notice. Email desk@example.com or speak to reception, and we'll confirm the cancellation and help you find another time. If you haven't had a confirmation, please check with us.

  ## Late arrival
  We'll do our best to see you, but your session will still end at the booked time. If you arrive more than 15 minutes late, we may need to rebook and treat the visit as missed.

  ## Fees
  We charge £25 if you miss an appointment or cancel with too little notice. Everyone forgets now and then, so we waive the fee the first time. After that, please settle it before your next visit.

  ## Exceptions
  You won't be charged if sudden illness, a bereavement or a family emergency keeps you away. If you think we have charged you unfairly, tell us within two weeks and the clinic manager will look at it again.
faults:
  - kind: empty-section
    find: |+
      ## Late arrival
      We'll do our best to see you, but your session will still end at the booked time. If you arrive more than 15 minutes late, we may need to rebook and treat the visit as missed.

    with: |+
      ## Late arrival

  - kind: wrong-language
    find: Everyone forgets now and then, so we waive the fee the first time. After that, please settle it
      before your next visit.
    with: Todos olvidamos algo de vez en cuando, así que la primera vez no cobramos. Después, le rogamos
      que pague antes de su próxima visita.
  - kind: cut-off
    find: and the clinic manager will look at it again.
    with: and the clinic manager will
