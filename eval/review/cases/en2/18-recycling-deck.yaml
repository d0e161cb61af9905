kind: deck
request: >-
  Short slide deck for Pennyfold District councillors on last year's household recycling by area, using
  the sheet. Our target is 50%. Cover the district result, the area comparison, the gap to target and
  proposals.
topics:
  - District result
  - Area comparison
  - Gap to target
  - Proposals
sheet: 18-recycling-deck.csv
text: |
  # Household Recycling in Pennyfold District

  ## District result
  - Households produced 10,000 tonnes of waste last year
  - Of that, 4,600 tonnes were recycled, a rate of 46%
  - Three of our six areas met or beat the 50% target

  ## Area comparison
  | Area | Recycled (tonnes) | Rate |
  |---|---|---|
  | Elderglen | 900 | 60% |
  | Foxmere | 660 | 55% |
  | Birchhithe | 900 | 50% |
  | Cinder Vale | 880 | 44% |
  | Quarry End | 560 | 40% |
  | Old Harbour | 700 | 33.3% |

  ## Gap to target
  - The district needed another 400 tonnes of recycling to reach its target
  - Old Harbour has the lowest rate and the most waste, at 2,100 tonnes
  - Cinder Vale and Quarry End also fell short

  ## Proposals
  - Ask Old Harbour residents what makes recycling difficult
  - Find out what works in Elderglen and test it elsewhere
  - Report progress by area to councillors every quarter
  - Check that flats and shared houses have enough recycling bins
  - Give households a simple guide to what goes in each bin, starting with the areas below target
faults:
  - kind: wrong-label
    find: |-
      | Elderglen | 900 | 60% |
      | Foxmere | 660 | 55% |
    with: |-
      | Foxmere | 900 | 60% |
      | Elderglen | 660 | 55% |
  - kind: markdown
    find: "- Cinder Vale and Quarry End also fell short"
    with: '- \<b\>Cinder Vale\</b\> and \<b\>Quarry End\</b\> also fell short'
  - kind: cut-off
    find: in Elderglen and test it elsewhere
    with: in Elderglen and test it in the
