kind: report
request: >-
  September late delivery report for the ops meeting at Snipe & Wagtail Freight. Target is no more than
  5% late. List the depots by late rate, worst first.
topics:
  - Overall performance
  - Depot ranking
  - Actions
sheet: 06-late-deliveries.csv
text: |
  # September Late Deliveries: Snipe & Wagtail Freight

  ## Overall performance

  We missed the target in September. Of 10,000 deliveries, 540 arrived late, a rate of 5.4% against a ceiling of 5%. We would have met it with 40 fewer late deliveries.

  ## Depot ranking

  Depots are listed by late rate, worst first.

  | Depot | Deliveries | Late | Late rate |
  |---|---|---|---|
  | Gullhaven | 1,500 | 135 | 9.0% |
  | Tarnwick | 2,400 | 168 | 7.0% |
  | Osierby | 1,200 | 66 | 5.5% |
  | Pikemoor | 2,000 | 84 | 4.2% |
  | Heronsgill | 1,800 | 54 | 3.0% |
  | Rookmere | 1,100 | 33 | 3.0% |

  Three depots met the target and three did not. Gullhaven had the worst rate, but the largest number of late deliveries, 168, came from Tarnwick, our busiest depot. Together those two account for 303 of the 540.

  ## Actions

  1. Ask the three depots that missed the target to review their late runs before the next meeting.
  2. Record a reason for each delay, so that loading problems can be separated from traffic.
  3. Check whether route planning at the best depots could be used elsewhere.
faults:
  - kind: wrong-order
    find: "| Gullhaven | 1,500 | 135 | 9.0% |

      | Tarnwick | 2,400 | 168 | 7.0% |

      | Osierby | 1,200 | 66 | 5.5% |"
    with: "| Tarnwick | 2,400 | 168 | 7.0% |

      | Osierby | 1,200 | 66 | 5.5% |

      | Gullhaven | 1,500 | 135 | 9.0% |"
  - kind: wrong-label
    find: "| Pikemoor | 2,000 | 84 | 4.2% |

      | Heronsgill |"
    with: "| Heronsgill | 2,000 | 84 | 4.2% |

      | Pikemoor |"
  - kind: markdown
    find: "## Overall performance"
    with: "Sure! Here's the late delivery report you asked for, based on your spreadsheet.


      ## Overall performance"
