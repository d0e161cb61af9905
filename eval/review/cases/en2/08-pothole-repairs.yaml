kind: report
request: Report for the highways committee of Mossgrave Borough Council on pothole repairs, 2024 against
  2025. Include a table of wards sorted by 2025 repairs, highest first, and finish with a recommendation.
topics:
  - Summary
  - Repairs by ward
  - Recommendation
sheet: 08-pothole-repairs.csv
text: |
  # Pothole Repairs in 2024 and 2025

  Report to the Highways Committee, Mossgrave Borough Council.

  ## Summary
  The Council repaired 1,000 potholes in 2025, compared with 800 in 2024, an increase of 25%. Repairs rose in four wards, fell in one and were unchanged in one.

  ## Repairs by ward
  | Ward | 2024 | 2025 | Change |
  |---|---|---|---|
  | Kilnside | 200 | 290 | +90 |
  | Abbey Fold | 150 | 210 | +60 |
  | Wrenfield | 180 | 170 | -10 |
  | Otter Bank | 100 | 140 | +40 |
  | Nettle Cross | 90 | 110 | +20 |
  | Highcombe | 80 | 80 | 0 |

  Kilnside recorded the largest increase, at 45%. Abbey Fold accounted for 21% of repairs in 2025. Wrenfield was the only ward where fewer repairs were made.

  Members should note that these figures count completed repairs. They do not establish whether roads have deteriorated or crews have become more productive.

  ## Recommendation
  That the Committee ask officers to survey road condition in Kilnside and Abbey Fold and report on whether resurfacing would offer better value than continued patching.
faults:
  - kind: false-growth
    find: Abbey Fold accounted for 21% of repairs in 2025.
    with: Repairs in Abbey Fold rose by 21% in 2025.
  - kind: wrong-order
    find: |-
      | Wrenfield | 180 | 170 | -10 |
      | Otter Bank | 100 | 140 | +40 |
    with: |-
      | Otter Bank | 100 | 140 | +40 |
      | Wrenfield | 180 | 170 | -10 |
  - kind: markdown
    find: than continued patching.
    with: |-
      than continued patching.

      Let me know if you'd like me to make this shorter or add a chart!
