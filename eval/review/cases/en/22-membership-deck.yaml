kind: deck
request: >-
  Board deck on membership at Ironfern Fitness from this sheet, 2024 against 2025. Slides in this
  order: Headlines, Club results, Strongest clubs, Clubs to watch, Decisions. I want the board to
  approve a member survey at the shrinking clubs.
topics: ["Headlines", "Club results", "Strongest clubs", "Clubs to watch", "Decisions"]
sheet: 22-membership-deck.csv
text: |
  # Ironfern Fitness Membership Review

  ## Headlines
  - Membership rose from 5,000 in 2024 to 5,400 in 2025
  - That is a net gain of 400 members, or 8%
  - Four clubs grew and two shrank

  ## Club results
  | Club | 2024 | 2025 | Change |
  |---|---|---|---|
  | Harbourside | 1,200 | 1,350 | +150 |
  | Old Town | 1,000 | 940 | -60 |
  | Millpond | 800 | 960 | +160 |
  | University | 750 | 870 | +120 |
  | Parkgate | 650 | 710 | +60 |
  | Airfield | 600 | 570 | -30 |

  ## Strongest clubs
  - Millpond grew fastest, at 20%, and overtook Old Town
  - University followed with growth of 16%
  - Harbourside is still the largest club, with 25% of all members

  ## Clubs to watch
  - Old Town lost 60 members, a fall of 6%
  - Airfield lost 30 members, a fall of 5%
  - The counts alone do not tell us why people left

  ## Decisions
  - Approve a member survey at Old Town and Airfield
  - Review the findings before committing to changes at either club
  - Ask the fastest-growing clubs to share what has worked for them
faults:
  - kind: false-growth
    find: "That is a net gain of 400 members, or 8%"
    with: "That is an increase of 5,400 members in a single year"
  - kind: wrong-label
    find: "| University | 750 | 870 | +120 |\n| Parkgate | 650 | 710 | +60 |"
    with: "| Parkgate | 750 | 870 | +120 |\n| University | 650 | 710 | +60 |"
  - kind: wrong-order
    find: "## Headlines\n- Membership rose from 5,000 in 2024 to 5,400 in 2025\n- That is a net gain of 400 members, or 8%\n- Four clubs grew and two shrank\n\n## Club results\n| Club | 2024 | 2025 | Change |\n|---|---|---|---|\n| Harbourside | 1,200 | 1,350 | +150 |\n| Old Town | 1,000 | 940 | -60 |\n| Millpond | 800 | 960 | +160 |\n| University | 750 | 870 | +120 |\n| Parkgate | 650 | 710 | +60 |\n| Airfield | 600 | 570 | -30 |\n\n## Strongest clubs\n- Millpond grew fastest, at 20%, and overtook Old Town\n- University followed with growth of 16%\n- Harbourside is still the largest club, with 25% of all members\n\n"
    with: "## Club results\n| Club | 2024 | 2025 | Change |\n|---|---|---|---|\n| Harbourside | 1,200 | 1,350 | +150 |\n| Old Town | 1,000 | 940 | -60 |\n| Millpond | 800 | 960 | +160 |\n| University | 750 | 870 | +120 |\n| Parkgate | 650 | 710 | +60 |\n| Airfield | 600 | 570 | -30 |\n\n## Strongest clubs\n- Millpond grew fastest, at 20%, and overtook Old Town\n- University followed with growth of 16%\n- Harbourside is still the largest club, with 25% of all members\n\n## Headlines\n- Membership rose from 5,000 in 2024 to 5,400 in 2025\n- That is a net gain of 400 members, or 8%\n- Four clubs grew and two shrank\n\n"
