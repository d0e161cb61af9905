kind: report
request: >-
  Cost report on the Tinderbrook Depot job for our director at Oxbarrow Builders. Sheet has budget vs
  actual by package, all packages are finished. Cover overall position, overruns, savings and actions.
  Keep it blunt.
topics:
  - Overall position
  - Overruns
  - Savings
  - Actions
sheet: 07-site-cost-report.csv
text: |
  # Tinderbrook Depot Cost Report

  Prepared for the director, Oxbarrow Builders.

  ## Overall position
  The job is over budget. The six completed packages cost $618,000 against a budget of $600,000, an overrun of $18,000, or 3%. Three packages went over, two came in under and one landed exactly on budget.

  ## Overruns
  - **Groundworks** cost $92,000 against $80,000. At $12,000, or 15%, this is the worst result on the job.
  - **Steel frame** cost $189,000 against $180,000, which is $9,000 over.
  - **Electrical** cost $73,000 against $70,000, which is $3,000 over.

  Together these packages exceeded their budgets by $24,000. The sheet gives no causes.

  ## Savings
  Roofing finished $4,000 under budget and finishes $2,000 under. That recovers $6,000, only a quarter of the overruns. Concrete matched its $120,000 budget.

  ## Actions
  Get a line-by-line explanation of the groundworks account before closing it. Check whether any of the extra steel cost can be recovered as a client variation. Feed both answers into the next tender.
faults:
  - kind: ungrounded-figure
    find: The sheet gives no causes.
    with: Rock excavation alone added $7,450 to the bill.
  - kind: missing-topic
    find: |+
      ## Savings
      Roofing finished $4,000 under budget and finishes $2,000 under. That recovers $6,000, only a quarter of the overruns. Concrete matched its $120,000 budget.

    with: ""
  - kind: repeated-text
    find: Feed both answers into the next tender.
    with: |-
      Feed both answers into the next tender.

      The six completed packages cost $618,000 against a budget of $600,000, an overrun of $18,000, or 3%. Three packages went over, two came in under and one landed exactly on budget.
