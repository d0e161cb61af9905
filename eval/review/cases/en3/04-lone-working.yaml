kind: policy
request: >-
  Lone working policy for Thistlecombe Vale Farm, to pin up in the workshop. Include exactly six safety
  rules. People check in with the farm manager every two hours. Nobody goes in the bull pen, slurry store
  or grain bins alone. Emergency number is 999. Leave a space for the manager's mobile.
topics:
  - Purpose
  - Safety rules
  - Checking in
  - Emergencies
text: |
  # Lone Working at Thistlecombe Vale Farm

  ## Purpose

  A small accident can become a serious one when nobody is there to help. This policy applies to anyone working out of sight or earshot of others, including family members and contractors.

  ## Safety rules

  1. Tell someone where you are going and when you expect to be back.
  2. Carry a charged phone or radio in your pocket, never just in the cab.
  3. Never enter the bull pen, slurry store or grain bins alone.
  4. Apply the handbrake, stop the engine and remove the key before clearing a blockage.
  5. Wear a helmet whenever you ride a quad bike.
  6. Stop work if you feel unwell or conditions become unsafe.

  ## Checking in

  Call or text the farm manager every two hours, and again when you finish. If you are 15 minutes late, the manager will ring you. If you do not answer, someone will go straight to your last known location.

  Farm manager's mobile: ________

  ## Emergencies

  Ring 999 first, then the farm manager. Give the name of the field or building and the nearest road entrance. Do not follow a casualty into a confined space, as the same gas could overcome you.
faults:
  - kind: wrong-count
    find: "5. Wear a helmet whenever you ride a quad bike.

      6. Stop"
    with: 5. Stop
  - kind: empty-section
    find: "## Emergencies


      Ring 999 first, then the farm manager. Give the name of the field or building and the nearest road
      entrance. Do not follow a casualty into a confined space, as the same gas could overcome you.

      "
    with: "## Emergencies


      This section covers emergencies.

      "
  - kind: cut-off
    find: someone will go straight to your last known location.
    with: someone will go straight to your last known
