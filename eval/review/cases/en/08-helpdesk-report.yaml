kind: report
request: >-
  Turn this September helpdesk export into a report for my manager. Our target is to resolve 90% of
  tickets on time. Say where we miss it and what to do.
topics: ["Overview", "Performance against target", "Recommendations"]
sheet: 08-helpdesk-report.csv
text: |
  # September Helpdesk Report

  ## Overview
  The helpdesk handled 800 tickets in September and resolved 720 of them on time. That is 90%, exactly on target, but the overall result hides weaker performance in three categories. Passwords was the busiest category with 240 tickets, followed by Software with 180.

  ## Performance against target
  | Category | Tickets | Resolved on time | On-time rate |
  |---|---|---|---|
  | Passwords | 240 | 234 | 97.5% |
  | Software | 180 | 162 | 90.0% |
  | Hardware | 120 | 93 | 77.5% |
  | Email | 110 | 104 | 94.5% |
  | Network | 80 | 66 | 82.5% |
  | Printing | 70 | 61 | 87.1% |

  Hardware, Network and Printing all missed the target. Hardware is the main concern: it produced 27 of the 80 late tickets. Software met the target with nothing to spare.

  ## Recommendations
  We should start by reading through the late Hardware tickets to see where they stalled. A daily check of Network and Printing tickets nearing their deadline would catch delays earlier. It is also worth looking at whether more password requests could be handled by self-service, freeing time for harder cases.
faults:
  - kind: wrong-label
    find: "followed by Software with 180"
    with: "followed by Email with 180"
  - kind: missing-topic
    find: "## Recommendations\nWe should start by reading through the late Hardware tickets to see where they stalled. A daily check of Network and Printing tickets nearing their deadline would catch delays earlier. It is also worth looking at whether more password requests could be handled by self-service, freeing time for harder cases.\n"
    with: ""
