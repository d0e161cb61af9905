kind: deck
request: >-
  Make a phishing awareness deck for staff at Elderbrook Mutual, exactly 5 slides not counting the
  cover. Suspicious mail gets forwarded to security@example.com, and the IT desk is on extension
  4400. Stress that nobody is blamed for reporting. No statistics.
topics: ["Warning signs", "How to report"]
text: |
  # Phishing Awareness at Elderbrook Mutual

  ## What phishing is
  - A message that pretends to come from someone you trust
  - Its aim is to get your password, money or information
  - It can arrive by email, text, chat or phone

  ## Warning signs
  - Pressure to act at once or keep a request secret
  - A sender address that is almost right, but not quite
  - An attachment or sign-in link you did not expect
  - A sudden change to someone's bank details

  ## Pause and check
  - Hover over a link to see where it really leads
  - Confirm requests using a number you already know
  - Never share a password or sign-in code

  ## How to report
  - Forward the message to security@example.com
  - Do not reply to it or send it on to colleagues
  - If you are unsure, report it anyway

  ## If you have already clicked
  - Call the IT desk on extension 4400 straight away
  - Say what you opened and what you typed
  - Nobody is blamed for reporting, and speed limits the harm
faults:
  - kind: wrong-count
    find: "## Pause and check\n- Hover over a link to see where it really leads\n- Confirm requests using a number you already know\n- Never share a password or sign-in code\n\n"
    with: ""
  - kind: empty-section
    find: "## Warning signs\n- Pressure to act at once or keep a request secret\n- A sender address that is almost right, but not quite\n- An attachment or sign-in link you did not expect\n- A sudden change to someone's bank details\n\n"
    with: "## Warning signs\n\n"
  - kind: markdown
    find: "and speed limits the harm\n"
    with: "and speed limits the harm\n\nLet me know if you'd like me to add speaker notes or adjust the tone of these slides!\n"
