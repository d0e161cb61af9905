kind: report
request: >-
  Report on supplier punctuality last quarter for the purchasing meeting at Dunmarrow Cycles. List
  the suppliers from highest late rate to lowest. We review any supplier that is late on more than
  10% of deliveries.
topics: ["Findings", "Supplier ranking", "Proposed action"]
sheet: 12-supplier-deliveries.csv
text: |
  # Supplier Punctuality Last Quarter

  ## Findings
  Dunmarrow Cycles received 300 deliveries from six suppliers last quarter. Of these, 27 were late, giving an overall late rate of 9%. Two suppliers exceeded the 10% review threshold, and between them they were responsible for 17 late deliveries.

  ## Supplier ranking
  Suppliers are listed from the highest late rate to the lowest.

  | Supplier | Deliveries | Late | Late rate |
  |---|---|---|---|
  | Grimsel Forks | 40 | 8 | 20% |
  | Oddwell Tyres | 60 | 9 | 15% |
  | Pinfold Saddles | 25 | 2 | 8% |
  | Wexcombe Chains | 50 | 3 | 6% |
  | Astrel Frames | 100 | 5 | 5% |
  | Nimbrel Lights | 25 | 0 | 0% |

  Astrel Frames made 100 deliveries, more than any other supplier, and stayed well within the threshold. Nimbrel Lights was never late.

  ## Proposed action
  Open reviews with Grimsel Forks and Oddwell Tyres, asking each for the causes of delay and a written recovery plan. The data does not show how long the delays lasted, so purchasing should establish that before the reviews. The other four suppliers need only routine monitoring.
faults:
  - kind: wrong-label
    find: "Astrel Frames made 100 deliveries"
    with: "Wexcombe Chains made 100 deliveries"
  - kind: wrong-order
    find: "| Oddwell Tyres | 60 | 9 | 15% |\n| Pinfold Saddles | 25 | 2 | 8% |\n| Wexcombe Chains | 50 | 3 | 6% |\n"
    with: "| Wexcombe Chains | 50 | 3 | 6% |\n| Oddwell Tyres | 60 | 9 | 15% |\n| Pinfold Saddles | 25 | 2 | 8% |\n"
