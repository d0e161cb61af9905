kind: report
request: >-
  Write a warm report to the trustees of the Larkhollow Otter Trust on the spring appeal. Goal was
  $60,000. The sheet has gifts and dollars by channel. It's our first appeal so there is nothing to
  compare with.
topics: ["Result", "Where the money came from", "Lessons", "Thanks"]
sheet: 11-fundraising-report.csv
text: |
  # Spring Appeal Report to the Trustees

  ## Result
  The Larkhollow Otter Trust's first appeal raised $64,000 from 800 gifts, passing our $60,000 goal by $4,000. The average gift was $80. It is a heartening start, and it gives us a baseline for future appeals.

  ## Where the money came from
  The website brought in $19,200, or 30% of the total, making it our strongest channel. Direct mail followed with $14,400, and business partners gave $12,000 through just 8 gifts.

  The open day raised $8,400 and email raised $6,400. Social media added $3,600 from 120 gifts, a welcome reminder that small donations add up.

  ## Lessons
  The website drew both the most gifts and the most money, so keeping online giving simple should be a priority. Business partners gave an average of $1,500 per gift, which makes each of those relationships worth personal attention. These figures do not include costs, and we should look at those before deciding where to invest next time.

  ## Thanks
  We are grateful to everyone who gave or spread the word. We suggest that the trustees write to donors to share the result and tell them how their gifts will be used.
faults:
  - kind: false-growth
    find: "The website brought in $19,200, or 30% of the total,"
    with: "Website giving rose 30% to $19,200,"
  - kind: empty-section
    find: "## Lessons\nThe website drew both the most gifts and the most money, so keeping online giving simple should be a priority. Business partners gave an average of $1,500 per gift, which makes each of those relationships worth personal attention. These figures do not include costs, and we should look at those before deciding where to invest next time.\n\n"
    with: "## Lessons\n...\n\n"
  - kind: cut-off
    find: "Direct mail followed with $14,400, and business partners gave $12,000 through just 8 gifts."
    with: "Direct mail followed with $14,400, and business partners gave a total of"
