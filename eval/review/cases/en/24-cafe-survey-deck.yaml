kind: deck
request: >-
  A few slides for the staff council on the canteen survey at Orlenby Works. Each person voted for
  the one improvement they want most; votes are in the sheet. 400 staff were invited. We propose a
  six-week trial of the top two.
topics: ["Participation", "Results", "Proposal"]
sheet: 24-cafe-survey-deck.csv
text: |
  # Orlenby Works Canteen Survey

  ## Participation
  - We invited 400 staff and 250 voted, a response rate of 62.5%
  - Each person chose the one improvement they want most
  - The other 150 did not vote, so their priorities may differ from those shown here

  ## Results
  | Improvement | Votes | Share |
  |---|---|---|
  | Shorter queues | 80 | 32% |
  | More vegetarian dishes | 60 | 24% |
  | Lower prices | 45 | 18% |
  | Longer opening hours | 30 | 12% |
  | More seating | 20 | 8% |
  | Better coffee | 15 | 6% |

  ## What the votes tell us
  - The top two choices drew 140 votes, or 56% of those cast
  - Lower prices came third and deserves a later look
  - With only one vote each, a low score does not mean nobody cares

  ## Proposal
  - Run a six-week trial aimed at shorter queues and more vegetarian dishes
  - Agree the practical changes with the canteen team before starting
  - Measure waiting times before and during the trial
  - Bring the results and staff comments back to the council
faults:
  - kind: ungrounded-figure
    find: "- Lower prices came third"
    with: "- Staff currently queue for an average of 17 minutes at lunch\n- Lower prices came third"
  - kind: empty-section
    find: "## Proposal\n- Run a six-week trial aimed at shorter queues and more vegetarian dishes\n- Agree the practical changes with the canteen team before starting\n- Measure waiting times before and during the trial\n- Bring the results and staff comments back to the council\n"
    with: "## Proposal\n- Details to follow.\n"
