kind: policy
request: >-
  Could you draft a volunteer expenses policy for Lanternmoss Befriending Trust? We pay 45p a mile, standard
  class fares, and up to £6 for lunch on shifts longer than five hours. Claims go to the volunteer coordinator
  and we pay by bank transfer. Warm tone, lots of our volunteers never claim.
topics:
  - Who can claim
  - What we pay
  - How to claim
  - Disputes
text: |
  # Volunteer Expenses Policy

  You give Lanternmoss Befriending Trust your time, and it should not cost you money as well. Please claim what you spend: it helps us understand what our service really costs.

  ## Who can claim

  Every registered volunteer can claim for visits, training and meetings arranged by the Trust. You can do so from your very first shift.

  ## What we pay

  - **Driving:** 45p a mile for journeys in your own car.
  - **Public transport:** the standard class fare.
  - **Lunch:** up to £6 when your shift lasts longer than five hours.

  We repay actual costs only, and we cannot cover parking or speeding fines. If you need a taxi for access or safety reasons, talk to us first.

  ## How to claim

  Send your receipts and a note of your journeys to the volunteer coordinator within 60 days. We aim to pay by bank transfer within ten working days. If waiting would be difficult, tell us and we will try to book your travel for you.

  ## Disputes

  If we cannot pay part of a claim, we will explain why. You may ask for a trustee who was not involved in the decision to look at it again.
faults:
  - kind: missing-topic
    find: "## Disputes


      If we cannot pay part of a claim, we will explain why. You may ask for a trustee who was not involved
      in the decision to look at it again.

      "
    with: ""
  - kind: ungrounded-figure
    find: "Please claim what you spend:"
    with: "Last year 63% of our 214 volunteers claimed nothing. Please claim what you spend:"
  - kind: markdown
    find: "**Public transport:**"
    with: \*\*Public transport:\*\*
