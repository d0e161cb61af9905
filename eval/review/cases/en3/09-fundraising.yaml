kind: report
request: >-
  Our trustees at Hearthwren Food Bank want a one-page fundraising report. Sheet has 2024 and 2025 income
  by source, plus what each cost us to raise in 2025. They aren't finance people.
topics:
  - Headlines
  - Income sources
  - Costs
  - Questions for trustees
sheet: 09-fundraising.csv
text: |
  # Hearthwren Food Bank: Fundraising in 2025

  ## Headlines

  We raised £150,000 in 2025, compared with £134,000 in 2024. That is £16,000 more, a rise of 11.9%. Four of our six sources of income grew.

  ## Income sources

  Grants were our biggest source, bringing in £54,000, or 36% of the total. Regular giving rose from £30,000 to £37,500, and business donations reached £19,500. The winter appeal also did better, raising £21,000.

  Two sources fell. Events brought in £12,000, down from £15,000, and collection tins slipped from £7,000 to £6,000.

  ## Costs

  We spent £18,000 on fundraising, which is 12p for every pound raised. That left £132,000 for our work. Events were the most expensive way to raise money: they cost £6,600, more than half of what they brought in.

  ## Questions for trustees

  - Do events bring enough new supporters and goodwill to justify their cost?
  - Should we put more effort into regular giving, which cost only £1,500 to run?
  - How would we manage if a major grant were not renewed?
faults:
  - kind: false-growth
    find: Events brought in £12,000, down from £15,000,
    with: Events income fell by £12,000,
  - kind: empty-section
    find: "## Questions for trustees


      - Do events bring enough new supporters and goodwill to justify their cost?

      - Should we put more effort into regular giving, which cost only £1,500 to run?

      - How would we manage if a major grant were not renewed?

      "
    with: "## Questions for trustees


      Trustees may wish to consider the following:

      "
  - kind: placeholder
    find: That left £132,000 for our work.
    with: That left £XX,XXX for our work.
