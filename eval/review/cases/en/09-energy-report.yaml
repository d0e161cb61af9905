kind: report
request: >-
  Please write up the electricity use at Pellworth Mill Studios for January to June 2025 from my
  sheet, for the tenants' committee. Costs are in pounds. End with exactly three recommendations.
topics: ["Consumption", "Cost", "Recommendations"]
sheet: 09-energy-report.csv
text: |
  # Electricity at Pellworth Mill Studios, January to June 2025

  The building used 48,000 kWh of electricity over the six months, at a cost of £12,000. Use fell every month until May and then edged up.

  ## Consumption
  January was the heaviest month at 10,400 kWh, and May the lightest at 6,000 kWh. June came in at 6,600 kWh, which is 10% more than May. Average monthly use was 8,000 kWh.

  The first three months made up 60% of the total. That pattern would fit greater use of heating and lighting in winter, although the readings alone cannot confirm it.

  ## Cost
  The monthly bill ranged from £1,500 in May to £2,600 in January and averaged £2,000. The cost worked out at £0.25 per kWh in every month, so the differences between bills come entirely from how much electricity was used.

  ## Recommendations
  1. Check the timers on any heating and lighting in shared areas before next winter.
  2. Ask tenants whether new equipment or longer hours explain the June increase.
  3. Take weekly meter readings so that unusual use is spotted before the bill arrives.
faults:
  - kind: false-growth
    find: "June came in at 6,600 kWh, which is 10% more than May."
    with: "In June, use increased by 6,600 kWh compared with May."
  - kind: wrong-count
    find: "before the bill arrives.\n"
    with: "before the bill arrives.\n4. Compare supplier quotes when the contract comes up for renewal.\n5. Put up reminders to switch off equipment at night.\n"
  - kind: markdown
    find: "The building used 48,000"
    with: "Sure! Here is the report you asked for, based on your sheet:\n\nThe building used 48,000"
